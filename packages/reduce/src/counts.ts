import { reducerError } from "./errors.js";

/** Running text as words, or a table of how often each word occurs. */
export type Corpus = Iterable<string> | ReadonlyMap<string, number>;

export function countWords(corpus: Corpus): ReadonlyMap<string, number> {
  if (corpus instanceof Map) return corpus;
  if (typeof corpus === "string") {
    throw reducerError("BAD_INPUT", "A corpus is a list of words, not one string. Split the text first.");
  }
  const counts = new Map<string, number>();
  for (const word of corpus as Iterable<string>) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}
