import { GRAMMARS, type Link, type SpanClass } from "@medpunct/spoken/tagging";

/** A spoken word with the tags that would write it back. */
export interface Tagged {
  form: string;
  kind: SpanClass;
  link: Link;
}

/** One speaker's ways with words. */
export interface Accent {
  british: boolean;
  /** How often 120 is "one twenty", and COPD is spelled out. */
  clips: number;
  spells: number;
  /** How it says a zero among other digits. */
  zeros: readonly string[];
  /** The recogniser writes digits and hyphens itself, as Whisper does. */
  typed: boolean;
}

export const span = (kind: SpanClass, words: readonly string[]): Tagged[] =>
  words.map((form: string, i: number): Tagged => ({ form, kind, link: i > 0 ? "inside" : "opens" }));

export const plain = (words: readonly string[]): Tagged[] => words.flatMap((word: string) => span("word", [word]));

/** A span of the class if its grammar reads these words, and otherwise nothing. */
export const checked = (kind: SpanClass, words: readonly string[]): Tagged[] | undefined =>
  GRAMMARS[kind](words) === undefined ? undefined : span(kind, words);
