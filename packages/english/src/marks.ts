import { BY_RULE, type Decision, type Draft } from "@medpunct/language";
import type { HouseStyle } from "@medpunct/model";
import { type FineMark, lastMarkIn, likeliest, MARKS, STOPS } from "@medpunct/tagger";
import type { Headings } from "./headings.js";
import { isDose } from "./lexemes.js";
import { closeAt, type Opening, ownHeadingAt } from "./openings.js";
import { draftAt, markProbability, spokenAt, type View } from "./view.js";

/** A semicolon in place of a period also changes a capital, so it takes more than a half. */
const LEAST_FOR_STOP: Partial<Record<FineMark, number>> = { QUESTION: 0.5, SEMICOLON: 0.7, EXCLAMATION: 0.9 };

export interface MarkContext {
  /** The opening that this word is in, and how many of its words are still to come. */
  opening: Opening | undefined;
  left: number;
  /** Words since this sentence's last comma, if it has one. */
  sinceComma: number;
}

/** The model's mark, unless a heading, a part of a letter or the house style calls for another. */
export function decideInContext(
  view: View,
  { opening, left, sinceComma }: MarkContext,
  headings: Headings,
  { serialComma }: HouseStyle,
): Decision {
  const decision = view.decide(view.i);
  const draft = view.drafts[view.i];
  const next = draftAt(view, 1);
  if (
    decision.by === "input" ||
    draft.corrected ||
    !draft.text ||
    (next && (isDose(draft, next) || (!next.text && next.mark !== "NONE")))
  )
    return decision;
  if (opening) {
    const mark = left > 0 ? "NONE" : opening.mark;
    return mark === decision.mark ? decision : BY_RULE[mark];
  }
  if (decision.mark === "PERIOD" || decision.mark === "COLON" || !next) return decision;
  // "100 5 mg" is too easily read as 1005.
  if (
    decision.mark === "NONE" &&
    draft.spoken &&
    next.spoken &&
    /^\d[\d.,]* \d[\d.,]*$/.test(`${draft.text} ${next.text}`)
  )
    return BY_RULE.COMMA;
  if (markProbability(draft, "NONE") < 0.95 && (ownHeadingAt(view, headings, 1) ?? 0) + (closeAt(view, 1) ?? 0) > 1)
    return BY_RULE.PERIOD;
  if (
    serialComma === undefined ||
    sinceComma > 4 ||
    !/^(?:and|or)$/.test(spokenAt(view, 1)) ||
    /^(?:i|we|he|she|it|they|there)$/.test(spokenAt(view, 2))
  )
    return decision;
  return serialComma
    ? decision.mark === "NONE" && markProbability(draft, "COMMA") > 0.05
      ? BY_RULE.COMMA
      : decision
    : BY_RULE.NONE;
}

/** Which mark is written for a decision. `mayGoOn`: the sentence could run on past it. */
export function fineMarkOf({ rows, row, trail, notes }: Draft, { mark, by }: Decision, mayGoOn: boolean): FineMark {
  if (mark !== "PERIOD") return mark;
  if (notes?.edit?.mark) return notes.edit.mark;
  if (by === "input") return STOPS.find((stop: FineMark): boolean => stop === lastMarkIn(trail)) ?? mark;
  // Where a rule forced the period and the model saw no sign of one, it knows nothing of its kind either.
  if (!rows?.stops || rows.marks[row * MARKS.length + MARKS.indexOf(mark)] < 0.01) return mark;
  const tag = likeliest(rows.stops, row, STOPS.length);
  const isLikely = rows.stops[row * STOPS.length + tag] > (LEAST_FOR_STOP[STOPS[tag]] ?? 0);
  return isLikely && (mayGoOn || STOPS[tag] !== "SEMICOLON") ? STOPS[tag] : mark;
}
