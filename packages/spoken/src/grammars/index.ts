import { memoize } from "@medpunct/tagger";
import { DOTTED } from "../tables/acronyms.js";
import { listOf, setOf } from "../tables/lists.js";
import { PER, UNIT_NAMES } from "../tables/units.js";
import { amount, dioptres, grade, hyphenated, item, span } from "./amounts.js";
import { CODE_WORDS, code, identifier } from "./codes.js";
import { COMMAND_PHRASES, command } from "./commands.js";
import { date, day, MONTHS, rank, time } from "./dates.js";
import { dotted, letters, surname, title } from "./letters.js";
import { NOTATION_WORDS, notation } from "./notation.js";
import { isNumeral, ordinal } from "./numerals.js";
import { acuity, fraction, period, ratio, strengths, sum, suture } from "./ratios.js";
import { times, unit } from "./units.js";
import type { Parse, Parser } from "./values.js";

const OF_NUMBERS = [amount, dioptres, span, hyphenated, ratio, fraction, strengths, acuity, period, sum, suture];
const OF_LABELS = [grade, item, time, date, day, rank, identifier];
const OF_WORDS = [notation, code, unit, times, letters, dotted, title, surname, command];

/** Every parse of a phrase, whose words are parted by single spaces. No digit is written anywhere else. */
export const parsesOf: (phrase: string) => readonly Parse[] = memoize((phrase: string): Parse[] => {
  const words = phrase.split(" ");
  return [...OF_NUMBERS, ...OF_LABELS, ...OF_WORDS].flatMap((parse: Parser): Parse[] => parse(words));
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
