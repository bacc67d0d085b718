import { BY_RULE, type Decision, type Draft } from "@medpunct/language";
import type { HouseStyle } from "@medpunct/model";
import { type FineMark, lastMarkIn, likeliest, MARKS, type Mark, STOPS } from "@medpunct/tagger";
import { findSlippedAnswers } from "./checklist.js";
import type { Headings } from "./headings.js";
import { makeDose } from "./lexemes.js";
import { closeAt, type Opening, ownHeadingAt } from "./openings.js";
import { draftAt, markProbability, spokenAt, type View } from "./view.js";

/** A semicolon in place of a period also changes a capital, so it takes more than a half. */
const LEAST_FOR_STOP: Partial<Record<FineMark, number>> = { QUESTION: 0.5, SEMICOLON: 0.7, EXCLAMATION: 0.9 };

/** A comma this many words back, or more, is of another clause than an "and". */
export const NO_COMMA: number = 5;

export interface MarkContext {
  /** The opening that this word is in, and how many of its words are still to come. */
  opening: Opening | undefined;
  left: number;
  /** Words since this sentence's last comma, up to `NO_COMMA`. */
  sinceComma: number;
  /** The marks that a checklist gives this word and those after it. */
  planned: Mark[];
  /** The sentence so far could be a checklist's item: it has no verb, pronoun or answer. */
  isItem: boolean;
}

/** A doubtful period one word before an end that the input gives is that end, misplaced. */
function isEarlyEnd(view: View): boolean {
  const ends = draftAt(view, 1)?.mark === "PERIOD" || draftAt(view, 2)?.boundary === true;
  const { family, isQuantity, isFiller } = view.next;
  return ends && markProbability(draftAt(view, 0), "PERIOD") < 0.6 && family === 0 && !isQuantity && !isFiller;
}

/** An aside in brackets belongs to the words before it. "(1)" and "(a)" open an item. */
const opensAside = ({ lead, text }: Draft): boolean => lead.startsWith("(") && text.length > 2;

/** The marks from this word to a checklist's last answer. Empty where the model's own may stand. */
function planChecklist(view: View): Mark[] {
  const answers = findSlippedAnswers(view);
  return Array.from({ length: answers.at(-1) ?? 0 }, (_, ahead: number): Mark => {
    if (answers.includes(ahead)) return "PERIOD";
    return answers.includes(ahead + 1) ? "COLON" : "NONE";
  });
}

/** The model's mark, unless a heading, a part of a letter or the house style calls for another. */
export function decideInContext(
  view: View,
  context: MarkContext,
  headings: Headings,
  { serialComma }: HouseStyle,
): Decision {
  const { opening, left, sinceComma } = context;
  const decision = view.decide(view.i);
  const isModels = decision.by === "model" && decision.mark !== "NONE";
  if (isModels && context.isItem && !opening && context.planned.length === 0) context.planned = planChecklist(view);
  const planned = context.planned.shift();
  const draft = view.drafts[view.i];
  const next = draftAt(view, 1);
  if (
    decision.by === "input" ||
    draft.corrected ||
    !draft.text ||
    (next && (makeDose(view.own, view.next) || (!next.text && next.mark !== "NONE")))
  )
    return decision;
  if (opening) {
    const mark = left > 0 ? "NONE" : opening.mark;
    return mark === decision.mark ? decision : BY_RULE[mark];
  }
  if (planned) return BY_RULE[planned];
  if (isModels && next && (opensAside(next) || (decision.mark === "PERIOD" && isEarlyEnd(view)))) return BY_RULE.NONE;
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
    sinceComma >= NO_COMMA ||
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
