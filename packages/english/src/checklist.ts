import { bindsClause, YES_OR_NO } from "./lexemes.js";
import { draftAt, lexemeAt, spokenAt, type View } from "./view.js";

/** How far apart two answers of one checklist may lie. */
export const CHAIN: number = 5;
/** In conversation these stand before a "no" and are no item. */
const INTERJECTION = /^(?:ok|okay|oh|so|well|right|alright|yeah|sorry|good|fine|great|sure|actually|really|now|just)$/;

const isAnswer = (view: View, ahead: number): boolean => lexemeAt(view, ahead).family === YES_OR_NO;

/** Where the next answer lies, if only the words of an item come between. */
function nextAnswer(view: View, from: number): number | undefined {
  for (let ahead = from + 1; ahead <= from + CHAIN; ahead++) {
    const [previous, draft] = [draftAt(view, ahead - 1), draftAt(view, ahead)];
    if (!draft || draft.boundary || previous?.mark !== "NONE" || previous.corrected) return undefined;
    if (isAnswer(view, ahead)) return ahead > from + 1 ? ahead : undefined;
    if (bindsClause(spokenAt(view, ahead))) return undefined;
  }
  return undefined;
}

/**
 * The distances to the answers of a checklist whose first item ends at this word. A model reads
 * "fever no cough no" as "Fever. No cough. No.", and the stranded last answer shows that each follows its item.
 */
export function findSlippedAnswers(view: View): number[] {
  if (!isAnswer(view, 1) || INTERJECTION.test(spokenAt(view, 0))) return [];
  const answers = [1];
  for (let at: number | undefined = 1; at !== undefined && answers.length <= CHAIN; ) {
    if (view.decide(view.i + at).mark !== "NONE") return answers.length > 1 ? answers : [];
    at = nextAnswer(view, at);
    if (at) answers.push(at);
  }
  return [];
}
