import { type FineMark, lastMarkIn, likeliest, MARK_TABLE, STOPS } from "@medpunct/tagger";
import type { Decision } from "../decide.js";
import type { Role } from "./role.js";
import { draftAt, isBoundary, markProbability, ownDraft, type View } from "./view.js";

/** A semicolon in place of a period also changes a capital, so it takes more than a half. */
const LEAST_FOR_STOP: Partial<Record<FineMark, number>> = { QUESTION: 0.5, SEMICOLON: 0.7, EXCLAMATION: 0.9 };

/** Whether the sentence could run on past this word. */
function mayGoOn(view: View): boolean {
  const next = draftAt(view, 1);
  return next !== undefined && !isBoundary(view, next) && next.text === view.next.lower;
}

function likelyStop(view: View): FineMark {
  const draft = ownDraft(view);
  const stops = draft.rows?.stops;
  // Where a rule forced the period and the model saw no sign of one, it knows nothing of its kind either.
  if (!stops || markProbability(draft, "PERIOD") < 0.01) return "PERIOD";
  const tag = likeliest(stops, draft.row, STOPS.length);
  const isLikely = stops[draft.row * STOPS.length + tag] > (LEAST_FOR_STOP[STOPS[tag]] ?? 0);
  return isLikely && (MARK_TABLE[STOPS[tag]].endsSentence || mayGoOn(view)) ? STOPS[tag] : "PERIOD";
}

/** Which mark of the table is written? A `PERIOD` may stand for a question mark or a semicolon. */
export function decideStop(view: View, { mark, by }: Decision, { role }: Role): FineMark {
  if (mark !== "PERIOD") return mark;
  const { notes, trail } = ownDraft(view);
  if (notes?.edit?.mark) return notes.edit.mark;
  if (by === "input") return STOPS.find((stop: FineMark): boolean => stop === lastMarkIn(trail)) ?? mark;
  return role === "item" ? mark : likelyStop(view);
}

/** The "E." of "E. coli". */
const isInitial = (view: View): boolean =>
  ownDraft(view).text.length === 1 && view.next.is.species && view.next.written === view.next.lower;

/** Whether the mark ends a sentence. */
export const endsSentence = (view: View, stop: FineMark): boolean => MARK_TABLE[stop].endsSentence && !isInitial(view);
