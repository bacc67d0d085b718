/** How a language spells. It is plain data, so that a model can store the one that it was trained with. */
export interface Orthography {
  /** Titles that stand before a name, in lower case and with no dot. */
  titles: readonly string[];
  /** Words whose final dot is their own and no full stop. An entry with a capital matches only as written. */
  shortened: readonly string[];
  /** Spellings that own no dot, though their lower case does: `MR`, the valve's lesion. */
  notShortened: readonly string[];
  /** Abbreviations that lead into the next word, so a capital after them starts no sentence. */
  leadsOn: readonly string[];
  /** Dosing terms that recognisers and typists write both with and without dots. */
  dosingTerms: readonly string[];
  /** Words that are written on to the start of the next, such as `l'`, or the end of the last, such as `'s`. */
  elisions: readonly string[];
  endings: readonly string[];
  /** Number words, with their values. */
  numbers: Readonly<Record<string, number>>;
  /** Lower-case symbols and names of what measures a dose. */
  units: readonly string[];
  /** Whether `0,5` is a half and `1.000` a thousand. */
  decimalComma: boolean;
}
