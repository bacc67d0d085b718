import type { Mark } from "@medpunct/tagger";
import { endsNegatedSeries } from "./attachment.js";
import { greetingHere } from "./greeting.js";
import { type Label, labelOf } from "./label.js";
import { draftAt, lexemeAt, markAt, markProbability, ownDraft, phraseAt, roleProbability, type View } from "./view.js";

/** A phrase of a set kind at the start of a sentence. */
export interface Opening {
  readonly kind: "label" | "greeting" | "close";
  readonly size: number;
  /** This word's place in it, from 0. */
  readonly place: number;
  /** The mark that ends it, unless the input or a person gave one. */
  readonly mark: Mark;
  readonly label?: Label;
}

const LONGEST_LABEL = 10;
const MOST_LEADING = 2;

/** The size of the letter's close that starts `ahead` words on, if the model would end it there. */
export function closeAt(view: View, ahead: number): number | undefined {
  const size = view.rules.closes.find(view, ahead)?.size;
  if (!size || lexemeAt(view, ahead + size).is.afterFalseClose) return undefined;
  return size > 1 || markAt(view, ahead).mark !== "NONE" ? size : undefined;
}

/** The size of the house style's heading that starts `ahead` words on, if the model allows that it could end there. */
function ownHeadingAt(view: View, ahead: number): number | undefined {
  const size = view.rules.headings.own.find(view, ahead)?.size;
  if (!size || !draftAt(view, ahead + size)) return undefined;
  const last = draftAt(view, ahead + size - 1);
  if (last?.mark !== "NONE") return last?.mark === "COLON" ? size : undefined;
  const mayEnd = markProbability(last, "COLON") > (size > 1 ? 0.01 : 0.2);
  return mayEnd && !lexemeAt(view, ahead + size).is.copula ? size : undefined;
}

/** The size of the language's usual heading that starts `ahead` words on, if the model allows that it could end there. */
function usualHeadingAt(view: View, ahead: number): number | undefined {
  const size = view.isFinished ? undefined : view.rules.headings.bare.find(view, ahead)?.size;
  if (!size || !draftAt(view, ahead + size) || lexemeAt(view, ahead + size).is.binding) return undefined;
  const last = draftAt(view, ahead + size - 1);
  const colon = markProbability(last, "COLON");
  const endsLater = markProbability(draftAt(view, ahead + size), "COLON") > colon;
  return last?.mark === "NONE" && !endsLater && colon > (size > 1 ? 0.01 : 0.05) ? size : undefined;
}

/** Where a sentence opens just before a heading, its first words may be part of that: "Sleep. ARCHITECTURE:". */
function mayLeadHeading(view: View, ahead: number): boolean {
  const draft = draftAt(view, ahead);
  return (
    draft?.mark === "NONE" && draftAt(view, ahead + 1)?.boundary === false && roleProbability(draft, "HEADING") > 0.1
  );
}

/** The size of the heading that the model's `role` output starts `ahead` words on. In finished text it has its colon already. */
function learntHeadingAt(view: View, ahead: number): number | undefined {
  const isInHeading = (at: number): boolean => roleProbability(draftAt(view, at), "HEADING") > 0.5;
  if ((view.isFinished && ahead > 0) || lexemeAt(view, ahead).is.conjunction) return undefined;
  let first = ahead;
  while (first < ahead + MOST_LEADING && !isInHeading(first) && mayLeadHeading(view, first)) first++;
  if (first > ahead && ahead > 0 && markAt(view, ahead - 1).mark !== "PERIOD") return undefined;
  for (let at = first; at < ahead + LONGEST_LABEL && isInHeading(at) && draftAt(view, at + 1); at++) {
    const { mark, by } = markAt(view, at);
    if (mark !== "NONE" && by === "input") return mark === "COLON" ? at - ahead + 1 : undefined;
    if (mark !== "COLON" && isInHeading(at + 1)) continue;
    if (view.isFinished) return undefined;
    const isBound = mark === "NONE" && by === "rule";
    if (!isBound && markProbability(draftAt(view, at), "COLON") > 0.1) return at - ahead + 1;
    // Its last word belongs to what follows, as in "chief complaint period pain".
    return isBound && ahead === 0 && view.rules.headings.isKnown(phraseAt(view, at)) ? at : undefined;
  }
  return undefined;
}

