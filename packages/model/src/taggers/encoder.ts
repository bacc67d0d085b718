import type { Normalizer, Orthography } from "@medpunct/normalize";
import { loadReducer, type Reducer, type ReducerData } from "@medpunct/reduce";
import { memoize } from "@medpunct/tagger";
import { normalizerOf } from "../unstated.js";
import { indexWords } from "./word-index.js";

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
  /** How its language spells, which gives words their normal forms. */
  orthography?: Orthography;
}

/** The first two rows of every embedding table. */
export const UNKNOWN_ID: number = 0;
const BLANK_ID = 1;

function featuresOf(
  word: string,
  { stemOf, kindOf }: Normalizer,
  subwords: boolean,
  reducer: Reducer | undefined,
): string[] {
  const form = stemOf(word);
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
  const normalizer = normalizerOf(settings);
  if (settings.layout === "features") return (word) => [featuresOf(word, normalizer, settings.subwords, reducer)];
  return (word) => {
    const pieces = normalizer.normalizeWord(word).flatMap((form: string): string[] => reducer?.reduce(form) ?? [form]);
    return pieces.length > 0 ? pieces.map((piece: string): string[] => [piece]) : [[""]];
  };
}

/** Makes a function that gives a word's ids, position after position. `vocabulary` names the rows after the first two. */
export function createEncoder(settings: EncoderSettings, vocabulary: readonly string[]): (word: string) => number[] {
  const describe = createDescriber(settings);
  const placeOf = indexWords(vocabulary);
  function idOf(name: string, slot: number): number {
    const place = placeOf(name);
    if (place !== undefined) return place + 2;
    return slot === 0 ? UNKNOWN_ID : BLANK_ID;
  }
  return memoize((word: string): number[] => describe(word).flatMap((names: string[]): number[] => names.map(idOf)));
}
