import { loadCrf } from "@medpunct/crf";
import {
  type Abortable,
  type Backend,
  interpolate,
  MedpunctError,
  type Network,
  signalOf,
  type Tagger,
  unlessAborted,
  vote,
} from "@medpunct/tagger";
import type { Model } from "./model.js";
import { partsOf, type TaggerSpec } from "./spec.js";
import { openNetwork } from "./stored-network.js";
import { createCrfTagger } from "./taggers/crf-tagger.js";
import { prepareNetworkTagger } from "./taggers/network-tagger.js";
import { createStackedTagger } from "./taggers/stacked-tagger.js";

type Kind = TaggerSpec["kind"];
type Loader<K extends Kind> = (
  spec: Extract<TaggerSpec, { kind: K }>,
  model: Model,
  backend: Backend | undefined,
) => Promise<Tagger>;

const bytesOf = ({ files }: Model, file: string): Uint8Array => files.get(file) as Uint8Array;

function required(backend: Backend | undefined): Backend {
  if (backend) return backend;
  throw new MedpunctError("NO_RUNTIME", "This model holds a network. Pass a backend, such as @medpunct/backend-onnx.");
}

function runningGraphs(backend: Backend | undefined): Required<Backend> {
  if (required(backend).loadGraph) return backend as Required<Backend>;
  throw new MedpunctError(
    "NO_RUNTIME",
    "This model holds a transformer, which only the ONNX backend runs. Use --backend onnx (@medpunct/backend-onnx), or the clinical model.",
  );
}

const LOADERS: { [K in Kind]: Loader<K> } = {
  network: async (spec, model, backend) =>
    prepareNetworkTagger(spec)(await required(backend).load(networksOf(model, spec)[0])),
  crf: async (spec, model) => createCrfTagger(loadCrf(bytesOf(model, spec.file)), spec),
  async transformer(spec, model, backend) {
    const session = await runningGraphs(backend).loadGraph(bytesOf(model, spec.file));
    const { createSubwords, createTransformerTagger } = await import("@medpunct/transformer");
    return createTransformerTagger(spec, createSubwords(bytesOf(model, spec.tokenizer)), session);
  },
  async stack(spec, model, backend) {
    const crfs = Object.entries(spec.crfs).map(([output, file]) => [output, loadCrf(bytesOf(model, file))]);
    return createStackedTagger((await loadEach(spec.members, model, backend))[0], Object.fromEntries(crfs), spec);
  },
  vote: async ({ members, rule }, model, backend) => vote(await loadEach(members, model, backend), rule),
  async interpolate({ members, weight }, model, backend) {
    const [personal, general] = await loadEach(members, model, backend);
    return interpolate(personal, general, weight);
  },
};

async function loadEach(specs: readonly TaggerSpec[], model: Model, backend: Backend | undefined): Promise<Tagger[]> {
  const taggers: Tagger[] = [];
  for (const spec of specs) taggers.push(await (LOADERS[spec.kind] as Loader<Kind>)(spec, model, backend));
  return taggers;
}

/** A model's recurrent networks, as backends take them. */
export function networksOf(model: Model, spec: TaggerSpec = model.manifest.tagger): Network[] {
  return partsOf(spec).flatMap((part): Network[] =>
    part.kind === "network" ? [openNetwork(part, bytesOf(model, part.file))] : [],
  );
}

/** A model as a tagger. Only networks and transformers need a backend. */
export async function loadTagger(model: Model, backend?: Backend, options: Abortable = {}): Promise<Tagger> {
  const signal = signalOf(options.signal);
  signal?.throwIfAborted();
  // Refuse before any other part has started a runtime.
  if (partsOf(model.manifest.tagger).some(({ kind }): boolean => kind === "transformer")) runningGraphs(backend);
  const loading = loadEach([model.manifest.tagger], model, backend);
  try {
    return (await unlessAborted(loading, signal))[0];
  } catch (error) {
    // A runtime cannot be stopped as it starts, so what it opens after an abort is closed again.
    loading.then(([tagger]) => tagger.dispose?.()).catch((): void => {});
    throw error;
  }
}
