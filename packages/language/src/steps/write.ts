import type { ReportWord } from "@medpunct/report";
import { type Break, closingOf, type FineMark } from "@medpunct/tagger";
import type { Decision } from "../decide.js";
import { isDose } from "../lexicon.js";
import { isDash } from "../lists.js";
import { BREAK_TEXT, toReportWord } from "../report-word.js";
import type { Label } from "./label.js";
import { endsSentence } from "./stop.js";
import { draftAt, ownDraft, type View } from "./view.js";

/** All that was decided about one word. */
export interface Decided {
  /** The opening mark that goes before it. */
  opener: string;
  text: string;
  decision: Decision;
  stop: FineMark;
  /** A break stands in for its mark. */
  isAlone: boolean;
  heads: Label["heads"];
  role: ReportWord["role"];
  gap: Break;
}

function addedMark(view: View, { text, decision, stop, isAlone }: Decided): string {
  if (stop === "NONE" || decision.by === "input" || isAlone) return "";
  const sharesDot = stop === "PERIOD" && text.endsWith(".") && !ownDraft(view).trail;
  return sharesDot ? "" : closingOf(stop, view.rules.marks);
}

/** The word of the report. This decides nothing. */
export function write(view: View, decided: Decided): ReportWord {
  const { text, decision, stop, heads, role, gap } = decided;
  const draft = ownDraft(view);
  const written = draft.lead + decided.opener + text + draft.trail + addedMark(view, decided);
  const word = toReportWord(draft, decision, text, written, view.options.explain, view.rules.marks);
  word.break = gap;
  if (draftAt(view, 1)) word.after = gap === "NONE" ? " " : BREAK_TEXT[gap];
  if (stop !== decision.mark) word.stop = stop as ReportWord["stop"];
  if (heads) word.heading = true;
  if (heads === "subsection") word.subheading = true;
  if (role) word.role = role;
  if (decision.mark === "PERIOD" && (role === "item" || !endsSentence(view, stop))) word.continues = true;
  return word;
}

/** Does the next word open a sentence? */
export function opensNext(view: View, { decision: { mark }, stop, heads, role, gap }: Decided): boolean {
  const [draft, next] = [ownDraft(view), draftAt(view, 1)];
  if (gap === "PARAGRAPH" && !isDose(view.own, view.next)) return true;
  if (gap === "LINE" && (role || heads || (next && isDash(next)))) return true;
  if (mark === "PERIOD") return endsSentence(view, stop);
  if (mark === "COLON") return (next?.rows?.case ?? draft.rows?.case) !== undefined;
  return view.before.opensSentence && (!draft.text || role === "item");
}
