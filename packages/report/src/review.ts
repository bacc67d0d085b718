import { joinWords, type ReportWord, type ReviewReason } from "./word.js";

const CONTEXT = 5;

/** A word or a mark, or a missing mark, for a person to check. */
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
      line += (word.written + word.after).split("\n").length - 1;
    }
    return items;
  };
}

/** The words of a report whose `review` is set, with their context. */
export const reviewItems = (words: readonly ReportWord[]): ReviewItem[] => createReviewer()(words, true);

/** Each reason, for a clinician. */
export const REASONS: Readonly<Record<ReviewReason, string>> = {
  doubt: "The mark here is uncertain.",
  negation: "A mark follows a negation.",
  polarity: "This may belong to the finding or drug on its other side.",
  case: "Its capitals decide what it means.",
  number: "This number can be read two ways.",
  removal: "Words removed here could be part of the report.",
  instruction: "This may be a correction, a command or a word to the typist. Nothing was removed.",
  abbreviation: "This abbreviation is easily misread.",
  blank: "This standard text has a blank to fill in.",
  mended: "The recogniser wrote this differently, and it was mended.",
  misheard: "This may have been misheard.",
  confidence: "The recogniser was unsure of this.",
  joined: "The recogniser had a mark here, which ends a negation sooner.",
};

export function describeRisk({ review = "doubt", severity, alternative, candidates = [] }: ReportWord): string {
  // The first candidate is the word as written if it was mended, and otherwise the alternative.
  const others = [...(alternative ? [alternative.text] : []), ...candidates.slice(1)].join(", or ");
  return `${severity === "high" ? "High risk. " : ""}${REASONS[review]}${others && ` Other reading: ${others}`}`;
}

/** Sorts the riskiest first: by severity, and then by doubt. */
export function byRisk({ word: a }: { word: ReportWord }, { word: b }: { word: ReportWord }): number {
  return Number(b.severity === "high") - Number(a.severity === "high") || a.probability - b.probability;
}

export function formatReview(items: readonly ReviewItem[]): string {
  const rows = items.map(({ word, line, before, after }: ReviewItem): string => {
    const mark = word.mark === "NONE" ? "no mark" : word.mark.toLowerCase();
    const reason = word.review === "negation" ? " after a negation" : "";
    const why = word.review === "doubt" ? "" : ` [${describeRisk(word)}]`;
    return `line ${line}, ${mark}${reason}, ${Math.round(100 * word.probability)}%: ${before} ^ ${after}${why}\n`;
  });
  return `--- Marks to review: ${items.length} ---\n${rows.join("")}`;
}
