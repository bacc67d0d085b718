import { MedpunctError, type VoteRule, type WeightEntry } from "@medpunct/tagger";
import type { TransformerSettings } from "@medpunct/transformer";
import { is } from "valibot";
import { migrate } from "./migrations.js";
import { MANIFEST_SCHEMA } from "./schema.js";
import type { Style } from "./style.js";
import type { CrfFeatureSettings } from "./taggers/crf-features.js";
import type { NetworkTaggerSettings } from "./taggers/network-tagger.js";
import type { Stack } from "./taggers/stacked-tagger.js";

export const FORMAT = "medpunct-model";
export const VERSION: number = 2;
/** The version of the normal forms that models are trained on. A change to them needs a new one. */
export const NORMALIZER: number = 1;

export type TaggerSpec =
  | ({ kind: "network"; file: string; weights: readonly WeightEntry[] } & NetworkTaggerSettings)
  | ({ kind: "crf"; file: string } & CrfFeatureSettings)
  /** `tokenizer` names a `tokenizer.json` of Hugging Face's. */
  | ({ kind: "transformer"; file: string; tokenizer: string } & TransformerSettings)
  /** CRFs for some outputs, by their files, on top of the one member. */
  | ({ kind: "stack"; crfs: Partial<Record<"marks" | "breaks", string>>; members: TaggerSpec[] } & Stack)
  | { kind: "vote"; rule: VoteRule; members: TaggerSpec[] }
  /** `weight` is the share of the first member. */
  | { kind: "interpolate"; weight: number; members: TaggerSpec[] };

export type PartSpec = Extract<TaggerSpec, { file: string }>;

export interface Manifest {
  format: typeof FORMAT;
  version: number;
  name: string;
  language: string;
  normalizer: number;
  /** The SHA-256 of each file that the model needs. */
  files: Record<string, string>;
  tagger: TaggerSpec;
  style: Style;
}

export const damaged = (what: string): MedpunctError =>
  new MedpunctError("BAD_MODEL", `The model is damaged: ${what}. Copy or install it again.`);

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

/** Reads a manifest of any released version, as the current one. */
export function parseManifest(text: string): Manifest {
  let stored: Manifest | undefined;
  try {
    stored = JSON.parse(text);
  } catch {
    // Reported below, like any other fault.
  }
  if (stored?.format === FORMAT && (stored.version > VERSION || stored.normalizer > NORMALIZER)) {
    throw new MedpunctError(
      "NEWER_FORMAT",
      `The model was made by a newer medpunct (format version ${stored.version}). Upgrade medpunct.`,
    );
  }
  if (stored?.format === FORMAT && is(MANIFEST_SCHEMA, stored as unknown)) {
    const { files, tagger, version } = stored;
    if (filesOf(tagger).every((file: string): boolean => Object.hasOwn(files, file))) {
      return { ...stored, version: VERSION, tagger: mapParts(tagger, (part) => migrate(part, version)) };
    }
  }
  throw damaged("manifest.json is not a valid manifest");
}
