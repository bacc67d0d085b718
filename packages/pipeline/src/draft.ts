import type { Word } from "@medpunct/normalize";
import type { Mark, Probabilities, Tagger, Token } from "@medpunct/tagger";
import type { PunctuateOptions, ReportWord, Segment, Style } from "./types.js";

/** A word on its way through the stages, which change it in place. */
export interface Draft extends Word {
  /** What taggers see. Fillers and lone marks have none. */
  token: Token | undefined;
  /** A sentence must end before this word, and its `breakBefore` stays whatever comes before. */
  boundary: boolean;
  /** The segments that hold its first and last characters. */
  first: Segment | undefined;
  last: Segment | undefined;
  /** The input's own words, where a stage rewrote them. */
  spoken: string | undefined;
  /** The mark that a person chose for it. */
  corrected: Mark | undefined;
  /** Once tagged, its probabilities are row `row` of these. */
  rows: Probabilities | undefined;
  row: number;
}

export function toDraft(word: Word, token: Token | undefined): Draft {
  const { text, start, end, lead, trail, mark, breakBefore } = word;
  const boundary = breakBefore === "PARAGRAPH";
  return {
    text,
    start,
    end,
    lead,
    trail,
    mark,
    breakBefore,
    token,
    boundary,
    first: undefined,
    last: undefined,
    spoken: undefined,
    corrected: undefined,
    rows: undefined,
    row: 0,
  };
}

/** Takes the next words, and returns those that it has finished with. `atEnd` asks for all of them. */
export type Stage<Out = Draft> = (drafts: Draft[], atEnd: boolean) => Out[] | Promise<Out[]>;

/**
 * Called for each tagged word in turn. It may look at `drafts` before `limit`, which is their end
 * only where the text ends, and no further than `PEEK` words past the next one that has a token.
 */
export type Writer = (drafts: readonly Draft[], i: number, limit: number) => ReportWord;
export const PEEK: number = 10;

/** What differs between languages: how text becomes words, and words text. */
export interface Language {
  /** Matches a model's `language`. */
  readonly code: string;
  /** What goes between a segment and the next. */
  separator(text: string): string;
  /** Makes a function from chunks of text to words. Its result must not depend on where chunks end. */
  createReader(options: PunctuateOptions): (chunk: string, atEnd: boolean) => Draft[];
  /** Stages to run before tagging, and the look-ahead that they leave for it. */
  createStages?(tagger: Tagger, options: PunctuateOptions): { stages: Stage[]; lookAhead?: number };
  /** Prepares a style once, and returns a maker of writers. */
  useStyle(style: Style): (options: PunctuateOptions) => Writer;
}
