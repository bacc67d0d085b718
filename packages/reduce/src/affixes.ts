export interface Affixes {
  prefixes: readonly string[];
  suffixes: readonly string[];
}

/** The affixes that Salloum et al. (2017) print in their Table 2. */
export const DEFAULT_AFFIXES: Affixes = {
  prefixes: `inte anti post tran over intr peri hype para neur hypo micr rein mult card comp retr reco self gran
    extr medi hemi well semi endo radi hemo fibr oste elec non pre per pro mar sub sch str tri ben
    re de mc un le la vi`.split(/\s+/),
  suffixes: `tion ions type ness ized date able gery tive sult tomy ated tory sion ates ular ical osis ment nary
    rate ings arge onal itis ents like lity ance berg ing ion ted ate lly ive tic ers ble ies ity cal man sis
    son ial ous ell ary lar tes ton dez ed er es al ry te ic ly le`.split(/\s+/),
};

export const isAlphabetic = (word: string): boolean => /^[\p{Ll}\p{Lo}][\p{Ll}\p{Lo}\p{M}]*$/u.test(word);

/** Makes a function that finds a word's longest affix on one side that leaves a long enough stem. */
export function affixMatcher(
  affixes: readonly string[],
  side: "prefix" | "suffix",
  minStem: number,
): (word: string) => string | undefined {
  const known = new Set(affixes);
  const longest = affixes.reduce((most: number, affix: string): number => Math.max(most, affix.length), 0);
  return (word: string): string | undefined => {
    for (let size = Math.min(longest, word.length - minStem); size > 0; size--) {
      const affix = side === "prefix" ? word.slice(0, size) : word.slice(-size);
      if (known.has(affix)) return affix;
    }
    return undefined;
  };
}
