import type { Word } from "@medpunct/normalize";
import type { SpanClass } from "./grammars/classes.js";
import type { Command } from "./grammars/commands.js";
import type { Value } from "./grammars/values.js";
import type { Heard } from "./tagger.js";

export interface SpokenOptions {
  /** Numbers and units. Default true, as are the next two. */
  numbers?: boolean;
  /** Marks, breaks, lists and "scratch that". */
  commands?: boolean;
  /**
   * Letters, hyphens, titles, fillers, self-corrections, terms and normals. Without it, a number with two readings
   * stays in words.
   */
  forms?: boolean;
  /** How a phrase is written, by how it is said: `{ "u and es": "U&Es" }`. */
  terms?: Readonly<Record<string, string>>;
  /** Paragraphs by name, for "insert NAME". */
  normals?: Readonly<Record<string, string>>;
  /** Default: as said. */
  dateOrder?: "month-first" | "day-first";
  /** `all`: every number in digits. `measures`: one to nine in words, unless they measure something. Default: by context. */
  numerals?: "all" | "measures";
  /** Words held back for a correction to reach. Default 24. */
  hold?: number;
}

/** What lies between a word and the one before it, besides the marks that they carry. No number is written across either. */
export type Gap = "mark" | "pause";

/** A word of the input, as the stages pass it on. */
export interface Said<W extends Word = Word> extends Heard {
  word: W;
  gap: Gap | undefined;
  /** The fillers before it, which no grammar or tagger sees. */
  fillers?: readonly Span<W>[];
  /** It sounds like a filler, and is to be written as this term. */
  term?: string;
  /** That term belongs to the word before it. */
  isBound?: boolean;
}

/** Why a person should check a word, and what else it could be. */
export interface Doubt {
  /** `instruction`: words that may be a command, a correction or an aside were left in. */
  reason: "number" | "removal" | "instruction";
  /** The other reading. Without one, it is the words as they were said. */
  other?: string;
  /** The other reading can take this word's place as it is. */
  fits?: boolean;
  /** Or it takes the place of several written words, this one among them: the `start` of each. */
  replaces?: readonly number[];
  /** The other reading is unlikely. */
  isSlight?: boolean;
}

/** Another way to write a stretch of the input. Every span of the stretch holds it. */
export interface Rival {
  start: number;
  end: number;
  text: string;
}

/** Words that are written as one. */
export interface Span<W extends Word = Word> {
  /** `removed` stands where words were taken out, and writes nothing. */
  kind: SpanClass | "term" | "normal" | "heading" | "removed";
  /** What it means, with the spans beside it that are of the same reading. */
  value: Value;
  said: readonly Said<W>[];
  text: string;
  /** It joins the span before it with a hyphen. */
  hyphen: boolean;
  command?: Command;
  doubt?: Doubt;
  rival?: Rival;
  /** A comma parts it from the number after it. */
  isParted?: boolean;
  /** Its letter case is settled. */
  isCased?: boolean;
  /** No mark may part it from the span before it. */
  isBound?: boolean;
  /** The same for the span after it. */
  holdsNext?: boolean;
  /** What was taken out inside it, or in its place. */
  removed?: readonly Removal<W>[];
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
  /** Its mark was dictated, and is not the recogniser's own. */
  isDictated?: boolean;
  /** No mark may part it from the next word, as in "nifedipine ER". */
  holdsNext?: boolean;
  /** Its letter case is part of its meaning, as in "p53". */
  isCased?: boolean;
  doubt?: Doubt;
}

/** Takes the next items and returns those that it has finished with. `atEnd` asks for the rest. */
export type Step<In, Out = In> = (items: readonly In[], atEnd: boolean) => Out[];

export const PLAIN: Value = { type: "word" };
export const REMOVAL: Doubt = { reason: "removal" };
export const SLIGHT_REMOVAL: Doubt = { reason: "removal", isSlight: true };

export const formsOf = (said: readonly Said[]): string[] => said.map(({ form }: Said): string => form);

export const phraseOf = ({ said }: Span): string => (said.length === 1 ? said[0].form : formsOf(said).join(" "));

export const wordsOf = <W extends Word>({ said }: Span<W>): W[] => said.map(({ word }: Said<W>): W => word);

export const plainSpan = <W extends Word>(said: Said<W>, hyphen: boolean = false): Span<W> => ({
  kind: "word",
  value: PLAIN,
  said: [said],
  text: said.term ?? said.word.text,
  isBound: said.isBound,
  hyphen,
});

/** The doubt that matters more, and the first of two that matter alike. */
export const graver = (first: Doubt | undefined, second: Doubt | undefined): Doubt | undefined =>
  !first || (first.isSlight && second && !second.isSlight) ? second : first;
