import { glyphsOf } from "@medpunct/tagger";
import type { Lexicon } from "./lexicon.js";
import { draftAt, type Sight, spokenAt } from "./steps/view.js";

const PAUSE_MARK = new RegExp(`[${glyphsOf("glyph", ["COLON", "COMMA"])}]$`);

export interface Found<T> {
  size: number;
  value: T;
}

/** Phrases, looked up by their words. */
export interface PhraseBook<T> {
  /** The longest that starts `ahead` words on and has no mark of the input inside it. `first` stands in for its first word. */
  find(sight: Sight, ahead?: number, first?: string): Found<T> | undefined;
  has(phrase: string): boolean;
}

export const wordsOfPhrase = (lexemeOf: Lexicon, phrase: string): string[] =>
  phrase
    .trim()
    .split(/\s+/)
    .map((word: string): string => lexemeOf(word.replace(PAUSE_MARK, "")).spoken);

/** A book that only says which phrases it holds. */
export const createPhraseSet = (lexemeOf: Lexicon, phrases: readonly string[]): PhraseBook<true> =>
  createPhraseBook(
    lexemeOf,
    phrases.map((phrase: string) => [phrase, true] as const),
  );

export function createPhraseBook<T>(lexemeOf: Lexicon, entries: Iterable<readonly [string, T]>): PhraseBook<T> {
  const values = new Map<string, T>();
  const longest = new Map<string, number>();
  for (const [phrase, value] of entries) {
    const words = wordsOfPhrase(lexemeOf, phrase);
    values.set(words.join(" "), value);
    longest.set(words[0], Math.max(words.length, longest.get(words[0]) ?? 0));
  }
  return {
    has: (phrase: string): boolean => values.has(phrase),
    find(sight, ahead = 0, first) {
      const most = longest.size > 0 ? (longest.get(first ?? spokenAt(sight, ahead)) ?? 0) : 0;
      let found: Found<T> | undefined;
      for (let size = 1, phrase = ""; size <= most; size++) {
        const draft = draftAt(sight, ahead + size - 1);
        if (!draft || (size > 1 && draft.boundary)) break;
        phrase = size > 1 ? `${phrase} ${spokenAt(sight, ahead + size - 1)}` : (first ?? spokenAt(sight, ahead));
        if (values.has(phrase)) found = { size, value: values.get(phrase) as T };
        if (draft.trail) break;
      }
      return found;
    },
  };
}
