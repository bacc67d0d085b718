import { checkWord, checkWords } from "./errors.js";

/** Running text as words, or a table of how often each word occurs. */
export type Corpus = Iterable<string> | ReadonlyMap<string, number>;

export function countWords(corpus: Corpus): ReadonlyMap<string, number> {
  if (corpus instanceof Map) return corpus;
  const counts = new Map<string, number>();
  for (const word of checkWords(corpus as Iterable<string>)) counts.set(checkWord(word), (counts.get(word) ?? 0) + 1);
  return counts;
}
