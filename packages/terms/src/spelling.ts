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
];

/** How Americans would spell a key, were it a British spelling: "haemorrhage" gives "hemorrhage". */
export const americanOf = (key: string): string =>
  BRITISH.reduce((word: string, [pattern, replacement]): string => word.replace(pattern, replacement), key);

const PREFIX =
  /^(?:non|un|re|de|pre|post|peri|para|sub|supra|infra|intra|inter|extra|trans|retro|hyper|hypo|anti|multi|poly|hemi|semi|mid|bi|tri|uni|over|under|micro|macro|pseudo|neuro|antero|postero|infero|supero|medio|latero)(?=[a-z]{5})/;
const ENDING = /(?<=[a-z]{4})(?:'s|s|ly|ed|ing|ness)$/;

/** Whether a key is a prefix or an ending on a word that is known: "nonocclusive", "bibasally". */
export const isDerived = (key: string, isKnown: (key: string) => boolean): boolean =>
  [PREFIX, ENDING].some((affix: RegExp): boolean => affix.test(key) && isKnown(key.replace(affix, "")));
