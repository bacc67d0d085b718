import type { Style } from "@medpunct/model";
import { MARKS, type Mark } from "@medpunct/tagger";
import type { Draft } from "./draft.js";

/** Above this probability of no mark, no threshold can call for one. */
const SURE = 0.95;

/** The likeliest mark of word `row`, if it reaches its threshold. */
export function chooseMark(marks: ArrayLike<number>, row: number, thresholds?: Style["thresholds"]): Mark {
  const at = row * MARKS.length;
  if (marks[at] > SURE) return "NONE";
  let best = 1;
  for (let tag = 2; tag < MARKS.length; tag++) if (marks[at + tag] > marks[at + best]) best = tag;
  return marks[at + best] > (thresholds?.[MARKS[best]] ?? marks[at]) ? MARKS[best] : "NONE";
}

export interface Decision {
  mark: Mark;
  /** `model`: from the probabilities. `rule`: forced or forbidden. */
  by: "input" | "model" | "rule";
}

const decisions = (by: Decision["by"]): Record<Mark, Decision> =>
  Object.fromEntries(MARKS.map((mark: Mark) => [mark, { mark, by }])) as Record<Mark, Decision>;
const BY_INPUT = decisions("input");
export const BY_MODEL: Readonly<Record<Mark, Decision>> = decisions("model");
export const BY_RULE: Readonly<Record<Mark, Decision>> = decisions("rule");

const hasBoundary = ({ boundary }: Draft): boolean => boundary;

/**
 * Settles the mark after word `i`. A mark in the input stays and is never doubled, even across a
 * filler; a boundary or the end of the text ends a sentence; `joined` pairs are never parted.
 */
export function decideMark(
  drafts: readonly Draft[],
  i: number,
  limit: number,
  style: Style,
  joined?: (word: Draft, next: Draft) => boolean,
  isBoundary: (draft: Draft) => boolean = hasBoundary,
): Decision {
  const draft = drafts[i];
  if (draft.corrected) return BY_RULE[draft.corrected];
  if (draft.mark !== "NONE") return BY_INPUT[draft.mark];
  if (!draft.text) return BY_RULE.NONE;
  let next = i + 1;
  let fillerFollows = false;
  for (; next < limit && !drafts[next].token && !isBoundary(drafts[next]); next++) {
    const { text, mark, trail } = drafts[next];
    if (mark !== "NONE" || (!text && /^[-–—]+$/.test(trail))) return BY_RULE.NONE;
    if (text) fillerFollows = true;
  }
  const marks = draft.rows?.marks;
  if (next === limit || isBoundary(drafts[next])) {
    if (fillerFollows || (next < limit && joined?.(draft, drafts[next]))) return BY_RULE.NONE;
    const at = draft.row * MARKS.length;
    return next < limit && marks && marks[at + 1] > marks[at + 3] ? BY_RULE.COLON : BY_RULE.PERIOD;
  }
  if (!marks) return BY_RULE.NONE;
  // Most words plainly take no mark, and need no look at the pair.
  if (marks[draft.row * MARKS.length] > SURE) return BY_MODEL.NONE;
  return joined?.(draft, drafts[next]) ? BY_RULE.NONE : BY_MODEL[chooseMark(marks, draft.row, style.thresholds)];
}
