import type { HouseStyle } from "@medpunct/model";
import type { Draft } from "../draft.js";
import { breakBefore, caseProbability, lexemeAt, phraseAt, spokenAt, type View, wordBefore } from "./view.js";

/** Words before a colon. They may head a section, or only name a value: "Pulse: 92". */
export interface Label {
  /** Its words' spoken forms. */
  readonly name: string;
  readonly heads: "section" | "subsection" | undefined;
  /** Without one, its words take their `forms`, or else their own case. */
  readonly letterCase: HouseStyle["headingCase"];
  /** Its words, as the style writes them. */
  readonly forms: readonly string[] | undefined;
}

/** How likely capitals must be. A system under an examination needs more, so that it stands out less than its heading. */
const LEAST_FOR_CAPITALS = { subheading: 0.75, other: 0.5 };

/** Whether the style, or else the model, has these words in capitals. */
function takesCapitals(view: View, words: readonly Draft[], name: string, known: string | undefined): boolean {
  if (known) return known === known.toUpperCase();
  const { casing, headings, lexemeOf } = view.rules;
  const least =
    LEAST_FOR_CAPITALS[headings.isUnder(name, view.before.outline.mainHeading, true) ? "subheading" : "other"];
  let lead = 0;
  for (const word of words) {
    // An acronym is upper-case in any heading, so it says little about this one.
    const weight = casing.isPlain(lexemeOf(word.text).spoken) ? 1 : 0.5;
    if (word.rows?.case && /\p{L}/u.test(word.text)) lead += weight * (caseProbability(word, "UPPER") - least);
  }
  return lead > 0;
}

function looksLikeHeading(view: View, words: readonly Draft[], isUpper: boolean): boolean {
  const opensLine = breakBefore(view) !== "NONE";
  const namesValue = lexemeAt(view, words.length).isQuantity && spokenAt(view, words.length) !== "1";
  if (namesValue) return isUpper && opensLine;
  return isUpper || (opensLine && !words.some((_, ahead: number): boolean => lexemeAt(view, ahead).is.clause));
}

/** What the label of `size` words that starts here is. `isHeading`: that much is known already. */
export function labelOf(view: View, size: number, isHeading: boolean): Label {
  const { casing, headings, house } = view.rules;
  const words = view.drafts.slice(view.i, view.i + size);
  const name = phraseAt(view, size);
  const listed = casing.headingOf(name);
  const known = listed === listed?.toLowerCase() ? undefined : listed;
  const wouldBeUpper = takesCapitals(view, words, name, known);
  const mayRecase = !view.isTyped || headings.own.has(name);
  const letterCase = mayRecase && wouldBeUpper ? "upper" : undefined;
  const forms = mayRecase ? known?.split(" ") : undefined;
  const isUpper = wouldBeUpper || words.every(({ text }: Draft): boolean => !/\p{Ll}/u.test(text));
  const isInItem = wordBefore(view)?.role === "item";
  if (isInItem || !(isHeading || headings.isKnown(name) || looksLikeHeading(view, words, isUpper)))
    return { name, heads: undefined, letterCase, forms };
  const isUnder = headings.isUnder(name, view.before.outline.mainHeading, isUpper && breakBefore(view) === "PARAGRAPH");
  return { name, heads: isUnder ? "subsection" : "section", letterCase: house.headingCase ?? letterCase, forms };
}
