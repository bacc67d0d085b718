import type { Alternative, ReportWord } from "@medpunct/report";
import { MARK_TABLE, type Mark } from "@medpunct/tagger";
import type { Draft } from "../draft.js";
import { CHAIN } from "./checklist.js";
import type { Risk } from "./risk.js";
import { draftAt, lexemeAt, lexemeBefore, markAt, markProbability, ownDraft, type View, wordBefore } from "./view.js";

/** The other reading of a boundary is plausible from this probability on. */
const PLAUSIBLE = 0.12;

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

/** The reading with a boundary after this word if it has none, and with none if it has one. */
function flipped(view: View, { text, start, mark: own }: ReportWord): Alternative {
  const mark = own === "NONE" ? "PERIOD" : "NONE";
  return { text: `${text}${MARK_TABLE[mark].glyph} ${view.next.written}`.trim(), edits: [[start, { mark }]] };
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

/** Whether an answer could as well belong to the words on its other side. */
function isTorn(view: View, word: ReportWord): boolean {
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

/** Whether the boundary after this word decides which finding or drug gets a yes, a no or an order, and is in doubt. */
export function boundaryRisk(view: View, word: ReportWord): Risk | undefined {
  if (!isOpen(ownDraft(view)) || word.heading) return undefined;
  const hasNext = draftAt(view, 1) !== undefined;
  const torn = isTorn(view, word);
  if (hasNext && word.mark !== "NONE" && negates(view)) {
    // "Cultures were negative." is plain, and "There is no." is not.
    const isPlain = !torn && word.probability > 0.9 && view.own.is.plainNegation;
    const alternative = torn ? moved(view, word) : flipped(view, word);
    return { review: "negation", severity: isPlain ? "low" : "high", alternative };
  }
  if (torn) return { review: "polarity", severity: "high", alternative: moved(view, word) };
  const isStranded = view.own.is.order && hasNext && parts(word.mark) && word.probability < 0.9;
  if (!isStranded && !runsIntoOrder(view, word)) return undefined;
  return { review: "polarity", severity: "high", alternative: flipped(view, word) };
}
