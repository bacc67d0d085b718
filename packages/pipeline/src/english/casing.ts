import { isDotted } from "@medpunct/normalize";
import { CASES, type Case, likeliest } from "@medpunct/tagger";
import type { Draft } from "../draft.js";
import type { Style } from "../types.js";
import { capitalize, fixedForm, upperCase } from "./letter-case.js";
import { type Lexeme, lexemeOf } from "./lexemes.js";

/** Where a word stands. */
export interface Place {
  opensSentence: boolean;
  afterNumber: boolean;
  /** The form that its heading gives it: `UPPER`, or the word as the style writes it. */
  heading?: string;
}

export interface Casing {
  /** The form of each word of a heading, for `Place.heading`. Empty where the words keep their own case. */
  ofHeading(words: readonly Draft[]): string[];
  /** The word with the capitals that it lacks. */
  ofWord(draft: Draft, lexeme: Lexeme, place: Place): string;
}

export const UPPER: string = "\0upper";

const byLowerCase = (forms: readonly string[] = []): Map<string, string> => {
  const map = new Map<string, string>();
  for (const form of forms) map.set(form.toLowerCase(), form);
  return map;
};

/** Gives `word` the capitals of `form`, which may differ from it in a final dot or the kind of apostrophe. */
function withCapitalsOf(word: string, form: string): string {
  let cased = "";
  for (let i = 0; i < word.length; i++) cased += form[i]?.toLowerCase() === word[i] ? form[i] : word[i];
  return cased;
}

export function createCasing(style: Style): Casing {
  const terms = byLowerCase(style.terms);
  const headings = byLowerCase(style.headings);
  const plainWords = new Set(style.plainWords);

  function ownCase({ text, rows, row }: Draft, spoken: string): string {
    const term = terms.get(spoken);
    if (term !== undefined) return withCapitalsOf(text, term);
    if (!rows?.case) return text;
    let tag: Case = CASES[likeliest(rows.case, row, CASES.length)];
    if (tag === "UPPER" && plainWords.has(spoken)) {
      tag = rows.case[row * CASES.length + 1] > rows.case[row * CASES.length] ? "CAPITAL" : "LOWER";
    }
    if (tag === "LOWER") return text;
    if (tag === "UPPER") return upperCase(text);
    if (tag === "CAPITAL") return capitalize(text);
    const plural = /^([a-z]{2,4})(['’]?s)$/.exec(text);
    return plural ? upperCase(plural[1]) + plural[2] : text.replace(/[^-/]+/g, capitalize);
  }

  return {
    ofHeading(words: readonly Draft[]): string[] {
      const known = headings.get(words.map(({ text }: Draft): string => lexemeOf(text).spoken).join(" "));
      if (known) return known === known.toUpperCase() ? words.map((): string => UPPER) : known.split(" ");
      let lead = 0;
      for (const { text, rows, row } of words) {
        // An acronym is upper-case in any heading, so it says little about this one.
        const weight = plainWords.has(lexemeOf(text).spoken) ? 1 : 0.5;
        if (rows?.case && /\p{L}/u.test(text)) lead += weight * (rows.case[row * CASES.length + 2] - 0.5);
      }
      return lead > 0 ? words.map((): string => UPPER) : [];
    },
    ofWord(draft: Draft, { spoken, lower }: Lexeme, { opensSentence, afterNumber, heading }: Place): string {
      const { text } = draft;
      const fixed = fixedForm(text, afterNumber);
      if (fixed !== undefined) return text === lower ? fixed : text;
      // In capitals, the dot of `Ms.` would be read back as a full stop, so such words get only one.
      if (heading === UPPER && !/^\p{Ll}+\p{Lu}/u.test(terms.get(spoken) ?? text)) {
        return text.endsWith(".") && !isDotted(spoken) ? capitalize(text) : upperCase(text);
      }
      if (text !== lower) return text;
      const own = heading && heading !== UPPER ? withCapitalsOf(text, heading) : ownCase(draft, spoken);
      if (own !== text && text.endsWith(".") && !isDotted(spoken)) return capitalize(text);
      return opensSentence && own === text ? capitalize(text) : own;
    },
  };
}
