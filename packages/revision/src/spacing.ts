import { glyphsOf } from "@medpunct/tagger";

/** Characters for a pattern's `[...]`: the marks, and with the brackets and quotes all that closes or opens a word. */
export const MARKS: string = glyphsOf("glyph");
export const QUOTES: string = `"”’»`;
export const CLOSERS: string = `${MARKS}${QUOTES})\\]`;
export const OPENERS: string = `${glyphsOf("opening")}"“‘«(\\[`;
/** French keeps one before some marks. */
export const NO_BREAK_SPACES: string = "\u00a0\u202f";

/** What may follow a word and leave it the same word: the "), " of "(10), then", but not the ".5" of "2.5". */
const ENDS_WORD = new RegExp(`^[${CLOSERS}…]*(?:\\s|$)`);
/** What may come before a word and leave it the same word: the " (" of "then (5", but not the " -" of "then -5". */
const STARTS_WORD = new RegExp(`(?:^|\\s)[${OPENERS}]*$`);
const BETWEEN_WORDS = new RegExp(`[\\s${MARKS}]+`, "g");
const LEADING_MARKS = new RegExp(`^[${MARKS}]*`);
/** No run of marks or brackets is longer. */
const REACH = 12;

export const endsWordAt = (text: string, at: number): boolean => ENDS_WORD.test(text.slice(at, at + REACH));

export const startsWordAt = (text: string, at: number): boolean =>
  STARTS_WORD.test(text.slice(Math.max(0, at - REACH), at));

/** The text without its marks, capitals or layout. */
export const bareWords = (text: string): string => text.replace(BETWEEN_WORDS, " ").trim().toLowerCase();

export const hasWords = (text: string): boolean => bareWords(text) !== "";

export const isMark = (character: string | undefined): boolean => character !== undefined && MARKS.includes(character);

export const leadingMarks = (text: string): string => LEADING_MARKS.exec(text)?.[0] ?? "";

/** The marks and brackets that close the word which ends at `at`. */
export const marksAt = (text: string, at: number): string =>
  ENDS_WORD.exec(text.slice(at, at + REACH))?.[0].trimEnd() ?? "";
