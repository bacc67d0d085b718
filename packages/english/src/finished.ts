import type { Draft } from "@medpunct/language";
import type { Style } from "@medpunct/model";
import { draftAt, type View } from "./view.js";

/** In text that is punctuated already, a mark comes within this many words. */
const LONGEST_STRETCH = 48;

/** What it takes to add a mark to text that a person or a recogniser has punctuated. */
export const WHEN_SURE: Style = { thresholds: { COLON: 0.94, COMMA: 0.94, PERIOD: 0.94 } };

/** What is known of the stretch of words since the input's last mark. */
export interface Finish {
  hasCapital: boolean;
  hasMarks: boolean;
  isNewStretch: boolean;
}

function findsMark(view: View, { hasMarks }: Finish): boolean {
  for (let ahead = 0; ahead < LONGEST_STRETCH; ahead++) {
    const draft = draftAt(view, ahead);
    if (!draft || (ahead > 0 && draft.boundary)) return hasMarks;
    if (draft.mark !== "NONE") return true;
  }
  return false;
}

/** Whether the word lies in finished text. Call it for each word in turn, since it keeps `finish` up to date. */
export function isFinished(view: View, opensSentence: boolean, finish: Finish): boolean {
  const { text, mark, spoken, boundary }: Draft = view.drafts[view.i];
  const isNew = finish.isNewStretch || boundary;
  if (isNew && opensSentence && spoken === undefined) {
    if (/\p{Lu}/u.test(text)) finish.hasCapital = true;
    else if (/^\p{Ll}+$/u.test(text) && view.own.fixed === undefined) finish.hasCapital = false;
  }
  if (isNew && finish.hasCapital) finish.hasMarks = findsMark(view, finish);
  finish.isNewStretch = mark !== "NONE" || (isNew && !text);
  return finish.hasCapital && finish.hasMarks;
}
