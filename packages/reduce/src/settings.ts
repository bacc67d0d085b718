import { type Affixes, DEFAULT_AFFIXES } from "./affixes.js";
import { reducerError } from "./errors.js";

export interface ReducerSettings extends Affixes {
  /** A word seen this often or less becomes a rare class, unless an affix matches. Default 20. */
  rareAtMost: number;
  /** A word seen less often than this becomes an affix class, if an affix matches. Default 100. */
  affixBelow: number;
  /** Letters that must remain beside an affix, checked for each affix on its own. Default 4. */
  minStem: number;
  /** Width of the length classes `AAAA_5`, `AAAA_10`, … Default 5. */
  lengthStep: number;
}

export const isWordList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item: unknown): boolean => typeof item === "string");

export function checkWholeNumber(name: string, value: number, least: number): void {
  if (!Number.isInteger(value) || value < least)
    throw reducerError("BAD_OPTION", `${name} must be a whole number of at least ${least}.`);
}

function checkObject(options: object): void {
  if (typeof options !== "object" || options === null)
    throw reducerError("BAD_OPTION", "Settings must be an object, such as { affixBelow: 6 }.");
}

export function resolveSettings(options: Partial<ReducerSettings>): ReducerSettings {
  checkObject(options);
  const { rareAtMost = 20, affixBelow = 100, minStem = 4, lengthStep = 5 } = options;
  const { prefixes = DEFAULT_AFFIXES.prefixes, suffixes = DEFAULT_AFFIXES.suffixes } = options;
  for (const [name, value] of Object.entries({ rareAtMost, affixBelow, minStem, lengthStep }))
    checkWholeNumber(name, value, name === "lengthStep" ? 1 : 0);
  if (!isWordList(prefixes) || !isWordList(suffixes)) {
    throw reducerError("BAD_OPTION", "prefixes and suffixes must be lists of strings.");
  }
  return { rareAtMost, affixBelow, minStem, lengthStep, prefixes: [...prefixes], suffixes: [...suffixes] };
}

/** A saved reducer serves as settings too. */
const SAVED_FIELDS = ["format", "version", "kept"];
const warned = new Set<string>();

/** Programs pass objects that hold more than settings, so an unknown name gets one warning, and no error. */
export function warnOfUnknownSettings(options: object): void {
  checkObject(options);
  const known = Object.keys(resolveSettings({}));
  for (const name of Object.keys(options)) {
    if (known.includes(name) || SAVED_FIELDS.includes(name) || warned.has(name)) continue;
    warned.add(name);
    console.warn(`medpunct: A reducer has no setting ${name}, so it is ignored. It has ${known.join(", ")}.`);
  }
}
