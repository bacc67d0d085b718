import type { ReportWord } from "@medpunct/report";
import type { Mark } from "@medpunct/tagger";
import { goesOnList, isDash, listNumberOf } from "../lists.js";
import { type DrugList, drugListAfter } from "./drug-list.js";
import type { Opening } from "./opening.js";
import { breakBefore, draftAt, markAt, ownDraft, roleProbability, type View, wordBefore } from "./view.js";

/** Where the report has got to. Nothing else counts a list's items. */
export interface Outline {
  /** The name of the last heading that is under no other. */
  readonly mainHeading: string;
  /** The number of the last item. */
  readonly listNumber: number;
  /** The speaker has given a heading since that item. */
  readonly isListOver: boolean;
  /** After a letter's close, how many more words may belong to its signature. */
  readonly signature: number;
  readonly drugList: DrugList;
}

export const FIRST_OUTLINE: Outline = {
  mainHeading: "",
  listNumber: 0,
  isListOver: false,
  signature: 0,
  drugList: undefined,
};

const LONGEST_SIGNATURE = 20;

export interface Role {
  readonly role: ReportWord["role"];
  /** The number to write for a command that asked for the list's next. */
  readonly numeral: string | undefined;
  readonly outline: Outline;
}

/** Whether the model's `role` output has the next word open an item. Only a numbered list needs no heading, and one of drugs has its own rules. */
export function learntItemFollows(view: View): boolean {
  const { drugList, mainHeading } = view.before.outline;
  if (view.isFinished || drugList || roleProbability(draftAt(view, 1), "ITEM") <= 0.5) return false;
  return mainHeading !== "" || view.next.isQuantity || markAt(view, 0).mark === "COLON";
}

function commandedNumeral(view: View): string | undefined {
  const { notes } = ownDraft(view);
  if (notes?.command !== "number" || notes.edit?.text !== undefined) return undefined;
  const [{ listNumber, isListOver }, previous] = [view.before.outline, wordBefore(view)];
  const opensList = isListOver || previous?.heading || (previous?.given && previous.mark === "COLON");
  return String(opensList ? 1 : listNumber + 1);
}

/** The number of the item that this word opens. A dash leaves the count as it was. */
function itemNumber(view: View, text: string, mark: Mark): number | undefined {
  const [draft, { opensSentence, outline }] = [ownDraft(view), view.before];
  const number = opensSentence && (mark === "PERIOD" || draft.trail === ")") ? listNumberOf(text) : undefined;
  if (number === undefined) return isDash(draft) && breakBefore(view) !== "NONE" ? outline.listNumber : undefined;
  return breakBefore(view) !== "NONE" || goesOnList(text, outline.listNumber) ? number : undefined;
}

function pastOpening(view: View, opening: Opening | undefined): Outline {
  const [{ outline }, { mark, notes }] = [view.before, ownDraft(view)];
  if (opening?.kind === "close") return { ...outline, signature: LONGEST_SIGNATURE };
  if (!opening?.label?.heads)
    return outline.signature > 0 ? { ...outline, signature: opening ? 0 : outline.signature - 1 } : outline;
  const mainHeading = opening.label.heads === "section" ? opening.label.name : outline.mainHeading;
  const isGiven = mark === "COLON" || notes?.command === "heading";
  return { ...outline, mainHeading, signature: 0, isListOver: outline.isListOver || isGiven };
}

/** What part does the word play: a list's item, or a part of a letter? */
export function decideRole(view: View, opening: Opening | undefined, mark: Mark): Role {
  const [past, drugList] = [pastOpening(view, opening), drugListAfter(view, opening, mark)];
  const outline = drugList === past.drugList ? past : { ...past, drugList };
  const numeral = commandedNumeral(view);
  const listNumber = itemNumber(view, numeral ?? ownDraft(view).text, mark);
  const partOfLetter = opening?.kind === "label" ? undefined : opening?.kind;
  if (listNumber === undefined) return { role: partOfLetter, numeral, outline };
  const role = draftAt(view, 1) ? "item" : partOfLetter;
  return { role, numeral, outline: { ...outline, listNumber, isListOver: false } };
}
