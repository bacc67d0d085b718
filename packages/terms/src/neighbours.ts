import { PAIR_LEVELS } from "./stored.js";
import type { Vocabulary } from "./vocabulary.js";

/** A pair with this much affinity is worth trying, whatever its sound. */
const STRONG = 2.5;

/** For each word, the words that it strongly calls for: after it, and before it. */
export interface Neighbours {
  after(id: number): readonly number[];
  before(id: number): readonly number[];
}

export function createNeighbours({ tables, pairAffinity }: Vocabulary, isTarget: readonly boolean[]): Neighbours {
  const { pairStarts, pairs } = tables;
  const secondOf = (pair: number): number => Math.floor(pairs[pair] / PAIR_LEVELS);
  /** The strong pairs that end in each word, as chains. */
  const [lasts, links, firsts] = [isTarget.length, pairs.length, pairs.length].map((size) => new Int32Array(size).fill(-1));
  for (let first = 0; first < isTarget.length; first++) {
    for (let pair = pairStarts[first]; isTarget[first] && pair < pairStarts[first + 1]; pair++) {
      if (pairAffinity(pair) < STRONG) continue;
      firsts[pair] = first;
      links[pair] = lasts[secondOf(pair)];
      lasts[secondOf(pair)] = pair;
    }
  }
  return {
    after(id) {
      const found: number[] = [];
      for (let pair = pairStarts[id]; pair < pairStarts[id + 1]; pair++)
        if (pairAffinity(pair) >= STRONG && isTarget[secondOf(pair)]) found.push(secondOf(pair));
      return found;
    },
    before(id) {
      const found: number[] = [];
      for (let pair = lasts[id]; pair >= 0; pair = links[pair]) found.push(firsts[pair]);
      return found;
    },
  };
}
