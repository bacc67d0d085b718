import { caseProbability, lexemeBefore, ownDraft, type View, wordBefore } from "./view.js";

/** A model seldom saw a name, so after "docteur" this much belief in a capital will do. */
const MAY_BE_NAME = 0.1;

/** "Pr" and "M." are titles, and "PR" and "m" are not. */
export const isWrittenAsTitle = (text: string): boolean => /^\p{Lu}(?:\p{Ll}+\.?|\.)$/u.test(text);

/** Whether the word is a name, by its form or by the title or first name before it. A surname may be an everyday word. */
export function isName(view: View): boolean {
  const { is, isQuantity, elided } = view.own;
  if (is.compoundName || is.properNoun) return true;
  if (!view.rules.conventions.words?.courtesy) return false;
  const [previous, title] = [wordBefore(view), lexemeBefore(view)];
  if (!(title.is.courtesy || title.is.compoundName) || previous?.mark !== "NONE") return false;
  // After a number, "m" and "pr" are no titles, however they came to be written.
  if (lexemeBefore(view, 2).isQuantity && wordBefore(view, 2)?.mark === "NONE") return false;
  const isGrammar = is.binding || is.preposition || is.negation || is.subject || is.adverbial || is.lowerCase;
  if (isGrammar || is.clause || is.reporting || is.order || is.courtesy || isQuantity || elided > 0) return false;
  return title.isTitle ? isWrittenAsTitle(previous.text) : 1 - caseProbability(ownDraft(view), "LOWER") > MAY_BE_NAME;
}
