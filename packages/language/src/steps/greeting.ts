import { draftAt, lexemeAt, markAt, ownDraft, type View } from "./view.js";

const LONGEST_GREETING = 9;

const titleAt = (view: View, ahead: number): boolean =>
  lexemeAt(view, ahead).isTitle || lexemeAt(view, ahead).is.courtesy;

/** "Dear Dr Lee and Dr Roy" greets two people, though a model may end it at the first. */
const greetsAnother = (view: View, ahead: number): boolean =>
  markAt(view, ahead).by === "model" && lexemeAt(view, ahead + 1).is.conjunction && titleAt(view, ahead + 2);

/** Whether a greeting surely starts at the next word, whatever came before it: a letter's date, or its reference. */
export const greetingFollows = (view: View): boolean =>
  view.next.is.greeting && !view.own.is.beforeFalseGreeting && !view.isFinished && titleAt(view, 2);

/** The size of the greeting that starts at this word. One that names nobody ends where the letter's own words start. */
export function greetingHere(view: View): number | undefined {
  const phrase = view.rules.greetings.find(view, 0)?.size;
  if (phrase) return phrase;
  if (!view.own.is.greeting || ownDraft(view).mark !== "NONE") return undefined;
  for (let last = 1; last < LONGEST_GREETING && draftAt(view, last); last++) {
    if (markAt(view, last).mark !== "NONE" && !greetsAnother(view, last)) return last + 1;
    if (lexemeAt(view, last + 1).is.afterGreeting && !view.isFinished) return last + 1;
  }
  return undefined;
}
