import { memoize } from "@medpunct/tagger";
import { DOTTED } from "../tables/acronyms.js";
import { listOf, setOf } from "../tables/lists.js";
import { PER, UNIT_NAMES } from "../tables/units.js";
import { amount, decade, dioptres, grade, hyphenated, item, span } from "./amounts.js";
import { CODE_WORDS, code, identifier } from "./codes.js";
import { COMMAND_PHRASES, command } from "./commands.js";
import { date, day, MONTHS, monthOf, rank, time } from "./dates.js";
import { dotted, letters, surname, title } from "./letters.js";
import { NOTATION_WORDS, notation } from "./notation.js";
import { isNumeral, ordinal, type Words } from "./numerals.js";
import { acuity, fraction, period, ratio, strengths, sum, suture } from "./ratios.js";
import { times, unit } from "./units.js";
import type { Parse, Parser } from "./values.js";

const NO_PARSES: Parse[] = [];

/** Words besides numerals that the phrase of a number may hold. */
const IN_NUMBERS = setOf(`a o to or and the of dash hyphen in on over out slash stroke by per cent percent half quarter
  quarters thirds fourths eighths number minus plus equal equals double triple treble colon twos two's seconds twelfths
  twelves sevens sevenths`);

const mayBeInNumber = memoize(
  (word: string): boolean =>
    isNumeral(word) ||
    IN_NUMBERS.has(word) ||
    /[\d-]/.test(word) ||
    monthOf(word) !== undefined ||
    ordinal([word]) !== undefined,
);

/** The parsers that could read these words. Most phrases are for few of them, and asking the rest is most of the cost. */
function parsersFor(words: Words): Parser[] {
  const numerals = words.filter((word: string): boolean => isNumeral(word) || word === "o").length;
  const isOfNumbers = words.every(mayBeInNumber);
  const isUnlinked =
    numerals > 1 &&
    words.every(
      (word) => isNumeral(word) || /^(?:o|and|slash|dash|stroke|colon|double|triple|treble|hyphen)$/.test(word),
    );
  return [
    ...(isOfNumbers ? [amount, rank, suture, item] : []),
    ...(isOfNumbers && words.length > 1 ? [dioptres, span, hyphenated, ratio, fraction, acuity, period, sum, day] : []),
    ...(isUnlinked ? [strengths, time, date, identifier] : []),
    ...(numerals > 0 ? [grade, decade, code] : []),
    ...(words.length < 9 ? [notation] : []),
    ...(words.some(isNumeral) ? [] : [unit, times, letters, dotted, title, surname]),
    ...(isNumeral(words[0]) ? [] : [command]),
  ];
}

/** Every parse of a phrase, whose words are parted by single spaces. No digit is written anywhere else. */
export const parsesOf: (phrase: string) => readonly Parse[] = memoize((phrase: string): Parse[] => {
  const words = phrase.split(" ");
  const parses: Parse[] = [];
  for (const parse of parsersFor(words)) parses.push(...parse(words));
  return parses.length > 0 ? parses : NO_PARSES;
});

const openings = (phrases: Iterable<string>): string[] =>
  [...phrases].flatMap((phrase: string): string[] => phrase.split(" ").slice(0, -1));

const INNER_WORDS = new Set([
  ...[...UNIT_NAMES.keys(), ...PER.keys()].flatMap(listOf),
  ...openings(COMMAND_PHRASES.keys()),
  ...MONTHS.map((month: string): string => month.toLowerCase()),
  ...CODE_WORDS,
  ...NOTATION_WORDS,
  ...listOf(`to or and the dash hyphen in on over out of slash stroke by times per cent percent half quarter quarters number
    minus plus equal equals double triple treble through colon mc mac mg mcg ml mmol meq ng`),
]);

/** Words that only link the parts of a span. */
const NEVER_FIRST = setOf("to or and the in on over out of per cent through stroke equal equals");

/** Whether a span of several words could open with this one. */
export const mayOpen = (word: string): boolean => mayGoOn(word) && !NEVER_FIRST.has(word);

/** Whether a span could go on past this word. */
export const mayGoOn: (word: string) => boolean = memoize(
  (word: string): boolean =>
    word.length === 1 ||
    INNER_WORDS.has(word) ||
    DOTTED.has(word) ||
    isNumeral(word) ||
    ordinal([word]) !== undefined ||
    /^\d+(?:st|nd|rd|th)$/.test(word),
);
