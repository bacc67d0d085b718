import { MedpunctError } from "@medpunct/tagger";
import { is } from "valibot";
import { withDefaults } from "./migrations.js";
import { unpackLists } from "./packed-lists.js";
import { MANIFEST_SCHEMA } from "./schema.js";
import { filesOf, partsOf, type TaggerSpec } from "./spec.js";
import type { Style } from "./style.js";

export const FORMAT = "medpunct-model";
export const VERSION: number = 3;
/** The version of the normal forms that models are trained on. A change to them needs a new one. */
export const NORMALIZER: number = 1;

export interface Manifest {
  format: typeof FORMAT;
  version: number;
  name: string;
  language: string;
  normalizer: number;
  /** The SHA-256 of each file that the model needs. */
  files: Record<string, string>;
  /** The SHA-256 of the recipe that made it and of each file that the recipe brings, by their paths from the recipe. */
  recipe?: Readonly<Record<string, string>>;
  tagger: TaggerSpec;
  style: Style;
}

export const damaged = (what: string): MedpunctError =>
  new MedpunctError("BAD_MODEL", `The model is damaged: ${what}. Copy or install it again.`);

/** Whether every file that a tagger names has a checksum, and every row of an embedding table after the first two a name. */
const addsUp = ({ files, tagger }: Manifest): boolean =>
  filesOf(tagger).every((file: string): boolean => Object.hasOwn(files, file)) &&
  partsOf(tagger).every((part) => part.kind !== "network" || part.shape.vocabulary === part.vocabulary.length + 2);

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
    const manifest = unpackLists(stored);
    if (addsUp(manifest)) return { ...manifest, version: VERSION, tagger: withDefaults(manifest.tagger) };
  }
  throw damaged("manifest.json is not a valid manifest");
}
