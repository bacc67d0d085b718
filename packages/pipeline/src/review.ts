import { joinWords } from "./outline.js";
import type { ReportWord } from "./types.js";

const CONTEXT = 5;

/** A mark, or a missing one, for a person to check. */
export interface ReviewItem {
  word: ReportWord;
  /** The line of the report, from 1. */
  line: number;
  /** The report up to the mark, and after it, a few words each way. */
  before: string;
  after: string;
}

/** Makes a function that takes a report's words, in any number of calls, and returns the next items to review. */
export function createReviewer(): (words: readonly ReportWord[], atEnd: boolean) => ReviewItem[] {
  const oneLine = (words: ReportWord[]): string => joinWords(words).replace(/\s+/g, " ").trim();
  let held: ReportWord[] = [];
  let next = 0;
  let line = 1;
  return (words: readonly ReportWord[], atEnd: boolean): ReviewItem[] => {
    const drop = Math.max(0, next - CONTEXT);
    [held, next] = [held.slice(drop).concat(words), next - drop];
    const items: ReviewItem[] = [];
    for (; next < held.length - (atEnd ? 0 : CONTEXT); next++) {
      const word = held[next];
      if (word.review) {
        const before = oneLine(held.slice(Math.max(0, next - CONTEXT + 1), next + 1));
        items.push({ word, line, before, after: oneLine(held.slice(next + 1, next + 1 + CONTEXT)) });
      }
      line += word.after.split("\n").length - 1;
    }
    return items;
  };
}

/** The words of a report whose `review` is set, with their context. */
export const reviewItems = (words: readonly ReportWord[]): ReviewItem[] => createReviewer()(words, true);

export function formatReview(items: readonly ReviewItem[]): string {
  const rows = items.map(({ word, line, before, after }: ReviewItem): string => {
    const mark = word.mark === "NONE" ? "no mark" : word.mark.toLowerCase();
    const reason = word.review === "negation" ? " after a negation" : "";
    return `line ${line}, ${mark}${reason}, ${Math.round(100 * word.probability)}%: ${before} ^ ${after}\n`;
  });
  return `--- Marks to review: ${items.length} ---\n${rows.join("")}`;
}
