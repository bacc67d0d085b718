import { PAIR_LEVELS } from "./stored.js";
import type { Vocabulary } from "./vocabulary.js";

/** A pair with this much affinity is worth trying, whatever its sound. */
const STRONG = 2.5;
/** A word with more neighbours than this, such as "the", says too little to be worth the time. */
const MOST_NEIGHBOURS = 400;

/** For each word, the words that it strongly calls for: after it, and before it. */
export interface Neighbours {
  after(id: number, visit: (id: number) => void): void;
  before(id: number, visit: (id: number) => void): void;
}

export function createNeighbours({ tables, pairAffinity }: Vocabulary, isTarget: readonly boolean[]): Neighbours {
  const { pairStarts, pairs } = tables;
  const secondOf = (pair: number): number => Math.floor(pairs[pair] / PAIR_LEVELS);
  /** The strong pairs that end in each word, as chains. */
  const [lasts, links, firsts] = [isTarget.length, pairs.length, pairs.length].map((size) =>
    new Int32Array(size).fill(-1),
  );
  const sizes = new Int32Array(isTarget.length);
  for (let first = 0; first < isTarget.length; first++) {
    for (let pair = pairStarts[first]; isTarget[first] && pair < pairStarts[first + 1]; pair++) {
      if (pairAffinity(pair) < STRONG) continue;
      sizes[secondOf(pair)]++;
      firsts[pair] = first;
      links[pair] = lasts[secondOf(pair)];
      lasts[secondOf(pair)] = pair;
    }
  }
  return {
    after(id, visit) {
      if (id < 0 || pairStarts[id + 1] - pairStarts[id] > MOST_NEIGHBOURS) return;
      for (let pair = pairStarts[id]; pair < pairStarts[id + 1]; pair++)
        if (firsts[pair] >= 0 && isTarget[secondOf(pair)]) visit(secondOf(pair));
    },
    before(id, visit) {
      if (id < 0 || sizes[id] > MOST_NEIGHBOURS) return;
      for (let pair = lasts[id]; pair >= 0; pair = links[pair]) visit(firsts[pair]);
    },
  };
}
