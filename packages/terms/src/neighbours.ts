import { PAIR_LEVELS } from "./stored.js";
import type { Vocabulary } from "./vocabulary.js";

/** A pair with this much affinity is worth trying, whatever its sound. */
const STRONG = 2.5;
/** Only a word's commonest neighbours are worth the time. */
const MOST_NEIGHBOURS = 60;

/** For each word, the words that it strongly calls for, commonest first: after it, and before it. */
export type Neighbours = Record<"after" | "before", (id: number) => readonly number[]>;

export function createNeighbours(vocabulary: Vocabulary, isTarget: readonly boolean[]): Neighbours {
  const { pairAffinity, logProbability } = vocabulary;
  const { pairStarts, pairs } = vocabulary.tables;
  const secondOf = (pair: number): number => Math.floor(pairs[pair] / PAIR_LEVELS);
  /** The strong pairs that end in each word, as chains. */
  const [lasts, links, firsts] = [isTarget.length, pairs.length, pairs.length].map((size) =>
    new Int32Array(size).fill(-1),
  );
  for (let first = 0; first < isTarget.length; first++) {
    for (let pair = pairStarts[first]; pair < pairStarts[first + 1]; pair++) {
      if (pairAffinity(pair) < STRONG) continue;
      firsts[pair] = first;
      links[pair] = lasts[secondOf(pair)];
      lasts[secondOf(pair)] = pair;
    }
  }

  function pairsAfter(id: number): number[] {
    const found: number[] = [];
    for (let pair = pairStarts[id]; pair < pairStarts[id + 1]; pair++) if (firsts[pair] >= 0) found.push(pair);
    return found;
  }

  function pairsBefore(id: number): number[] {
    const found: number[] = [];
    for (let pair = lasts[id]; pair >= 0; pair = links[pair]) found.push(pair);
    return found;
  }

  function commonest(pairsOf: (id: number) => number[], otherOf: (pair: number) => number): Neighbours["after"] {
    const known: (number[] | undefined)[] = new Array(isTarget.length);
    const weigh = (pair: number) => ({
      other: otherOf(pair),
      weight: pairAffinity(pair) + logProbability(otherOf(pair)),
    });
    return (id) => {
      if (id < 0) return [];
      known[id] ??= pairsOf(id)
        .map(weigh)
        .filter(({ other }): boolean => isTarget[other])
        .sort((a, b) => b.weight - a.weight)
        .slice(0, MOST_NEIGHBOURS)
        .map(({ other }): number => other);
      return known[id];
    };
  }

  return { after: commonest(pairsAfter, secondOf), before: commonest(pairsBefore, (pair) => firsts[pair]) };
}
