import { MedpunctError, OUTPUTS, type VoteRule, type WeightEntry } from "@medpunct/tagger";
import { type CrfFeatureSettings, FEATURE_GROUPS } from "../taggers/crf-features.js";
import type { NetworkTaggerSettings } from "../taggers/network-tagger.js";
import type { Style } from "../types.js";

export const FORMAT = "medpunct-model";
export const VERSION: number = 1;
/** The version of the normal forms that models are trained on. A change to them needs a new one. */
export const NORMALIZER: number = 1;

export type TaggerSpec =
  | ({ kind: "network"; file: string; weights: readonly WeightEntry[] } & NetworkTaggerSettings)
  | ({ kind: "crf"; file: string } & CrfFeatureSettings)
  | { kind: "vote"; rule: VoteRule; members: TaggerSpec[] }
  /** `weight` is the share of the first member. */
  | { kind: "interpolate"; weight: number; members: TaggerSpec[] };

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

const isStrings = (value: unknown): boolean => Array.isArray(value) && value.every((item) => typeof item === "string");
const isCount = (value: unknown): boolean => Number.isInteger(value) && (value as number) >= 0;

function isValidTagger(spec: TaggerSpec, files: Manifest["files"]): boolean {
  if (spec.kind === "vote" || spec.kind === "interpolate") {
    const fits =
      spec.kind === "vote"
        ? spec.members.length > 0
        : spec.members.length === 2 && spec.weight >= 0 && spec.weight <= 1;
    return fits && spec.members.every((member: TaggerSpec): boolean => isValidTagger(member, files));
  }
  if (!Object.hasOwn(files, spec.file)) return false;
  if (spec.kind === "crf") return spec.groups.every((group) => FEATURE_GROUPS.includes(group));
  const { shape, vocabulary, encoder } = spec;
  return (
    spec.kind === "network" &&
    isStrings(vocabulary) &&
    shape.vocabulary === vocabulary.length + 2 &&
    [shape.slots, shape.embedding, shape.hidden, shape.head, spec.window, spec.context].every(isCount) &&
    ["attention-gru", "bilstm"].includes(shape.architecture) &&
    ["pieces", "features"].includes(encoder.layout) &&
    Object.entries(shape.outputs).every(([output, tags]) => OUTPUTS[output].length === tags) &&
    spec.weights.every(({ offset, shape: axes }) => isCount(offset) && axes.every(isCount))
  );
}

function isValid({ name, language, files, tagger, style }: Manifest): boolean {
  const { terms = [], plainWords = [], headings = [], thresholds = {} } = style;
  return (
    isStrings([name, language, ...Object.values(files)]) &&
    // A file name is never a path, so a manifest cannot reach outside its folder.
    Object.keys(files).every((file: string): boolean => /^\w[\w.-]*$/.test(file)) &&
    [terms, plainWords, headings].every(isStrings) &&
    Object.values(thresholds).every(Number.isFinite) &&
    isValidTagger(tagger, files)
  );
}

export function parseManifest(text: string): Manifest {
  let manifest: Manifest | undefined;
  try {
    manifest = JSON.parse(text);
    if (
      manifest?.format === FORMAT &&
      manifest.version === VERSION &&
      manifest.normalizer === NORMALIZER &&
      isValid(manifest)
    )
      return manifest;
  } catch {
    // A missing part is reported below, like a wrong one.
  }
  if (manifest?.format === FORMAT && (manifest.version > VERSION || manifest.normalizer > NORMALIZER)) {
    throw new MedpunctError(
      "NEWER_FORMAT",
      `The model was made by a newer medpunct (format version ${manifest.version}). Upgrade medpunct.`,
    );
  }
  throw damaged("manifest.json is not a valid manifest");
}
