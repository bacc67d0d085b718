import type { Mark } from "@medpunct/tagger";
import { doseAt, drugAt } from "./attachment.js";
import { endsHere, headingAt, type Opening } from "./opening.js";
import { draftAt, lexemeAt, markAt, markProbability, ownDraft, roleProbability, type View } from "./view.js";

/**
 * How the drugs under a heading are set. `lines`: one to a line. `first`: the same, should a second come.
 * `series`: as the sentence that they were said as, with "and" before the last.
 */
export type DrugList = "lines" | "first" | "series" | undefined;

/** How far after its heading a list's kind is looked for. */
const SIGHT = 48;
/** Under such a heading, a word opens an entry from this probability of an item on. */
const MAY_BE_ITEM = 0.2;

const orderAt = (view: View, ahead: number): boolean => lexemeAt(view, ahead).is.order && drugAt(view, ahead + 1);

/** "Hold 5 days before surgery" speaks of the drug before it. */
function timedOrderAt(view: View, ahead: number): boolean {
  const next = lexemeAt(view, ahead + 1);
  return lexemeAt(view, ahead).is.order && (next.is.adverbial || (next.isQuantity && !doseAt(view, ahead + 1)));
}

const mayOpenEntry = (view: View, ahead: number): boolean =>
  roleProbability(draftAt(view, ahead), "ITEM") > MAY_BE_ITEM
    ? !lexemeAt(view, ahead).isQuantity && !timedOrderAt(view, ahead)
    : drugAt(view, ahead) || orderAt(view, ahead);

const lastOfSeriesAt = (view: View, ahead: number): boolean =>
  lexemeAt(view, ahead).is.conjunction && mayOpenEntry(view, ahead + 1);

/** Whether a list's next entry starts `ahead` words on. The model must find some mark before it likely. */
export function entryAt(view: View, ahead: number): boolean {
  const before = draftAt(view, ahead - 1);
  const isParted = before?.mark === "PERIOD" || (before?.mark === "NONE" && markProbability(before, "NONE") < 0.5);
  return isParted && (mayOpenEntry(view, ahead) || lastOfSeriesAt(view, ahead));
}

/** The kind of list that starts at the next word. */
function listAhead(view: View): DrugList {
  if (!mayOpenEntry(view, 1)) return undefined;
  let list: DrugList = "first";
  for (let ahead = 2; ahead <= SIGHT && draftAt(view, ahead)?.boundary === false; ahead++) {
    const isAfterEnd = markAt(view, ahead - 1).mark === "PERIOD";
    if (lastOfSeriesAt(view, ahead)) return "series";
    if (isAfterEnd && (headingAt(view, ahead) || lexemeAt(view, ahead).is.binding)) break;
    if (entryAt(view, ahead)) list = "lines";
  }
  return list;
}

/** Whether the next word opens a line of the list that this word is in. */
export function entryFollows(view: View): boolean {
  const { drugList } = view.before.outline;
  return (drugList === "lines" || drugList === "first") && !view.isFinished && entryAt(view, 1);
}

/** Whether this order opens a line, though the model has the drug after it open one: the order may be the last drug's. */
export const isOrderAdrift = (view: View): boolean =>
  view.own.is.order &&
  view.before.opensSentence &&
  view.before.outline.drugList === "lines" &&
  roleProbability(draftAt(view, 1), "ITEM") > 0.5;

/** The list that the next word is in. Only a model with a `role` output has one laid out. */
export function drugListAfter(view: View, opening: Opening | undefined, mark: Mark): DrugList {
  const { drugList } = view.before.outline;
  if (opening) {
    const mayOpen = opening.label && endsHere(opening) && ownDraft(view).rows?.role && !view.isFinished;
    const words = mayOpen ? opening.label.name.split(" ").map((word: string) => view.rules.lexemeOf(word).is) : [];
    // "Her drugs include:" opens a sentence, and heads nothing.
    const isOfDrugs = words.some((is): boolean => is.drugHeading) && !words.some((is): boolean => is.clause);
    return isOfDrugs && view.options.layout !== false ? listAhead(view) : undefined;
  }
  if (!drugList) return undefined;
  if (entryFollows(view)) return "lines";
  const staysOpen = drugList !== "series" && !view.next.is.binding && draftAt(view, 1)?.boundary === false;
  return mark !== "PERIOD" || staysOpen ? drugList : undefined;
}
