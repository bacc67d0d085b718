import { createWordFilter, KINDS, PAIR_LEVELS, PAIR_STEP, WORD_STEP, type WordTables } from "@medpunct/terms/fitting";
import type { Counts } from "./counts.js";
import type { Entries } from "./entries.js";

/** What is taken from each pair's count, for the pairs that were not seen. */
const DISCOUNT = 0.8;
/** Every word is taken to have had this many successors more, all unseen. */
const UNSEEN = 2;

interface Pair {
  first: number;
  second: number;
  /** The probability of the second word after the first, and the share of it that is its own. */
  probability: number;
  own: number;
  worth: number;
}

const toByte = (probability: number): number => Math.min(255, Math.round(-Math.log(probability) / WORD_STEP));

/** The pairs that say most: those that are common, or far likelier than their words would make them. */
function choosePairs(counts: Counts, ids: ReadonlyMap<string, number>, alone: readonly number[], most: number): Pair[] {
  const merged = alone.map(() => new Map<number, number>());
  for (const [key, seconds] of counts.pairs) {
    const row = merged[ids.get(key) ?? -1];
    for (const [other, count] of row ? seconds : []) {
      const second = ids.get(other) ?? -1;
      row.set(second, (row.get(second) ?? 0) + count);
    }
  }
  const pairs = merged.flatMap((row: Map<number, number>, first: number): Pair[] => {
    const total = [...row.values()].reduce((sum: number, count: number): number => sum + count, UNSEEN);
    const unseen = [...row.values()].reduce((sum: number, count: number) => sum + Math.min(count, DISCOUNT), UNSEEN);
    return [...row].flatMap(([second, count]): Pair[] => {
      if (second < 0 || count <= DISCOUNT) return [];
      const own = (count - DISCOUNT) / total;
      const backedOff = (unseen / total) * alone[second];
      const worth = Math.sqrt(count) * Math.log(1 + own / backedOff);
      return [{ first, second, probability: own + backedOff, own, worth }];
    });
  });
  const kept = pairs.sort((a, b) => b.worth - a.worth).slice(0, most);
  return kept.sort((a, b) => a.first - b.first || a.second - b.second);
}

export function buildTables(
  { entries, british, rare }: Entries,
  counts: Counts,
  names: ReadonlySet<string>,
  mostPairs: number,
): WordTables {
  const total = entries.reduce((sum: number, { count }): number => sum + count, 0);
  // Common words first keeps the steps between a word's successors small, and the alphabet lets words share letters.
  const bandOf = (count: number): number => Math.max(3, Math.floor(Math.log(count) / 1.5));
  const sorted = entries.toSorted((a, b) => bandOf(b.count) - bandOf(a.count) || (a.form < b.form ? -1 : 1));
  const ids = new Map(sorted.map(({ key }, id: number) => [key, id]));
  for (const [key, american] of british) ids.set(key, ids.get(american) as number);
  const alone = sorted.map(({ count }): number => count / total);
  const pairs = choosePairs(counts, ids, alone, mostPairs);
  const pairStarts = new Int32Array(sorted.length + 1);
  const shares = sorted.map((): number => 1);
  for (const { first, own } of pairs) {
    pairStarts[first + 1]++;
    shares[first] -= own;
  }
  for (let id = 0; id < sorted.length; id++) pairStarts[id + 1] += pairStarts[id];
  const levelOf = ({ probability }: Pair): number =>
    Math.min(PAIR_LEVELS - 1, Math.round(-Math.log(probability) / PAIR_STEP));
  return {
    forms: sorted.map(({ form }): string => form),
    kinds: Uint8Array.from(sorted, ({ kind }): number => KINDS.indexOf(kind)),
    rarities: Uint8Array.from(alone, toByte),
    backOffs: Uint8Array.from(shares, toByte),
    pairStarts,
    pairs: Int32Array.from(pairs, (pair: Pair): number => pair.second * PAIR_LEVELS + levelOf(pair)),
    british: [...british.keys()].sort(),
    rare: createWordFilter(rare),
    names: createWordFilter(names),
  };
}
