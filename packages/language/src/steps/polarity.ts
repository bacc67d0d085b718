import type { Alternative, ReportWord } from "@medpunct/report";
import { closingOf, MARK_TABLE, type Mark } from "@medpunct/tagger";
import type { Draft } from "../draft.js";
import { affirmedFollows, drugAt, statusEndsAt } from "./attachment.js";
import { CHAIN } from "./checklist.js";
import { isOrderAdrift } from "./drug-list.js";
import type { Risk } from "./risk.js";
import { draftAt, lexemeAt, lexemeBefore, markAt, markProbability, ownDraft, type View, wordBefore } from "./view.js";

/** The other reading of a boundary is plausible from this probability on. */
const PLAUSIBLE = 0.12;

const isInScope = ({ before, own }: View): boolean =>
  before.clause.scope !== undefined && !own.is.negation && !own.is.order;
const parts = (mark: Mark): boolean => mark === "PERIOD" || mark === "COMMA";
const isOpen = (draft: Draft | undefined): boolean => draft !== undefined && draft.mark === "NONE" && !draft.corrected;

/** The reading with the boundary on this word's other side. */
function moved(view: View, word: ReportWord): Alternative {
  const previous = wordBefore(view);
  const isClosed = word.mark !== "NONE";
  const [before, after]: Mark[] = isClosed ? ["PERIOD", "NONE"] : ["NONE", "PERIOD"];
  const start = previous ? `${previous.text}${MARK_TABLE[before].glyph} ` : "";
  const keeps = !previous || (isClosed && parts(previous.mark));
  return {
    text: `${start}${word.text}${MARK_TABLE[after].glyph} ${view.next.written}`.trim(),
    edits: [...(keeps ? [] : [[previous.start, { mark: before }] as const]), [word.start, { mark: after }]],
  };
}

const withMark = (view: View, { text, start }: ReportWord, mark: Mark): Alternative => ({
  text: `${text}${closingOf(mark, view.rules.marks)} ${view.next.written}`.trim(),
  edits: [[start, { mark }]],
});

/** The reading in which the sentence ends after this word if it does not, and goes on if it does. */
const flipped = (view: View, word: ReportWord): Alternative =>
  withMark(view, word, word.mark === "NONE" || (word.mark === "COMMA" && isInScope(view)) ? "PERIOD" : "NONE");

/** The model's reading, where a guess took its place. */
function overruled(view: View, word: ReportWord): Alternative {
  const { mark } = markAt(view, 0);
  return mark === word.mark ? flipped(view, word) : withMark(view, word, mark);
}

/** In "fever no cough yes", every answer must lean the same way. One that leans the other way may have slipped. */
function breaksChain(view: View, isClosed: boolean): boolean {
  const { family } = view.own;
  for (let ahead = 2; ahead <= CHAIN && draftAt(view, ahead); ahead++) {
    if (lexemeAt(view, ahead - 1).is.binding || !isOpen(draftAt(view, ahead - 1))) break;
    if (lexemeAt(view, ahead).family === family) return parts(markAt(view, ahead).mark) !== isClosed;
  }
  for (let back = 2; back <= CHAIN; back++) {
    const other = wordBefore(view, back);
    if (!other || lexemeBefore(view, back - 1).is.binding || wordBefore(view, back - 1)?.given) break;
    if (lexemeBefore(view, back).family === family) return !other.given && parts(other.mark) !== isClosed;
  }
  return false;
}

/** Whether an answer or an order could as well belong to the words on its other side. */
function isTorn(view: View, word: ReportWord): boolean {
  if (word.mark === "NONE" && isOrderAdrift(view)) return true;
  const previous = wordBefore(view);
  if (view.own.family === 0 || !previous || previous.given || lexemeBefore(view).is.binding) return false;
  const isClosed = parts(word.mark);
  const none = markProbability(ownDraft(view), "NONE");
  if (draftAt(view, 1) && !view.next.is.binding && (isClosed ? none : 1 - none) > PLAUSIBLE) return true;
  return breaksChain(view, isClosed);
}

const negates = (view: View): boolean =>
  view.own.is.negation || view.rules.isNegatingPair(`${lexemeBefore(view).spoken} ${view.own.spoken}`);

/** In "stop warfarin hold lisinopril", an order with no mark before it could go with either drug. */
function runsIntoOrder(view: View, word: ReportWord): boolean {
  if (word.mark !== "NONE" || !view.next.is.order || view.own.is.binding || lexemeAt(view, 2).is.binding) return false;
  return [1, 2, 3].some((back: number): boolean => lexemeBefore(view, back).is.order) || lexemeAt(view, 3).is.order;
}

/**
 * Whether it is in doubt that a "stop" or a "no" ends here, before words that it would change: another
 * drug, a condition, or a finding that is said to be there. A drug alone may own the order after it.
 */
function tearsScope(view: View, word: ReportWord): boolean {
  const { before, own, next } = view;
  if (view.isFinished || word.probability === 1) return false;
  if (!isInScope(view)) return own.is.drug && before.opensSentence && next.is.stopping && word.mark !== "NONE";
  const ends = markProbability(ownDraft(view), "PERIOD");
  if ((word.mark === "PERIOD" ? 1 - ends : ends) <= PLAUSIBLE) return false;
  if (before.clause.scope === "negation")
    return (own.is.drug && drugAt(view, 1)) || (word.mark !== "PERIOD" && affirmedFollows(view));
  return drugAt(view, 1) || (word.mark === "PERIOD" ? next.is.adverbial : own.is.drug && !next.is.binding);
}

/** Whether the boundary after this word decides which finding or drug gets a yes, a no or an order, and is in doubt. */
export function boundaryRisk(view: View, word: ReportWord, isGuess: boolean): Risk | undefined {
  if (!isOpen(ownDraft(view)) || word.heading || word.role) return undefined;
  if (isGuess) return { review: "polarity", severity: "high", alternative: overruled(view, word) };
  const hasNext = draftAt(view, 1) !== undefined;
  const torn = isTorn(view, word);
  if (hasNext && word.mark !== "NONE" && negates(view)) {
    // "Cultures were negative." is plain, and "There is no." is not.
    const isPlain = !torn && word.probability > 0.9 && view.own.is.plainNegation;
    const alternative = torn ? moved(view, word) : flipped(view, word);
    return { review: "negation", severity: isPlain ? "low" : "high", alternative };
  }
  if (torn) return { review: "polarity", severity: "high", alternative: moved(view, word) };
  const isStranded =
    view.own.is.order && hasNext && parts(word.mark) && word.probability < 0.9 && !statusEndsAt(view, 0);
  if (!isStranded && !runsIntoOrder(view, word) && !tearsScope(view, word)) return undefined;
  return { review: "polarity", severity: "high", alternative: flipped(view, word) };
}
