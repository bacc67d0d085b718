import type { Decision } from "@medpunct/language";
import { BREAKS, type Break } from "@medpunct/tagger";
import type { Headings } from "./headings.js";
import { goesOnList } from "./lexemes.js";
import { closeAt, ownHeadingAt } from "./openings.js";
import { draftAt, markProbability, type View } from "./view.js";

/** The break that the input has after this word, where it counts. */
export function givenBreak({ drafts, i }: View, { mark }: Decision): Break | undefined {
  const [draft, next] = [drafts[i], drafts[i + 1]];
  if (draft.notes?.edit?.break) return draft.notes.edit.break;
  // Recognisers wrap lines anywhere, so a single break counts only after a mark.
  const hadMark = draft.mark !== "NONE" || (mark !== "NONE" && draft.text.endsWith("."));
  return next.breakBefore !== "NONE" && (next.boundary || hadMark) ? next.breakBefore : undefined;
}

/** Whether the model wants a break here, given that it finds one `chance` likely after a mark. */
function isLikely(view: View, chance: number, threshold: number | undefined): boolean {
  if (threshold === undefined || view.decide(view.i).by !== "model") return chance >= 0.5;
  const draft = draftAt(view, 0);
  return chance * (markProbability(draft, "PERIOD") + markProbability(draft, "COLON")) >= threshold;
}

/** The break after a sentence or a heading. `listNumber` is that of the last item. */
export function predictBreak(view: View, listNumber: number, headings: Headings, threshold?: number): Break {
  if (closeAt(view, 1)) return "PARAGRAPH";
  const { rows, row } = view.drafts[view.i];
  if (!rows?.breaks) return ownHeadingAt(view, headings, 1) ? "PARAGRAPH" : "NONE";
  const at = row * BREAKS.length;
  const itemFollows =
    draftAt(view, 2) &&
    goesOnList(view.drafts[view.i + 1].text, listNumber) &&
    view.decide(view.i + 1).mark === "PERIOD";
  if (!isLikely(view, 1 - rows.breaks[at], threshold) && !itemFollows && !ownHeadingAt(view, headings, 1))
    return "NONE";
  return rows.breaks[at + 2] > rows.breaks[at + 1] ? "PARAGRAPH" : "LINE";
}
