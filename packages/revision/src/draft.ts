import { type Edit, joinWords, type ReportWord } from "@medpunct/report";
import { lastUpTo } from "./changes.js";

/** What a punctuator's `analyze` gives. */
export interface Drafter {
  report(options?: { edits?: ReadonlyMap<number, Edit> }): { words: readonly ReportWord[]; otherLanguage?: string };
}

/**
 * A report as the machine wrote it. Its text is cut into parts, gaps and words by turns: part `2i` is the gap
 * before word `i` (marks, space and brackets), and part `2i + 1` is the word itself.
 */
export interface Draft {
  /** The dictation, which the words' `start` and `end` point into. */
  readonly input: string;
  readonly drafter: Drafter;
  readonly words: readonly ReportWord[];
  readonly text: string;
  /** The code of the language that the dictation is plainly in, if not the drafter's. */
  readonly otherLanguage?: string;
  /** Where each word's `written` starts in the text, and last the text's length. */
  readonly offsets: Int32Array;
  /** Where each part starts in the text, and last the text's length. */
  readonly edges: Int32Array;
}

export const gapBefore = (word: number): number => 2 * word;
export const partOfWord = (word: number): number => 2 * word + 1;
export const isGap = (part: number): boolean => part % 2 === 0;
/** The word that a part is, or that follows it. */
export const wordOfPart = (part: number): number => part >> 1;

/** What stands for speech that gave the recogniser no words: "[inaudible]", with any capital and mark. */
const UNHEARD = /^\[inaudible\]/i;

/** Lost speech is a high risk under every option, and not only when the text is tidied. */
const listingUnheard = (word: ReportWord): ReportWord =>
  word.severity !== "high" && UNHEARD.test(word.written)
    ? { ...word, review: "misheard", severity: "high", alternative: undefined }
    : word;

/** The draft of a dictation, from its analysis. */
export function draftOf(input: string, drafter: Drafter, edits?: ReadonlyMap<number, Edit>): Draft {
  const { words: reported, otherLanguage } = drafter.report({ edits });
  const words = reported.map(listingUnheard);
  const offsets = new Int32Array(words.length + 1);
  const edges = new Int32Array(2 * words.length + 2);
  for (const [i, { text, written, after }] of words.entries()) {
    const lead = text ? written.indexOf(text) : -1;
    edges[partOfWord(i)] = offsets[i] + Math.max(0, lead);
    edges[gapBefore(i + 1)] = offsets[i] + (lead < 0 ? written.length : lead + text.length);
    offsets[i + 1] = offsets[i] + written.length + after.length;
  }
  edges[edges.length - 1] = offsets[words.length];
  return { input, drafter, words, text: joinWords(words), otherLanguage, offsets, edges };
}

export const NO_DRAFT: Draft = draftOf("", { report: () => ({ words: [] }) });

export const partText = ({ text, edges }: Draft, part: number): string => text.slice(edges[part], edges[part + 1]);

/** The part that holds the character at this offset. The text's end lies in the last gap. */
export const partAt = ({ edges }: Draft, offset: number): number =>
  lastUpTo(edges.length - 1, (i: number): number => edges[i], offset);

/** The word whose `written` or `after` holds this offset, or -1 in an empty draft. */
export const wordIndexAt = ({ words, offsets }: Draft, offset: number): number =>
  lastUpTo(words.length, (i: number): number => offsets[i], offset);
