import { BREAKS, type Break, type FineMark } from "@medpunct/tagger";
import type { Decision } from "../decide.js";
import type { Draft } from "../draft.js";
import { goesOnList } from "../lists.js";
import { entryAt } from "./drug-list.js";
import { greetingFollows } from "./greeting.js";
import { closeAt, headingAt, type Opening } from "./opening.js";
import { learntItemFollows, type Role } from "./role.js";
import { draftAt, isBoundary, markAt, markProbability, ownDraft, type View } from "./view.js";

/** The break that a person or the input has after this word, where it counts. */
function givenBreak(view: View, { mark }: Decision): Break | undefined {
  const [draft, next] = [ownDraft(view), view.drafts[view.i + 1]];
  if (draft.notes?.edit?.break) return draft.notes.edit.break;
  if (next.breakBefore === "NONE") return undefined;
  // Recognisers wrap lines anywhere, so a single break counts only after a mark.
  const hadMark = draft.mark !== "NONE" || (mark !== "NONE" && draft.text.endsWith("."));
  return hadMark || isBoundary(view, next) ? next.breakBefore : undefined;
}

/** Whether the model wants a break here, given that it finds one `chance` likely after a mark. */
function isLikely(view: View, chance: number): boolean {
  const [draft, threshold] = [ownDraft(view), view.rules.style.breakThreshold];
  if (threshold === undefined || markAt(view, 0).by !== "model") return chance >= 0.5;
  return chance * (markProbability(draft, "PERIOD") + markProbability(draft, "COLON")) >= threshold;
}

function itemFollows(view: View, { outline }: Role): boolean {
  const isNextNumber = draftAt(view, 2) !== undefined && goesOnList(view.next.written, outline.listNumber);
  return (isNextNumber && markAt(view, 1).mark === "PERIOD") || (!outline.drugList && learntItemFollows(view));
}

/** The break after a sentence or a label. */
function predictBreak(view: View, role: Role): Break {
  if (closeAt(view, 1) || greetingFollows(view)) return "PARAGRAPH";
  const { rows, row } = ownDraft(view);
  if (!rows?.breaks) return headingAt(view, 1) ? "PARAGRAPH" : "NONE";
  const at = row * BREAKS.length;
  const { drugList } = role.outline;
  // What opens no entry stays on its drug's line: "Hold if drowsy."
  if (drugList === "lines" && !headingAt(view, 1))
    return entryAt(view, 1) || view.before.outline.drugList === undefined ? "LINE" : "NONE";
  const endsList = view.before.outline.drugList === "lines";
  if (!endsList && !isLikely(view, 1 - rows.breaks[at]) && !itemFollows(view, role) && !headingAt(view, 1))
    return "NONE";
  return rows.breaks[at + 2] > rows.breaks[at + 1] ? "PARAGRAPH" : "LINE";
}

/** A normal of several lines shares neither its first nor its last with what was dictated. */
const hasOwnLines = (draft: Draft | undefined): boolean =>
  draft?.notes?.report?.inserted === true && draft.text.includes("\n");

function usualBreak(view: View, decision: Decision, stop: FineMark, role: Role): Break {
  const given = givenBreak(view, decision);
  if (given || view.options.layout === false || stop === "NONE") return given ?? "NONE";
  if (role.role) return ({ greeting: "PARAGRAPH", close: "LINE", item: "NONE" } as const)[role.role];
  if (stop === "COMMA" || stop === "SEMICOLON") return "NONE";
  const predicted = predictBreak(view, role);
  return predicted === "NONE" && (hasOwnLines(ownDraft(view)) || hasOwnLines(draftAt(view, 1))) ? "LINE" : predicted;
}

/** Whether the style has this heading on a line of its own, in place of the colon that we would add. */
export function standsAlone({ rules, options }: View, opening: Opening | undefined, { mark, by }: Decision): boolean {
  if (mark !== "COLON" || by === "input" || options.layout === false || !opening?.label) return false;
  const [{ heads, letterCase }, { house, style }] = [opening.label, rules];
  if (letterCase === "upper") return (house.headingColon ?? style.headingColon) === false;
  return heads !== undefined && house.headingColon === false;
}

/** Which break follows the word? */
export function decideBreak(view: View, decision: Decision, stop: FineMark, role: Role, isAlone: boolean): Break {
  if (!draftAt(view, 1)) return "NONE";
  const usual = usualBreak(view, decision, stop, role);
  return usual === "NONE" && isAlone ? "LINE" : usual;
}
