import type { Mark } from "@medpunct/tagger";
import { type Lexeme, YES_OR_NO } from "../lexicon.js";
import { draftAt, lexemeAt, lexemeBefore, markAt, type View } from "./view.js";

/** How far apart two answers of one checklist may lie. */
export const CHAIN: number = 5;

/** Whether a word could be part of a checklist's item, being no verb, pronoun or answer. */
export const mayNameItem = ({ is, family }: Lexeme): boolean =>
  !is.binding && !is.negation && !is.order && family === 0;

/** A checklist of drugs has orders for answers: "metformin hold lisinopril continue". */
function isAnswer(view: View, ahead: number): boolean {
  const { family, is } = lexemeAt(view, ahead);
  return view.next.is.order ? is.order : family === YES_OR_NO;
}

const namesDrug = (view: View): boolean => view.own.is.drug || (view.own.isDoseUnit && lexemeBefore(view, 2).is.drug);

/** Where the next answer lies, if only the words of an item come between. */
function nextAnswer(view: View, from: number): number | undefined {
  for (let ahead = from + 1; ahead <= from + CHAIN; ahead++) {
    const [previous, draft] = [draftAt(view, ahead - 1), draftAt(view, ahead)];
    if (!draft || draft.boundary || previous?.mark !== "NONE" || previous.corrected) return undefined;
    if (isAnswer(view, ahead)) return ahead > from + 1 ? ahead : undefined;
    if (lexemeAt(view, ahead).is.binding) return undefined;
  }
  return undefined;
}

/**
 * The distances to the answers of a checklist whose first item ends at this word. A model reads
 * "fever no cough no" as "Fever. No cough. No.", and the stranded last answer shows that each follows its item.
 * So does a "yes" among them.
 */
function findSlippedAnswers(view: View): number[] {
  if (!isAnswer(view, 1) || view.own.is.interjection || (view.next.is.order && !namesDrug(view))) return [];
  const answers = [1];
  for (let at: number | undefined = 1; at !== undefined && answers.length <= CHAIN; ) {
    if (markAt(view, at).mark !== "NONE") return answers.length > 1 ? answers : [];
    at = nextAnswer(view, at);
    if (at) answers.push(at);
  }
  return answers.length > 1 && answers.some((ahead: number): boolean => lexemeAt(view, ahead).is.yes) ? answers : [];
}

/** The marks from this word to a checklist's last answer. Empty where the model's own may stand. */
export function planChecklist(view: View): Mark[] {
  const answers = findSlippedAnswers(view);
  return Array.from({ length: answers.at(-1) ?? 0 }, (_, ahead: number): Mark => {
    if (answers.includes(ahead)) return "PERIOD";
    return answers.includes(ahead + 1) ? "COLON" : "NONE";
  });
}
