import type { Draft } from "@medpunct/language";
import type { Alternative, ReportWord } from "@medpunct/report";
import { MARK_TABLE, type Mark } from "@medpunct/tagger";
import { CHAIN } from "./checklist.js";
import { bindsClause, type Lexeme, lexemeOf } from "./lexemes.js";
import { draftAt, lexemeAt, markProbability, spokenAt, type View } from "./view.js";

export type Risk = Required<Pick<ReportWord, "review" | "severity" | "alternative">>;

const NEGATING_PAIRS = new Set(["negative for", "free of", "absence of", "evidence of", "rule out"]);
/** The other reading of a boundary is plausible from this probability on. */
const PLAUSIBLE = 0.12;

/** The words already written, nearest last. */
export type Recent = readonly ReportWord[];

const parts = (mark: Mark): boolean => mark === "PERIOD" || mark === "COMMA";
const isOpen = (draft: Draft | undefined): boolean => draft !== undefined && draft.mark === "NONE" && !draft.corrected;

/** The reading with the boundary on this word's other side. */
function moved(view: View, recent: Recent, word: ReportWord): Alternative {
  const [previous, next] = [recent.at(-1), draftAt(view, 1)];
  const isClosed = word.mark !== "NONE";
  const [before, after]: Mark[] = isClosed ? ["PERIOD", "NONE"] : ["NONE", "PERIOD"];
  const text =
    `${previous ? `${previous.text}${MARK_TABLE[before].glyph} ` : ""}${word.text}${MARK_TABLE[after].glyph} ${next?.text ?? ""}`.trim();
  const keeps = !previous || (isClosed && previous.mark !== "NONE" && previous.mark !== "COLON");
  return {
    text,
    edits: [...(keeps ? [] : [[previous.start, { mark: before }] as const]), [word.start, { mark: after }]],
  };
}

function flipped({ text, start, mark: own }: ReportWord, next: Draft | undefined): Alternative {
  const mark = own === "NONE" ? "PERIOD" : "NONE";
  return { text: `${text}${MARK_TABLE[mark].glyph} ${next?.text ?? ""}`.trim(), edits: [[start, { mark }]] };
}

/** In "fever no cough yes", every answer must lean the same way. One that leans the other way may have slipped. */
function breaksChain(view: View, recent: Recent, family: number, isClosed: boolean): boolean {
  for (let ahead = 2; ahead <= CHAIN && draftAt(view, ahead); ahead++) {
    if (bindsClause(spokenAt(view, ahead - 1)) || !isOpen(draftAt(view, ahead - 1))) break;
    if (lexemeAt(view, ahead).family === family) return parts(view.decide(view.i + ahead).mark) !== isClosed;
  }
  for (let back = 2; back <= CHAIN && back <= recent.length; back++) {
    const between = recent[recent.length - back + 1];
    if (bindsClause(lexemeOf(between.text).spoken) || between.given) break;
    const other = recent[recent.length - back];
    if (lexemeOf(other.text).family === family) return !other.given && parts(other.mark) !== isClosed;
  }
  return false;
}

function isTwoSided(view: View, recent: Recent, word: ReportWord, { family }: Lexeme): boolean {
  const [draft, previous] = [view.drafts[view.i], recent.at(-1)];
  if (!previous || previous.given || bindsClause(lexemeOf(previous.text).spoken)) return false;
  const isClosed = parts(word.mark);
  const none = markProbability(draft, "NONE");
  if (draftAt(view, 1) && !bindsClause(spokenAt(view, 1)) && (isClosed ? none : 1 - none) > PLAUSIBLE) return true;
  return breaksChain(view, recent, family, isClosed);
}

/** In "stop warfarin hold lisinopril", an order with no mark before it could go with either drug. */
function runsIntoOrder(view: View, recent: Recent, word: ReportWord, { spoken }: Lexeme): boolean {
  if (word.mark !== "NONE" || !view.next.isOrder || bindsClause(spoken) || bindsClause(spokenAt(view, 2))) return false;
  return recent.slice(-3).some(({ text }: ReportWord): boolean => lexemeOf(text).isOrder) || lexemeAt(view, 3).isOrder;
}

/** Whether the boundary after this word decides which finding or drug gets a yes, a no or an order, and is in doubt. */
export function boundaryRisk(view: View, recent: Recent, word: ReportWord, lexeme: Lexeme): Risk | undefined {
  const next = draftAt(view, 1);
  if (!isOpen(view.drafts[view.i]) || word.heading) return undefined;
  const isTorn = lexeme.family > 0 && isTwoSided(view, recent, word, lexeme);
  if (
    next &&
    word.mark !== "NONE" &&
    (lexeme.isNegation || NEGATING_PAIRS.has(`${lexemeOf(recent.at(-1)?.text ?? "").spoken} ${lexeme.spoken}`))
  ) {
    // "Cultures were negative." is plain, and "There is no." is not.
    const isPlain = !isTorn && word.probability > 0.9 && /^(?:negative|denied|denies)$/.test(lexeme.spoken);
    return {
      review: "negation",
      severity: isPlain ? "low" : "high",
      alternative: isTorn ? moved(view, recent, word) : flipped(word, next),
    };
  }
  if (isTorn) return { review: "polarity", severity: "high", alternative: moved(view, recent, word) };
  const isStranded = lexeme.isOrder && next && parts(word.mark) && word.probability < 0.9;
  return isStranded || runsIntoOrder(view, recent, word, lexeme)
    ? { review: "polarity", severity: "high", alternative: flipped(word, next) }
    : undefined;
}
