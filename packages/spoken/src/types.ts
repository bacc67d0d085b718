import type { Word } from "@medpunct/normalize";
import type { Command } from "./grammars/commands.js";
import type { SpanClass } from "./grammars/index.js";
import type { Heard } from "./tagger.js";

export interface SpokenOptions {
  /** Numbers and units. Default true, as are the next two. */
  numbers?: boolean;
  commands?: boolean;
  /** Letters, hyphens, titles, fillers, terms and normals. Without it, a number with two readings stays in words. */
  forms?: boolean;
  /** How a phrase is written, by how it is said: `{ "u and es": "U&Es" }`. */
  terms?: Readonly<Record<string, string>>;
  /** Paragraphs by name, for "insert NAME". */
  normals?: Readonly<Record<string, string>>;
  /** Default: as said. */
  dateOrder?: "month-first" | "day-first";
  /** `all`: every number in digits. `measures`: one to nine in words, unless they measure something. Default: by context. */
  numerals?: "all" | "measures";
  /** Words held back for "scratch that" to reach. Default 24. */
  hold?: number;
}

/** What lies between a word and the one before it, besides the marks that they carry. No number runs across either. */
export type Gap = "mark" | "pause";

/** A word of the input, as the stages pass it on. */
export interface Said<W extends Word = Word> extends Heard {
  word: W;
  gap: Gap | undefined;
}

/** Why a person should check a word, and what else it could be. */
export interface Doubt {
  reason: "number" | "removal";
  /** The other reading. Without one, it is the words as they were said. */
  other?: string;
  /** The other reading can take this word's place as it is. */
  fits?: boolean;
}

/** Words that are written as one. */
export interface Span<W extends Word = Word> {
  kind: SpanClass | "term" | "normal" | "heading";
  said: readonly Said<W>[];
  text: string;
  /** It joins the span before it with a hyphen. */
  hyphen: boolean;
  /** The tagger's probability for its class. */
  belief: number;
  command?: Command;
  doubt?: Doubt;
}

export interface Removal<W extends Word = Word> {
  words: readonly W[];
  reason: "filler" | "command" | "scratched";
}

/** A word as a typist would write it. */
export interface Written<W extends Word = Word> extends Word {
  /** The input's words that it was written from. */
  from: readonly W[];
  /** What was removed next to it. */
  removed: readonly Removal<W>[];
  /** `kept`: as in the input. `term` and `normal` come from the options, and keep their case. */
  how: "kept" | "rewritten" | "term" | "normal";
  /** What a command put before it, or made of it. */
  command?: "break" | "heading" | "number";
  doubt?: Doubt;
}

export const formsOf = (said: readonly Said[]): string[] => said.map(({ form }: Said): string => form);

export const plainSpan = <W extends Word>(said: Said<W>, hyphen: boolean = false): Span<W> => ({
  kind: "word",
  said: [said],
  text: said.word.text,
  hyphen,
  belief: 1,
});
