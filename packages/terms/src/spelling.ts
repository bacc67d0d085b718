import { isQuantity, spokenForm } from "@medpunct/normalize";

/** The word that stands for every number in the lexicon's pairs. */
export const NUMBER: string = "0";

const UNIT_SYMBOLS: readonly (readonly [RegExp, string])[] = [
  [/^milligram(?:me)?s?$/, "mg"],
  [/^microgram(?:me)?s?$/, "mcg"],
  [/^millimet(?:er|re)s?$/, "mm"],
  [/^centimet(?:er|re)s?$/, "cm"],
  [/^millilit(?:er|re)s?$/, "ml"],
  [/^kilogram(?:me)?s?$/, "kg"],
];

/** A word in lower case with no accents or final dot, as the lexicon spells it. */
export function keyOf(word: string): string {
  const spoken = spokenForm(word);
  return /[^ -~]/.test(spoken) ? spoken.normalize("NFD").replace(/\p{M}/gu, "") : spoken;
}

/** A key as it counts in pairs of words, where all numbers are one, and a unit is its symbol. */
export function tokenOf(key: string): string {
  if (/^\.?\d/.test(key) || isQuantity(key)) return NUMBER;
  return key.length < 8 ? key : (UNIT_SYMBOLS.find(([name]): boolean => name.test(key))?.[1] ?? key);
}

export const lettersOf = (text: string): string => text.replace(/[^a-z]/g, "");

const BRITISH: readonly (readonly [RegExp, string])[] = [
  [/[ao]e(?=[a-z]{2}|a)/g, "e"],
  [/(?<=[a-z]{2})our(?=s?$|ed$|ing$|a[lb])/, "or"],
  [/(?<=[a-z]{3}[iy])s(?=e[sdr]?$|ers$|ing$|ations?$)/, "z"],
  [/(?<=[a-z]{2}[tb])re(?=s?$)/, "er"],
  [/sulph/, "sulf"],
  [/^leuco/, "leuko"],
];

/** How Americans would spell a key, were it a British spelling: "haemorrhage" gives "hemorrhage". */
export const americanOf = (key: string): string =>
  BRITISH.reduce((word: string, [pattern, replacement]): string => word.replace(pattern, replacement), key);

const BOUND_PREFIXES =
  "non|un|de|pre|peri|para|sub|supra|infra|intra|inter|extra|trans|retro|hyper|hypo|iso|anti|multi|poly|hemi|semi|bi|tri|uni|micro|macro|pseudo|mono|aorto|broncho|fibro|hepato|thrombo|neuro|cardio|gastro|hydro|osteo|brady|tachy|antero|postero|infero|supero|medio|latero";
const BOUND_PREFIX = new RegExp(`^(?:${BOUND_PREFIXES})$`);
const PREFIX = new RegExp(`^(?:${BOUND_PREFIXES}|over|under|post|re)(?=[a-z]{5})|^mid(?=[a-z]{3})`);
const ENDING = /(?<=[a-z]{4})(?:'s|s|ly|ed|ing|ness)$/;

/** Whether a key is only the start of a word: "hypo", "supra". */
export const isPrefix = (key: string): boolean => BOUND_PREFIX.test(key);

/** Whether a key is a prefix or an ending on a word that is known: "nonocclusive", "bibasally". */
export const isDerived = (key: string, isKnown: (key: string) => boolean): boolean =>
  [PREFIX, ENDING].some((affix: RegExp): boolean => affix.test(key) && isKnown(key.replace(affix, "")));
