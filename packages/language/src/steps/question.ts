import { type FineMark, openingOf, STOPS } from "@medpunct/tagger";
import type { Draft } from "../draft.js";
import { listNumberOf } from "../lists.js";
import type { Opening } from "./opening.js";
import { givenStop, likelyStop } from "./stop.js";
import { draftAt, lexemeAt, markAt, ownDraft, type View, wordBefore } from "./view.js";

/** A question or an exclamation, which some languages mark from its first word. */
export interface Question {
  /** The mark that will end it. */
  readonly stop: FineMark;
  /** The opening mark to add before this word. */
  readonly opener: string;
}

const LONGEST_QUESTION = 48;

const openedBy = ({ rules }: View, { lead }: Draft): FineMark | undefined =>
  lead ? STOPS.find((stop) => openingOf(stop, rules.marks) && lead.includes(openingOf(stop, rules.marks))) : undefined;

/** Whether the words from `ahead` on ask something, after at most two small words: "cuándo", "depuis quand avez-vous". */
export function asksAt(view: View, ahead: number): boolean {
  for (let at = ahead; at <= ahead + 2; at++) {
    const { is } = lexemeAt(view, at);
    if (is.interrogative || !is.binding) return is.interrogative;
  }
  return false;
}

/** The mark that ends the sentence, unless a question would open later in it: "Doctor, ¿cuándo…?" */
function stopAhead(view: View): FineMark | undefined {
  const asks = asksAt(view, 0);
  const byWording = asks && view.before.opensSentence ? "QUESTION" : undefined;
  for (let ahead = 0; ahead < LONGEST_QUESTION; ahead++) {
    const draft = draftAt(view, ahead);
    if (!draft || openedBy(view, draft)) return undefined;
    const decision = markAt(view, ahead);
    if (decision.mark === "PERIOD") return givenStop(draft, decision) ?? byWording ?? likelyStop(view, ahead);
    if (decision.mark === "COLON" || (decision.mark === "COMMA" && !asks && asksAt(view, ahead + 1))) return undefined;
  }
  return undefined;
}

function mayOpenHere(view: View): boolean {
  const [{ text }, previous] = [ownDraft(view), wordBefore(view)];
  if (!text) return false;
  if (view.before.opensSentence) return listNumberOf(text) === undefined || markAt(view, 0).mark !== "PERIOD";
  return previous?.stop === "SEMICOLON" || (previous?.mark === "COMMA" && asksAt(view, 0));
}

/** Is the word in a question or an exclamation, and does it open one? */
export function decideQuestion(view: View, opening: Opening | undefined): Question | undefined {
  const { marks } = view.rules;
  const opened = openedBy(view, ownDraft(view)) ?? view.before.opened;
  if (opened) return { stop: opened, opener: "" };
  if (opening || !mayOpenHere(view) || !(marks.opening || asksAt(view, 0))) return undefined;
  const stop = stopAhead(view);
  return stop === "QUESTION" || stop === "EXCLAMATION" ? { stop, opener: openingOf(stop, marks) } : undefined;
}