/** The size of the heading that starts `ahead` words on: one that is looked up, or else one that is learnt. */
export const headingAt = (view: View, ahead: number): number | undefined =>
  ownHeadingAt(view, ahead) ?? learntHeadingAt(view, ahead) ?? usualHeadingAt(view, ahead);

/** After a command for a heading there is one for certain, and it ends where a colon is likeliest. */
function commandedHeading(view: View): number {
  let [best, merit] = [1, 0];
  for (let size = 1; size <= LONGEST_LABEL; size++) {
    const draft = draftAt(view, size - 1);
    if (!draft || (size > 1 && draft.boundary)) break;
    if (draft.mark !== "NONE") return size <= 4 || merit < 0.5 ? size : best;
    const bonus = view.rules.headings.isKnown(phraseAt(view, size)) ? size : 0;
    const own = (markProbability(draft, "COLON") + 0.05) * 0.8 ** size + bonus;
    if (own > merit) [best, merit] = [size, own];
  }
  return best;
}

function sizeToMark(view: View): number | undefined {
  for (let size = 1; size <= LONGEST_LABEL && draftAt(view, size - 1); size++)
    if (markAt(view, size - 1).mark !== "NONE") return size;
  return undefined;
}

/** "HPI." is no sentence: a common heading that stands alone takes a colon, if the model finds one plausible. */
function isBareHeading(view: View, size: number): boolean {
  if (markProbability(draftAt(view, size - 1), "COLON") < 0.15 || !draftAt(view, size)) return false;
  const { mark, by } = markAt(view, size - 1);
  return by === "model" && mark === "PERIOD" && view.rules.headings.isKnown(phraseAt(view, size));
}

const negatesWithin = (view: View, size: number): boolean =>
  Array.from({ length: size }, (_, ahead: number) => lexemeAt(view, ahead)).some(({ is }): boolean => is.negation);

const labelled = (view: View, size: number, isHeading: boolean): Opening => ({
  kind: "label",
  size,
  place: 0,
  mark: "COLON",
  label: labelOf(view, size, isHeading),
});

function findOpening(view: View): Opening | undefined {
  if (ownDraft(view).notes?.command === "heading") return labelled(view, commandedHeading(view), true);
  const greeting = greetingHere(view);
  if (greeting) {
    const { greetingMark = "COMMA" } = view.rules.conventions;
    const mark = markAt(view, greeting - 1).mark === "COLON" ? "COLON" : greetingMark;
    return { kind: "greeting", size: greeting, place: 0, mark };
  }
  const heading = headingAt(view, 0);
  if (heading) return labelled(view, heading, true);
  const close = closeAt(view, 0);
  if (close) return { kind: "close", size: close, place: 0, mark: "COMMA" };
  const size = sizeToMark(view);
  if (!size || (markAt(view, size - 1).mark !== "COLON" && !isBareHeading(view, size))) return undefined;
  const isGuessed = markAt(view, size - 1).by === "model";
  return isGuessed && endsNegatedSeries(view, size - 1, negatesWithin(view, size))
    ? undefined
    : labelled(view, size, false);
}

/** Is the word part of a heading, a label, a greeting or a close? */
export function decideOpening(view: View): Opening | undefined {
  const { opening, opensSentence } = view.before;
  return opening ?? (opensSentence && ownDraft(view).text ? findOpening(view) : undefined);
}

export const endsHere = ({ size, place }: Opening): boolean => place === size - 1;

/** What is left of an opening after a word with this mark. */
export const restOf = (opening: Opening | undefined, mark: Mark): Opening | undefined =>
  opening && mark === "NONE" && !endsHere(opening) ? { ...opening, place: opening.place + 1 } : undefined;
