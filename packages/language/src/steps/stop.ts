import { type FineMark, lastMarkIn, likeliest, MARK_TABLE, openingOf, STOPS } from "@medpunct/tagger";
import type { Decision } from "../decide.js";
import type { Draft } from "../draft.js";
import type { Role } from "./role.js";
import { draftAt, isBoundary, lexemeAt, markProbability, ownDraft, type View } from "./view.js";

/** A semicolon in place of a period also changes a capital, so it takes more than a half. */
const LEAST_FOR_STOP: Partial<Record<FineMark, number>> = { QUESTION: 0.5, SEMICOLON: 0.7, EXCLAMATION: 0.9 };

/** Whether the sentence could run on past the word `ahead` words on. */
function mayGoOn(view: View, ahead: number): boolean {
  const next = draftAt(view, ahead + 1);
  return next !== undefined && !isBoundary(view, next) && next.text === lexemeAt(view, ahead + 1).lower;
}

/** The mark that the model has a `PERIOD` stand for. */
export function likelyStop(view: View, ahead: number): FineMark {
  const draft = view.drafts[view.i + ahead];
  const stops = draft.rows?.stops;
  // Where a rule forced the period and the model saw no sign of one, it knows nothing of its kind either.
  if (!stops || markProbability(draft, "PERIOD") < 0.01) return "PERIOD";
  const tag = likeliest(stops, draft.row, STOPS.length);
  const isLikely = stops[draft.row * STOPS.length + tag] > (LEAST_FOR_STOP[STOPS[tag]] ?? 0);
  return isLikely && (MARK_TABLE[STOPS[tag]].endsSentence || mayGoOn(view, ahead)) ? STOPS[tag] : "PERIOD";
}

/** The mark that a person or the input has a `PERIOD` stand for. */
export function givenStop({ notes, trail }: Draft, { by }: Decision): FineMark | undefined {
  if (notes?.edit?.mark) return notes.edit.mark;
  return by === "input" ? (STOPS.find((stop: FineMark): boolean => stop === lastMarkIn(trail)) ?? "PERIOD") : undefined;
}

/**
 * Which mark of the table is written? A `PERIOD` may stand for a question mark or a semicolon.
 * A mark that was opened is closed, and one that should have been opened is not written.
 */
export function decideStop(view: View, decision: Decision, { role }: Role, opened: FineMark | undefined): FineMark {
  if (decision.mark !== "PERIOD") return decision.mark;
  const settled = givenStop(ownDraft(view), decision) ?? (role === "item" ? "PERIOD" : opened);
  if (settled) return settled;
  const likely = likelyStop(view, 0);
  return openingOf(likely, view.rules.marks) ? "PERIOD" : likely;
}

/** The "E." of "E. coli", or an abbreviation after which a typist went on in lower case. */
function isShortened(view: View): boolean {
  const [{ text, trail }, { own, next }] = [ownDraft(view), view];
  if (next.written !== next.lower) return false;
  if (text.length === 1 && next.is.species) return true;
  return view.isTyped && trail === "." && /^\p{Ll}/u.test(next.written) && (/^\p{Lu}$/u.test(text) || own.is.shortened);
}

/** Whether the mark ends a sentence. */
export const endsSentence = (view: View, stop: FineMark): boolean =>
  MARK_TABLE[stop].endsSentence && !isShortened(view);
