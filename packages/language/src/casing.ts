import type { Style } from "@medpunct/model";
import { namesOf } from "./headings.js";
import type { Lexicon } from "./lexicon.js";
import { createPhraseBook, type PhraseBook } from "./phrase-book.js";

/** The forms that a style gives to words and headings, looked up by their lower case. */
export interface Casing {
  houseTermOf(word: string): string | undefined;
  /** The house style's form, or else the model's. */
  termOf(word: string): string | undefined;
  headingOf(name: string): string | undefined;
  /** The house style's terms of several words, each as its words. */
  phrases: PhraseBook<string[]>;
  /** Whether it is an ordinary word, which is upper-case only inside a heading. */
  isPlain(word: string): boolean;
}

const indexes = new WeakMap<readonly string[], Map<string, string>>();

/** A model's lists are long, and all its house styles share them. */
function byLowerCase(forms: readonly string[] = []): ReadonlyMap<string, string> {
  const index = indexes.get(forms) ?? new Map(forms.map((form: string) => [form.toLowerCase(), form]));
  indexes.set(forms, index);
  return index;
}

export function createCasing(lexemeOf: Lexicon, style: Style): Casing {
  const { house = {} } = style;
  const written = house.terms?.map(({ write }): string => write) ?? [];
  const phrases = written.filter((term: string): boolean => term.includes(" "));
  const [houseTerms, houseHeadings] = [written, namesOf(house)].map(byLowerCase);
  const [terms, headings, plainWords] = [style.terms, style.headings, style.plainWords].map(byLowerCase);
  return {
    houseTermOf: (word) => houseTerms.get(word),
    termOf: (word) => houseTerms.get(word) ?? terms.get(word),
    headingOf: (name) => houseHeadings.get(name) ?? headings.get(name),
    phrases: createPhraseBook(
      lexemeOf,
      phrases.map((term: string) => [term, term.split(/\s+/)] as const),
    ),
    isPlain: (word) => plainWords.has(word),
  };
}
