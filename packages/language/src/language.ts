import type { Style } from "@medpunct/model";
import type { LabelledWord, Orthography } from "@medpunct/normalize";
import type { ReportWord } from "@medpunct/report";
import { type Mark, MedpunctError, type Probabilities, type Tagger, type Token } from "@medpunct/tagger";
import type { Draft } from "./draft.js";
import type { PunctuateOptions } from "./options.js";

/** Takes the next words, and returns those that it has finished with. `atEnd` asks for all of them. */
export type Stage<Out = Draft> = (drafts: Draft[], atEnd: boolean) => Out[] | Promise<Out[]>;

/** Gives tagged words their rows, weighed with other evidence. Those after the first `count` will come again. */
export type Weigher = (drafts: readonly Draft[], probabilities: Probabilities, count: number) => Draft[];

/** Stages to run before tagging, the look-ahead that they leave for it, and any step that comes right after it. */
export interface Stages {
  stages: Stage[];
  lookAhead?: number;
  weigh?: Weigher;
}

/**
 * Called for each tagged word in turn. It may look at `drafts` from `i` to `limit`, which is their
 * end only where the text ends, and no further than `REACH` words on.
 */
export interface Writer {
  (drafts: readonly Draft[], i: number, limit: number): ReportWord;
  /** The same as a pure function. With this, a correction decides only the words near it again. */
  readonly decider?: Decider;
  /** @deprecated It is not read. Give a `decider`. */
  readonly memory?: object;
}

/** Decides one word from the state that the word before it left. A state is plain data, and never changes. */
export interface Decider<State = unknown> {
  readonly start: State;
  decide(before: State, drafts: readonly Draft[], i: number, limit: number): { word: ReportWord; state: State };
  /** Where a style with another `house` may decide a word, or the one before it, otherwise. Default: anywhere. */
  differenceFrom?(other: Style): WordTest;
}

/** A question about word `i`, as it was given and as it was last decided. */
export type WordTest = (drafts: readonly Draft[], words: readonly ReportWord[], i: number) => boolean;

/** A writer that hands each word's state on to the next. */
export function writerOf<State>(decider: Decider<State>): Writer {
  let before = decider.start;
  const write = (drafts: readonly Draft[], i: number, limit: number): ReportWord => {
    const { word, state } = decider.decide(before, drafts, i, limit);
    before = state;
    return word;
  };
  return Object.assign(write, { decider });
}

export const REACH: number = 64;

/** The options that change words. */
export const REWRITINGS = ["tidy", "spoken", "numbers", "commands"] as const;
export type Rewriting = (typeof REWRITINGS)[number];

/** What differs between languages: how text becomes words and words text, and how it is trained on and scored. */
export interface Language {
  /** Matches a model's `language`. */
  readonly code: string;
  /** Its name in messages. */
  readonly name?: string;
  /** How it spells, for training. */
  readonly orthography?: Orthography;
  /** Short reports of several kinds. An adapted model that does much worse on them than its general one is narrow. */
  readonly samples?: readonly string[];
  /** The options that it refuses. */
  readonly lacks?: readonly Rewriting[];
  /** Whether a word negates what follows it. */
  negates?(word: string): boolean;
  /** What goes between a segment and the next. */
  separator(text: string): string;
  /** Makes a function from chunks of text to words. Its result must not depend on where chunks end. */
  createReader(options: PunctuateOptions): (chunk: string, atEnd: boolean) => Draft[];
  createStages?(tagger: Tagger, options: PunctuateOptions, style?: Style): Stages;
  /** Prepares a style once, and returns a maker of writers. */
  useStyle(style: Style): (options: PunctuateOptions) => Writer;
  /** The words of punctuated text with their marks, for comparing annotators. Default: words between spaces. */
  readLabels?(text: string): LabelledWord[];
  /** Set where words have no spaces between them: text less its marks. Scores then go by character. */
  withoutMarks?(text: string): string;
  /** What a model for this language must store beside its tagger. */
  files?(): ReadonlyMap<string, Uint8Array>;
}

/** What a language's package exports, so that an app can load one by its code. */
export interface LanguagePackage {
  /** The language, from the files of one of its models. */
  loadLanguage(files: ReadonlyMap<string, Uint8Array>): Language;
  /** The language, with an analyser trained on this treebank. */
  trainLanguage?(treebank: string): Language;
  readLabels(text: string): LabelledWord[];
  /** How it spells, where its words have spaces between them. Networks need it to be trained. */
  ORTHOGRAPHY?: Orthography;
}

/** Throws if the language refuses one of these options, so that a caller can find out before any work. */
export function checkLanguageOptions({ code, name = code, lacks = [] }: Language, options: PunctuateOptions): void {
  const lacking = lacks.find((option: Rewriting): boolean => options[option] === true);
  if (!lacking) return;
  const instead = lacks.includes("commands") ? "" : "; --commands obeys spoken marks and breaks";
  throw new MedpunctError("BAD_OPTION", `--${lacking} is not available for ${name}. Leave it out${instead}.`);
}

/** Punctuated text as a training example: the tokens that a tagger would see, and the mark after each. */
export function exampleOf(language: Language, text: string): { tokens: Token[]; marks: Mark[] } {
  const shown = language
    .createReader({})(text, true)
    .filter(({ token }: Draft): boolean => token !== undefined);
  return { tokens: shown.map(({ token }: Draft) => token as Token), marks: shown.map(({ mark }: Draft) => mark) };
}
