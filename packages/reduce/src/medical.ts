/*! The word list is fitted on public corpora, which model/CARD.md in @medpunct/reduce credits. */
import saved from "../model/medical.json";
import { checkWord, checkWords, reducerError } from "./errors.js";
import { loadReducer, type Reducer } from "./reducer.js";

const fitted: Reducer = loadReducer(saved);

/** A word as the list has it: in lower case, but for the `D` that `@medpunct/normalize` writes for a digit. */
function asFitted(word: string): string {
  if (/\S\s+\S/.test(checkWord(word)))
    throw reducerError("BAD_INPUT", "Give one word at a time. Split the text, and give the list to `reduceAll`.");
  const lower = word.toLowerCase();
  return lower === word || /^D+$/.test(word) || fitted.reduce(word)[0] === word ? word : lower;
}

/** A reducer that keeps the words that are common in English medical text. It lowers their case. */
export const medicalReducer: Reducer = {
  ...fitted,
  reduce: (word) => fitted.reduce(asFitted(word)),
  reduceAll: (words) => fitted.reduceAll(Array.from(checkWords(words), asFitted)),
};
