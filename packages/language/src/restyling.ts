import type { HouseStyle } from "@medpunct/model";
import type { ReportWord } from "@medpunct/report";
import { memoize } from "@medpunct/tagger";
import type { Draft } from "./draft.js";
import { namesOf } from "./headings.js";
import type { WordTest } from "./language.js";
import type { Lexeme, Lexicon } from "./lexicon.js";
import { wordsOfPhrase } from "./phrase-book.js";
import { NO_COMMA } from "./steps/mark-rules.js";

/** Where a setting can make a difference: at a kind of word, in a kind of place, or at both together. */
interface Bearing {
  word?(lexeme: Lexeme): boolean;
  place?(words: readonly ReportWord[], i: number): boolean;
}

const NOWHERE: Bearing = { word: () => false };
const AT_ABBREVIATIONS: Bearing = { word: ({ dotRule }) => dotRule !== undefined };
const AT_LABELS: Bearing = { place: (words, i) => words[i].heading === true || words[i].mark === "COLON" };
const AT_END_OF_SERIES: Bearing = {
  word: ({ is }) => is.conjunction,
  place: (words, i) => words.slice(Math.max(0, i - NO_COMMA), i).some(({ mark }): boolean => mark === "COMMA"),
};

function atFirstWords(lexemeOf: Lexicon, phrases: readonly string[]): Bearing {
  const first = new Set(phrases.map((phrase: string): string => wordsOfPhrase(lexemeOf, phrase)[0]));
  return { word: ({ spoken, elided }) => first.has(spoken) || first.has(spoken.slice(elided)) };
}

/** A setting that is not named here may bear on any word. */
function bearingsOf(lexemeOf: Lexicon, styles: readonly HouseStyle[]): Partial<Record<keyof HouseStyle, Bearing>> {
  return {
    terms: atFirstWords(
      lexemeOf,
      styles.flatMap(({ terms = [] }) => terms.map(({ write }): string => write)),
    ),
    headings: atFirstWords(lexemeOf, styles.flatMap(namesOf)),
    headingCase: AT_LABELS,
    headingColon: AT_LABELS,
    titleDot: AT_ABBREVIATIONS,
    latinDots: AT_ABBREVIATIONS,
    serialComma: AT_END_OF_SERIES,
    dateOrder: NOWHERE,
    numerals: NOWHERE,
    normals: NOWHERE,
  };
}

/** A list or a table with nothing in it is as good as none. */
const fingerprint = (setting: unknown): string | undefined =>
  JSON.stringify(setting)?.replace(/^(?:\[\]|\{\})$/, "") || undefined;

/** Makes the test for a word at which two house styles may part ways, in its own decisions or those of the word before. */
export function differenceOf(lexemeOf: Lexicon, one: HouseStyle, other: HouseStyle): WordTest {
  const table = bearingsOf(lexemeOf, [one, other]);
  const bearings = (Object.keys({ ...one, ...other }) as (keyof HouseStyle)[])
    .filter((setting): boolean => fingerprint(one[setting]) !== fingerprint(other[setting]))
    .map((setting): Bearing => table[setting] ?? {});
  const bearingOn = memoize((text: string): Bearing[] => bearings.filter(({ word }) => word?.(lexemeOf(text)) ?? true));
  return (drafts: readonly Draft[], words: readonly ReportWord[], i: number): boolean => {
    for (const { place } of bearingOn(drafts[i].text)) if (place?.(words, i) ?? true) return true;
    return false;
  };
}
