import {
  BREAK_TEXT,
  type Draft,
  decideMark,
  exampleOf,
  type Language,
  type PunctuateOptions,
  toReportWord,
  type Writer,
} from "@medpunct/language";
import type { Style } from "@medpunct/model";
import type { ReportWord } from "@medpunct/report";
import { closingOf, type Mark, type MarkSetting, type Token } from "@medpunct/tagger";
import { readLabels } from "./labels.js";
import { loadParser, type Parser, saveParser } from "./parser.js";
import { createJapaneseReader, isLatin } from "./reader.js";
import { trainParser } from "./train-parser.js";
import { readTreebank } from "./treebank.js";

const SETTING: MarkSetting = { wide: true };
/** Japanese has no colon. */
const setMark = (mark: Mark): string => closingOf(mark === "COLON" ? "COMMA" : mark, SETTING);
const NOT_SCORED = new RegExp(`[${setMark("COMMA")}${setMark("PERIOD")}\\r\\n]`, "g");
const LATIN_END = /[!-~Ａ-Ｚａ-ｚ０-９．，µ°\p{Script=Latin}\p{Script=Greek}]\p{M}*$/u;
const LATIN_START = /^[!-~Ａ-Ｚａ-ｚ０-９．，µ°\p{Script=Latin}\p{Script=Greek}]/u;
const CONTINUES = /\u200d$|^(?:\p{M}|\u200d|\p{Emoji_Modifier}|\p{Regional_Indicator}|ー|[ﾞﾟ])/u;

/** The analyser splits numbers, addresses and emoji, and no mark may go inside those. */
const isOneWord = (word: Draft, next: Draft): boolean =>
  (word.end === next.start && LATIN_END.test(word.text) && LATIN_START.test(next.text)) ||
  word.text.endsWith("\u200d") ||
  CONTINUES.test(next.text);

function createWriter(style: Style, options: PunctuateOptions): Writer {
  return (drafts: readonly Draft[], i: number, limit: number): ReportWord => {
    const draft = drafts[i];
    const decision = decideMark(drafts, i, limit, style, isOneWord);
    const added = decision.by === "input" ? "" : setMark(decision.mark);
    const word = toReportWord(draft, decision, draft.text, draft.text + draft.trail + added, options.explain);
    if (i + 1 === limit) return word;
    const next = drafts[i + 1];
    if (next.boundary || draft.mark !== "NONE") word.break = next.breakBefore;
    const isSpaced = next.start > draft.end && isLatin(word.written.at(-1)) && isLatin(next.text[0]);
    word.after = BREAK_TEXT[word.break] || (isSpaced ? " " : "");
    return word;
  };
}

/** Japanese, for `createPunctuator`. */
export function createJapanese(parser: Parser): Language {
  return {
    code: "ja",
    separator: (text: string): string => (/[A-Za-z]$/.test(text) ? " " : ""),
    createReader: (options: PunctuateOptions) => createJapaneseReader(parser, options),
    useStyle: (style: Style) => (options: PunctuateOptions) => createWriter(style, options),
    readLabels,
    withoutMarks: (text: string): string => text.replace(NOT_SCORED, ""),
    files: () => saveParser(parser),
  };
}

/** Punctuated text as a training example: the tokens that a tagger would see, and the mark after each. */
export function readExample(parser: Parser, text: string): { tokens: Token[]; marks: Mark[] } {
  return exampleOf(createJapanese(parser), text);
}

export const loadLanguage = (files: ReadonlyMap<string, Uint8Array>): Language => createJapanese(loadParser(files));

export const trainLanguage = (treebank: string): Language => createJapanese(trainParser(readTreebank(treebank)));
