import { isQuantity, isUnit, normalizeWord, numberValue } from "@medpunct/normalize";
import { loadReducer, type Reducer, type ReducerData } from "@medpunct/reduce";
import { memoize } from "@medpunct/tagger";

/** How words become a network's input. */
export interface EncoderSettings {
  /**
   * `pieces`: each normal form, or each piece that the reducer makes of it, is a position.
   * `features`: each word is one position, described by its form, its kind and its parts.
   */
  layout: "pieces" | "features";
  /** With `features`, add the word's first and last letters. */
  subwords: boolean;
  reducer?: ReducerData;
}

/** The first two rows of every embedding table. */
export const UNKNOWN_ID: number = 0;
const BLANK_ID = 1;

/** Puts `2` beside `two`, and `mg` beside `milligrams`. */
function kindOf(word: string): string {
  const value = /^\d{1,2}$/.test(word) ? Number(word) : numberValue(word);
  if (value !== undefined && value <= 12) return `#${value}`;
  if (isQuantity(word)) return "#number";
  if (isUnit(word)) return "#unit";
  if (word.endsWith("'s")) return "#'s";
  if (/[-/\d]/.test(word)) return word.includes("-") ? "#hyphen" : word.includes("/") ? "#slash" : "#digit";
  return word.length > 4 ? "#long" : /[aeiouy]/.test(word) ? "#short" : "#consonants";
}

function featuresOf(word: string, subwords: boolean, reducer: Reducer | undefined): string[] {
  const [form = ""] = normalizeWord(word);
  const features = [form, `k:${kindOf(word)}`];
  if (subwords) {
    for (const size of [3, 5]) features.push(form.length > size ? `p:${form.slice(0, size)}` : "");
    for (const size of [2, 4]) features.push(form.length > size ? `s:${form.slice(-size)}` : "");
  }
  if (reducer) {
    const [first, second] = reducer.reduce(form);
    features.push(first === form ? "" : `r:${first}`, second ? `r:${second}` : "");
  }
  return features;
}

/** Makes a function that describes a word as positions, each with one string for each slot. */
export function createDescriber(settings: EncoderSettings): (word: string) => string[][] {
  const reducer = settings.reducer && loadReducer(settings.reducer);
  if (settings.layout === "features") return (word) => [featuresOf(word, settings.subwords, reducer)];
  return (word) => {
    const pieces = normalizeWord(word).flatMap((form: string): string[] => reducer?.reduce(form) ?? [form]);
    return pieces.length > 0 ? pieces.map((piece: string): string[] => [piece]) : [[""]];
  };
}

/** Makes a function that gives a word's ids, position after position. `vocabulary` names the rows after the first two. */
export function createEncoder(settings: EncoderSettings, vocabulary: readonly string[]): (word: string) => number[] {
  const describe = createDescriber(settings);
  const ids = new Map<string, number>();
  for (let i = 0; i < vocabulary.length; i++) ids.set(vocabulary[i], i + 2);
  const idOf = (name: string, slot: number): number => ids.get(name) ?? (slot === 0 ? UNKNOWN_ID : BLANK_ID);
  return memoize((word: string): number[] => describe(word).flatMap((names: string[]): number[] => names.map(idOf)));
}
