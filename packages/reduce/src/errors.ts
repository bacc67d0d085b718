export type ReducerErrorCode = "BAD_INPUT" | "BAD_OPTION" | "BAD_REDUCER" | "NEWER_FORMAT";

export function reducerError(code: ReducerErrorCode, message: string): Error & { code: ReducerErrorCode } {
  return Object.assign(new Error(message), { code });
}

export function checkWord(word: string): string {
  if (typeof word === "string") return word;
  throw reducerError("BAD_INPUT", "A word must be a string. Give `reduce` one word, and `reduceAll` a list of them.");
}

/** A string is iterable too, and would be taken letter by letter. */
export function checkWords(words: Iterable<string>): Iterable<string> {
  if (typeof words === "string") {
    throw reducerError("BAD_INPUT", "Give a list of words, not one string. Split the text first.");
  }
  if (typeof words?.[Symbol.iterator] === "function") return words;
  throw reducerError("BAD_INPUT", "Give a list of words, such as an array of strings.");
}
