import type { Draft } from "@medpunct/language";
import type { Style } from "@medpunct/model";
import { isDotted, isTitle } from "@medpunct/normalize";
import { CASES, type Case, likeliest } from "@medpunct/tagger";
import { capitalize, inCase, upperCase } from "./letter-case.js";
import { type Lexeme, lexemeOf } from "./lexemes.js";
import { caseProbability, createPhraseBook, type PhraseBook } from "./view.js";

/** Where a word stands. */
export interface Place {
  opensSentence: boolean;
  afterNumber: boolean;
  /** The word before it, as written. */
  previous: string;
  /** The form that its heading or term gives it: `UPPER`, or the word as the style writes it. */
  form?: string;
}

export interface Casing {
  /** The house style's terms of several words. */
  phrases: PhraseBook<string[]>;
  /** The form of each word of a heading, for `Place.form`. Empty where the words keep their own case. */
  ofHeading(words: readonly Draft[], isSection: boolean): string[];
  /** The word with the capitals that it lacks. */
  ofWord(draft: Draft, lexeme: Lexeme, place: Place): string;
  /** The word with an abbreviation's dots, as the style writes them. */
  withDots(text: string, draft: Draft, lexeme: Lexeme): string;
}

export const UPPER: string = "\0upper";
const MINOR_WORD = /^(?:of|and|the|for|to|on|in|at|with|or)$/;
const LATIN = /^(?:[bt]\.i\.d|q\.[\w.-]+|p\.r\.n|p\.o|n\.p\.o|h\.s|[ap]\.m)$/;

/** "Ms." is one, and "MS" and "ms" are not. */
const isWrittenTitle = (text: string): boolean => /^[A-Z][a-z]/.test(text) && isTitle(lexemeOf(text).spoken);

function byLowerCase(...lists: readonly (readonly string[])[]): Map<string, string> {
  const map = new Map<string, string>();
  for (const forms of lists) for (const form of forms) map.set(form.toLowerCase(), form);
  return map;
}

/** Gives `word` the capitals of `form`, which may differ from it in a final dot or the kind of apostrophe. */
export function withCapitalsOf(word: string, form: string): string {
  let cased = "";
  for (let i = 0; i < word.length; i++) cased += form[i]?.toLowerCase() === word[i] ? form[i] : word[i];
  return cased;
}

export function createCasing(style: Style): Casing {
  const { house = {} } = style;
  const written = house.terms?.map(({ write }): string => write) ?? [];
  const terms = byLowerCase(style.terms ?? [], written);
  const headings = byLowerCase(
    style.headings ?? [],
    house.headings?.flatMap(({ name, subheadings = [] }) => [name, ...subheadings]) ?? [],
  );
  const plainWords = new Set(style.plainWords);

  function ownCase({ text, rows, row }: Draft, { spoken, isUnit }: Lexeme, { afterNumber, previous }: Place): string {
    const term = terms.get(spoken);
    if (afterNumber && isUnit && spoken.length > 2 && term?.toUpperCase() === term && spoken !== "french") return text;
    if (term !== undefined) return withCapitalsOf(text, term);
    if (!rows?.case) return text;
    let tag: Case = CASES[likeliest(rows.case, row, CASES.length)];
    // Reports that hide their names teach a model "Dr. ABC".
    if (tag === "UPPER" && spoken.length > 3 && isWrittenTitle(previous)) tag = "CAPITAL";
    if (tag === "UPPER" && plainWords.has(spoken)) {
      tag = rows.case[row * CASES.length + 1] > rows.case[row * CASES.length] ? "CAPITAL" : "LOWER";
    }
    return inCase(text, tag);
  }

  return {
    phrases: createPhraseBook(
      written
        .filter((term: string): boolean => term.includes(" "))
        .map((term: string) => [term, term.split(/\s+/)] as const),
    ),
    ofHeading(words, isSection) {
      const spoken = words.map(({ text }: Draft): string => lexemeOf(text).spoken);
      if (isSection && house.headingCase === "upper") return words.map((): string => UPPER);
      if (isSection && house.headingCase) {
        const isCapital = (word: string, i: number): boolean =>
          i === 0 || (house.headingCase === "title" && !MINOR_WORD.test(word));
        return spoken.map(
          (word: string, i: number): string => terms.get(word) ?? (isCapital(word, i) ? capitalize(word) : word),
        );
      }
      const known = headings.get(spoken.join(" "));
      if (known && known !== known.toLowerCase())
        return known === known.toUpperCase() ? words.map((): string => UPPER) : known.split(" ");
      let lead = 0;
      for (const [i, word] of words.entries()) {
        // An acronym is upper-case in any heading, so it says little about this one.
        const weight = plainWords.has(spoken[i]) ? 1 : 0.5;
        if (word.rows?.case && /\p{L}/u.test(word.text)) lead += weight * (caseProbability(word, "UPPER") - 0.5);
      }
      return lead > 0 ? words.map((): string => UPPER) : [];
    },
    ofWord(draft, lexeme, place) {
      const { opensSentence, afterNumber, form } = place;
      const { text } = draft;
      const { spoken, lower } = lexeme;
      const fixed = afterNumber ? lexeme.fixedAfterNumber : lexeme.fixed;
      if (fixed !== undefined) return text === lower ? fixed : text;
      // In capitals, the dot of `Ms.` would be read back as a full stop, so such words get only one.
      if (form === UPPER && !/^\p{Ll}+\p{Lu}/u.test(terms.get(spoken) ?? text)) {
        return text.endsWith(".") && !isDotted(spoken) ? capitalize(text) : upperCase(text);
      }
      // A grammar writes spelled letters in capitals, and only the lexicon knows pH and UTIs.
      if (text !== lower)
        return draft.spoken !== undefined && /^[A-Z]+$/.test(text) && /.[A-Z]/.test(terms.get(spoken) ?? "")
          ? (terms.get(spoken) as string)
          : text;
      const own = form && form !== UPPER ? withCapitalsOf(text, form) : ownCase(draft, lexeme, place);
      if (own !== text && text.endsWith(".") && !isDotted(spoken)) return capitalize(text);
      return opensSentence && own === text ? capitalize(text) : own;
    },
    withDots(text, draft, { spoken }) {
      const isOurs = draft.spoken !== undefined;
      if (isTitle(spoken) ? house.titleDot === false : house.latinDots === false && LATIN.test(spoken))
        return isOurs ? text.replaceAll(".", "") : text;
      if (text.endsWith(".") || draft.trail.startsWith(".")) return text;
      const needsDot = isTitle(spoken)
        ? /^[A-Z][a-z]/.test(text)
        : (isDotted(spoken) && !/\d$/.test(spoken)) || spoken === "etc";
      return needsDot ? `${text}.` : text;
    },
  };
}
