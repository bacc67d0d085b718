import { capitalize } from "../letter-case.js";
import type { Label } from "./label.js";
import type { Opening } from "./opening.js";
import type { View } from "./view.js";

/** The form of a word that is all in capitals. */
export const UPPER: string = "\0upper";

function formInLabel({ rules, own }: View, { letterCase, forms }: Label, place: number): string | undefined {
  if (!letterCase) return forms?.at(place);
  if (letterCase === "upper") return UPPER;
  const isCapital = place === 0 || (letterCase === "title" && !own.is.minor);
  return rules.casing.termOf(own.spoken) ?? (isCapital ? capitalize(own.spoken) : own.spoken);
}

/** A term may start after an elision: "l'Institut Curie". */
function termAfterElision(view: View): readonly string[] | undefined {
  const { spoken, elided } = view.own;
  const words = elided > 0 ? view.rules.casing.phrases.find(view, 0, spoken.slice(elided))?.value : undefined;
  return words && [spoken.slice(0, elided) + words[0], ...words.slice(1)];
}

/** The words of a term of several, from this word on. */
export function termAhead(view: View, opening: Opening | undefined): readonly string[] | undefined {
  return opening
    ? undefined
    : (view.before.term ?? view.rules.casing.phrases.find(view)?.value ?? termAfterElision(view));
}

/** The form that its label or its term gives the word. */
export const formOf = (
  view: View,
  opening: Opening | undefined,
  term: readonly string[] | undefined,
): string | undefined => (opening?.label ? formInLabel(view, opening.label, opening.place) : term?.[0]);
