import { americanOf, isDerived } from "./spelling.js";
import { KINDS, type Kind, PAIR_LEVELS, PAIR_STEP, WORD_STEP, type WordTables } from "./stored.js";
import { filterHas } from "./word-filter.js";

/** The id of a word that the tables lack. */
export const UNLISTED: number = -1;
/** What such a word counts as. */
const UNLISTED_LOG_PROBABILITY = -17;

/** The words of clinical English, and how well two of them go together. It takes keys: see `keyOf`. */
export interface Vocabulary {
  readonly tables: WordTables;
  readonly keys: readonly string[];
  /** A British spelling has the id of the American one. */
  idOf(key: string): number;
  kindOf(id: number): Kind | undefined;
  britishOf(id: number): string | undefined;
  /** Whether a key that has no id is a real word all the same. */
  isRare(key: string): boolean;
  isName(key: string): boolean;
  logProbability(id: number): number;
  /** How much likelier the second word is after the first than anywhere, in nats. Above 0 only for a known pair. */
  affinity(first: number, second: number): number;
  /** The same of a pair, by its place in the tables. */
  pairAffinity(pair: number): number;
}

export function createVocabulary(tables: WordTables): Vocabulary {
  const { forms, kinds, rarities, backOffs, pairStarts, pairs } = tables;
  const keys = forms.map((form: string): string => form.toLowerCase());
  const ids = new Map<string, number>();
  for (let id = 0; id < keys.length; id++) ids.set(keys[id], id);
  const british = new Map<number, string>();
  for (const key of tables.british) {
    const id = ids.get(americanOf(key)) as number;
    ids.set(key, id);
    british.set(id, key);
  }
  const logProbability = (id: number): number => (id < 0 ? UNLISTED_LOG_PROBABILITY : -WORD_STEP * rarities[id]);
  const pairAffinity = (pair: number): number =>
    -PAIR_STEP * (pairs[pair] % PAIR_LEVELS) - logProbability(Math.floor(pairs[pair] / PAIR_LEVELS));
  const isStem = (key: string): boolean => ids.has(key) && KINDS[kinds[ids.get(key) as number]] !== "proper";

  return {
    tables,
    keys,
    idOf: (key) => ids.get(key) ?? UNLISTED,
    kindOf: (id) => (id < 0 ? undefined : KINDS[kinds[id]]),
    britishOf: (id) => british.get(id),
    isRare: (key) => filterHas(tables.rare, key) || isStem(americanOf(key)) || isDerived(key, isStem),
    isName: (key) => filterHas(tables.names, key.replace(/'s$|'/, "")),
    logProbability,
    pairAffinity,
    affinity(first, second) {
      if (first < 0 || second < 0) return 0;
      for (let low = pairStarts[first], high = pairStarts[first + 1]; low < high; ) {
        const middle = (low + high) >> 1;
        const offset = pairs[middle] - second * PAIR_LEVELS;
        if (offset < 0) low = middle + 1;
        else if (offset >= PAIR_LEVELS) high = middle;
        else return pairAffinity(middle);
      }
      return -WORD_STEP * backOffs[first];
    },
  };
}
