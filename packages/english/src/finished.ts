import type { Draft } from "@medpunct/language";
import type { Style } from "@medpunct/model";
import { fixedForm } from "./letter-case.js";
import { draftAt, type View } from "./view.js";

/** In text that is punctuated already, a mark comes within this many words. */
const LONGEST_STRETCH = 48;

/** What it takes to add a mark to text that a person or a recogniser has punctuated. */
export const WHEN_SURE: Style = { thresholds: { COLON: 0.94, COMMA: 0.94, PERIOD: 0.94 } };

/** Makes a function, to be called for each word in turn, that tells whether the word lies in finished text. */
export function createFinishTracker(): (view: View, opensSentence: boolean) => boolean {
  let [hasCapital, hasMarks, isNewStretch] = [false, false, true];

  function findsMark(view: View): boolean {
    for (let ahead = 0; ahead < LONGEST_STRETCH; ahead++) {
      const draft = draftAt(view, ahead);
      if (!draft || (ahead > 0 && draft.boundary)) return hasMarks;
      if (draft.mark !== "NONE") return true;
    }
    return false;
  }

  return (view, opensSentence) => {
    const { text, mark, spoken, boundary }: Draft = view.drafts[view.i];
    isNewStretch ||= boundary;
    if (isNewStretch && opensSentence && spoken === undefined) {
      if (/\p{Lu}/u.test(text)) hasCapital = true;
      else if (/^\p{Ll}+$/u.test(text) && fixedForm(text, false) === undefined) hasCapital = false;
    }
    if (isNewStretch && hasCapital) hasMarks = findsMark(view);
    isNewStretch = mark !== "NONE" || (isNewStretch && !text);
    return hasCapital && hasMarks;
  };
}
