import type { VoteRule } from "@medpunct/tagger";
import type { TransformerSettings } from "@medpunct/transformer";
import type { StoredNetwork } from "./stored-network.js";
import type { CrfFeatureSettings } from "./taggers/crf-features.js";
import type { NetworkTaggerSettings } from "./taggers/network-tagger.js";
import type { Stack } from "./taggers/stacked-tagger.js";

export type TaggerSpec =
  | ({ kind: "network"; file: string } & StoredNetwork & NetworkTaggerSettings)
  | ({ kind: "crf"; file: string } & CrfFeatureSettings)
  /** `tokenizer` names a `tokenizer.json` of Hugging Face's. */
  | ({ kind: "transformer"; file: string; tokenizer: string } & TransformerSettings)
  /** CRFs for some outputs, by their files, on top of the one member. */
  | ({ kind: "stack"; crfs: Partial<Record<"marks" | "breaks", string>>; members: TaggerSpec[] } & Stack)
  | { kind: "vote"; rule: VoteRule; members: TaggerSpec[] }
  /** `weight` is the share of the first member. */
  | { kind: "interpolate"; weight: number; members: TaggerSpec[] };

export type PartSpec = Extract<TaggerSpec, { file: string }>;

/** The networks and CRFs that a model is made of. */
export function partsOf(spec: TaggerSpec): PartSpec[] {
  return "members" in spec ? spec.members.flatMap(partsOf) : [spec];
}

/** The same tagger with each of its parts changed. */
export function mapParts(spec: TaggerSpec, change: (part: PartSpec) => TaggerSpec): TaggerSpec {
  return "members" in spec ? { ...spec, members: spec.members.map((one) => mapParts(one, change)) } : change(spec);
}

export function filesOf(spec: TaggerSpec): string[] {
  if ("members" in spec)
    return [...spec.members.flatMap(filesOf), ...(spec.kind === "stack" ? Object.values(spec.crfs) : [])];
  return spec.kind === "transformer" ? [spec.file, spec.tokenizer] : [spec.file];
}
