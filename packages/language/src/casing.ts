import type { Style } from "@medpunct/model";
import { namesOf } from "./headings.js";
import type { Lexicon } from "./lexicon.js";
import { createPhraseBook, type PhraseBook } from "./phrase-book.js";

/** The forms that a style gives to words, by their lower case. */
export interface Casing {
  terms: ReadonlyMap<string, string>;
  houseTerms: ReadonlyMap<string, string>;
  /** The house style's terms of several words, each as its words. */
  phrases: PhraseBook<string[]>;
  headings: ReadonlyMap<string, string>;
  /** Ordinary words, which are upper-case only inside a heading. */
  plainWords: ReadonlySet<string>;
}

function byLowerCase(...lists: readonly (readonly string[])[]): Map<string, string> {
  const map = new Map<string, string>();
  for (const forms of lists) for (const form of forms) map.set(form.toLowerCase(), form);
  return map;
}

export function createCasing(lexemeOf: Lexicon, { house = {}, terms = [], headings = [], plainWords }: Style): Casing {
  const written = house.terms?.map(({ write }): string => write) ?? [];
  const phrases = written.filter((term: string): boolean => term.includes(" "));
  return {
    terms: byLowerCase(terms, written),
    houseTerms: byLowerCase(written),
    phrases: createPhraseBook(
      lexemeOf,
      phrases.map((term: string) => [term, term.split(/\s+/)] as const),
    ),
    headings: byLowerCase(headings, namesOf(house)),
    plainWords: new Set(plainWords),
  };
}
