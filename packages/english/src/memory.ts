import type { Draft } from "@medpunct/language";
import type { ReportWord } from "@medpunct/report";
import type { Break } from "@medpunct/tagger";
import type { Finish } from "./finished.js";
import { isDash, isDose, type Lexeme } from "./lexemes.js";
import { type MarkContext, NO_COMMA } from "./marks.js";

/** All that the writer carries from one word to the next. */
export interface Memory extends MarkContext {
  finish: Finish;
  /** The last few words, nearest last. */
  recent: ReportWord[];
  opensSentence: boolean;
  lastBreak: Break;
  afterNumber: boolean;
  listNumber: number;
  /** The forms that a heading or a term gives its words that are still to come. */
  forms: string[];
  /** Set inside a section's heading. */
  section: { isSub: boolean } | undefined;
  mainHeading: string;
}

export const freshMemory = (): Memory => ({
  opening: undefined,
  left: 0,
  sinceComma: NO_COMMA,
  planned: [],
  isItem: true,
  finish: { hasCapital: false, hasMarks: false, isNewStretch: true },
  recent: [],
  opensSentence: true,
  lastBreak: "PARAGRAPH",
  afterNumber: false,
  listNumber: 0,
  forms: [],
  section: undefined,
  mainHeading: "",
});

/** Written words that the rules may look back at. */
const RECALL = 6;

interface Facts {
  draft: Draft;
  next: Draft | undefined;
  lexeme: Lexeme;
  /** A `PERIOD` after this word starts a new sentence. */
  endsSentence: boolean;
}

/** Brings `memory` past a word that has been written. */
export function remember(memory: Memory, word: ReportWord, { draft, next, lexeme, endsSentence }: Facts): void {
  const { mark } = word;
  if (mark === "PERIOD") memory.opensSentence = endsSentence;
  else if (mark === "COLON") memory.opensSentence = (next?.rows?.case ?? draft.rows?.case) !== undefined;
  else if (draft.text && word.role !== "item") memory.opensSentence = false;
  if (
    (word.break === "PARAGRAPH" && !isDose(draft, next as Draft)) ||
    (word.break === "LINE" && (word.role || word.heading || isDash(next as Draft)))
  )
    memory.opensSentence = true;
  if (memory.opening && (memory.left === 0 || mark !== "NONE"))
    [memory.opening, memory.section, memory.forms] = [undefined, undefined, []];
  memory.sinceComma = mark === "COMMA" ? 1 : mark === "NONE" ? Math.min(NO_COMMA, memory.sinceComma + 1) : NO_COMMA;
  memory.lastBreak = word.break;
  memory.afterNumber = lexeme.isQuantity;
  if (memory.recent.push(word) > RECALL) memory.recent.shift();
}
