import { loadCrf } from "@medpunct/crf";
import { type Backend, interpolate, MedpunctError, type Network, type Tagger, vote } from "@medpunct/tagger";
import { createCrfTagger } from "../taggers/crf-tagger.js";
import { createNetworkTagger } from "../taggers/network-tagger.js";
import type { TaggerSpec } from "./manifest.js";
import type { Model } from "./model.js";

/** The networks and CRFs that a model is made of. */
export function partsOf(spec: TaggerSpec): Extract<TaggerSpec, { file: string }>[] {
  return "members" in spec ? spec.members.flatMap(partsOf) : [spec];
}

/** A model's networks, as backends take them. */
export function networksOf({ manifest, files }: Model, spec: TaggerSpec = manifest.tagger): Network[] {
  return partsOf(spec).flatMap((part): Network[] =>
    part.kind === "network"
      ? [{ shape: part.shape, weights: part.weights, onnx: files.get(part.file) as Uint8Array }]
      : [],
  );
}

/** A model as a tagger. Only networks need a backend. */
export function loadTagger(model: Model, backend?: Backend): Promise<Tagger> {
  async function load(spec: TaggerSpec): Promise<Tagger> {
    if (spec.kind === "crf") return createCrfTagger(loadCrf(model.files.get(spec.file) as Uint8Array), spec);
    if (spec.kind === "network") {
      if (!backend)
        throw new MedpunctError(
          "NO_RUNTIME",
          "This model holds a network. Pass a backend, such as @medpunct/backend-onnx.",
        );
      return createNetworkTagger(spec, await backend.load(networksOf(model, spec)[0]));
    }
    const members: Tagger[] = [];
    for (const member of spec.members) members.push(await load(member));
    return spec.kind === "vote" ? vote(members, spec.rule) : interpolate(members[0], members[1], spec.weight);
  }
  return load(model.manifest.tagger);
}
