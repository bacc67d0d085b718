import { checkWord, checkWords, reducerError } from "./errors.js";

/** Running text as words, or a table of how often each word occurs. */
export type Corpus = Iterable<string> | ReadonlyMap<string, number>;

function checkCounts(counts: ReadonlyMap<string, number>): ReadonlyMap<string, number> {
  for (const [word, count] of counts) {
    if (typeof word !== "string" || !(count >= 0))
      throw reducerError("BAD_INPUT", "A Map of counts must go from each word to how often it occurs.");
  }
  return counts;
}

export function countWords(corpus: Corpus): ReadonlyMap<string, number> {
  if (corpus instanceof Map) return checkCounts(corpus);
  const counts = new Map<string, number>();
  for (const word of checkWords(corpus as Iterable<string>)) counts.set(checkWord(word), (counts.get(word) ?? 0) + 1);
  return counts;
}
