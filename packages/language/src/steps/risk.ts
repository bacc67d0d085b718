import type { ReportWord } from "@medpunct/report";
import { hasBlank } from "../blanks.js";
import type { Reading } from "./case.js";
import { boundaryRisk } from "./polarity.js";
import { draftAt, markProbability, ownDraft, type View } from "./view.js";

export type Risk = Required<Pick<ReportWord, "review" | "severity">> & Pick<ReportWord, "alternative">;

const NO_MARK_HERE = 0.9;

function blankRisk({ inserted, written }: ReportWord): Risk | undefined {
  return inserted && hasBlank(written) ? { review: "blank", severity: "high" } : undefined;
}

function caseRisk({ start }: ReportWord, { other }: Reading): Risk | undefined {
  if (!other) return undefined;
  return { review: "case", severity: "high", alternative: { text: other, edits: [[start, { text: other }]] } };
}

function abbreviationRisk(view: View, { text }: ReportWord): Risk | undefined {
  if (ownDraft(view).notes?.edit?.text !== undefined) return undefined;
  const advice = view.rules.flag?.(text, view.before.afterNumber, view.next);
  if (advice === undefined) return undefined;
  return { review: "abbreviation", severity: "high", alternative: { text: advice, edits: [] } };
}

/** A removed word that can be content was probably no command if the model would have no mark in its place. */
function removalRisk(view: View, { start }: ReportWord): Risk | undefined {
  const draft = ownDraft(view);
  const unsure = draft.notes?.unsure;
  if (!unsure || draft.notes?.edit) return undefined;
  const isOutOfPlace = draftAt(view, 1) !== undefined && markProbability(draft, "NONE") > NO_MARK_HERE;
  const isExpectedColon = draft.mark === "COLON" && markProbability(draft, "COLON") > 0.5;
  if (!isOutOfPlace && (!unsure.isDoubtful || isExpectedColon)) return undefined;
  return {
    review: "removal",
    severity: "high",
    alternative: { text: unsure.said, edits: [[start, { asSaid: true }]] },
  };
}

/** Could another reading of the word, or of its mark, change a patient's care? An earlier stage's high risk stands. */
export function decideRisk(view: View, word: ReportWord, reading: Reading, isGuess: boolean): Risk | undefined {
  if (word.severity === "high") return undefined;
  return (
    blankRisk(word) ??
    caseRisk(word, reading) ??
    abbreviationRisk(view, word) ??
    removalRisk(view, word) ??
    boundaryRisk(view, word, isGuess)
  );
}
