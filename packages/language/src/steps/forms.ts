import { capitalize } from "../letter-case.js";
import type { Label } from "./label.js";
import type { Opening } from "./opening.js";
import type { View } from "./view.js";

/** The form of a word that is all in capitals. */
export const UPPER: string = "\0upper";

const NO_FORMS: readonly string[] = [];

function formsOfLabel(
  { rules: { casing, headings, lexemeOf }, isTyped }: View,
  { name, letterCase }: Label,
): readonly string[] {
  const words = name.split(" ");
  if (letterCase === "upper") return words.map((): string => UPPER);
  if (letterCase) {
    const isCapital = (word: string, i: number): boolean =>
      i === 0 || (letterCase === "title" && !lexemeOf(word).is.minor);
    return words.map((word, i): string => casing.terms.get(word) ?? (isCapital(word, i) ? capitalize(word) : word));
  }
  const known = isTyped && !headings.own.has(name) ? undefined : casing.headings.get(name);
  return known && known !== known.toLowerCase() ? known.split(" ") : NO_FORMS;
}

/** The forms that a label or a term of several words gives to this word and those after it. */
export function formsAhead(view: View, opening: Opening | undefined): readonly string[] {
  const { forms } = view.before;
  if (opening?.label && opening.place === 0) return formsOfLabel(view, opening.label);
  return opening || forms.length > 0 ? forms : (view.rules.casing.phrases.find(view)?.value ?? forms);
}

/** Those that are left for the next word. `isCut`: the opening that gave them is over. */
export const formsLeft = (forms: readonly string[], isCut: boolean): readonly string[] =>
  isCut || forms.length <= 1 ? NO_FORMS : forms.slice(1);
