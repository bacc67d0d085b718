import { type Corpus, countWords } from "./counts.js";
import type { Reducer } from "./reducer.js";

export interface VocabularyCounts {
  types: number;
  tokens: number;
  /** Types that the training text lacks. Present when that text is given. */
  unseenTypes?: number;
}

export interface ReductionStatistics {
  normalized: VocabularyCounts;
  reduced: VocabularyCounts;
}

type Counts = ReadonlyMap<string, number>;

function reduceCounts(reducer: Reducer, counts: Counts): Counts {
  const reduced = new Map<string, number>();
  for (const [word, count] of counts) {
    for (const piece of reducer.reduce(word)) reduced.set(piece, (reduced.get(piece) ?? 0) + count);
  }
  return reduced;
}

function summarize(counts: Counts, seen?: Counts): VocabularyCounts {
  let tokens = 0;
  let unseenTypes = 0;
  for (const [word, count] of counts) {
    tokens += count;
    if (!seen?.has(word)) unseenTypes++;
  }
  return { types: counts.size, tokens, ...(seen && { unseenTypes }) };
}

/** Types and tokens before and after reduction, as in the paper's Table 1. */
export function reductionStatistics(reducer: Reducer, corpus: Corpus, training?: Corpus): ReductionStatistics {
  const counts = countWords(corpus);
  const seen = training && countWords(training);
  return {
    normalized: summarize(counts, seen),
    reduced: summarize(reduceCounts(reducer, counts), seen && reduceCounts(reducer, seen)),
  };
}
