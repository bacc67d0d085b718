import { type Draft, withChanges } from "@medpunct/language";
import { MARK_TABLE, MARKS, type Mark, memoize } from "@medpunct/tagger";
import { stakeOf } from "@medpunct/terms";
import { mergeReports } from "./notes.js";
import { MARK_SIGNS, type MarkSign } from "./signs.js";
import { signsOf } from "./weighing.js";

const HEARD_AS: Partial<Record<MarkSign, Mark>> = { comma: "COMMA", stop: "PERIOD", weakStop: "PERIOD" };
/** How many words a negation may govern. */
const SCOPE = 8;
/** From this probability on, a stop that was overruled may still be right. */
const STILL_POSSIBLE = 0.08;

const isNegation = memoize((key: string): boolean => stakeOf(key) === "negation");

/**
 * Makes a function, to be called on each weighed word in turn, that lists where dropping a recogniser's mark lets a
 * negation govern more words: "no. Evidence of", or "no fever. Cough at night".
 */
export function createOverruleCheck(): (draft: Draft) => Draft {
  let sinceNegation = SCOPE;
  return (draft: Draft): Draft => {
    sinceNegation = draft.boundary ? SCOPE : sinceNegation + 1;
    if (isNegation(draft.token?.text ?? "")) sinceNegation = 0;
    if (sinceNegation >= SCOPE || !draft.rows) return draft;
    const [none, colon, , period] = draft.rows.marks.subarray(draft.row * MARKS.length);
    const [heard, isAtNegation] = [HEARD_AS[MARK_SIGNS[signsOf(draft).mark]], sinceNegation === 0];
    const ends = colon + period > 0.5 || draft.mark === "PERIOD";
    if (ends) sinceNegation = SCOPE;
    const widens = isAtNegation ? none > 0.5 : heard === "PERIOD" && !ends && period > STILL_POSSIBLE;
    if (!heard || !widens) return draft;
    const alternative = {
      text: draft.text + MARK_TABLE[heard].glyph,
      edits: [[draft.start, { mark: heard }] as const],
    };
    const report = mergeReports(draft.notes?.report, { review: "joined", severity: "high", alternative });
    return withChanges(draft, { notes: { ...draft.notes, report } });
  };
}
