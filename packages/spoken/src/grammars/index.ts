import { CODE_WORDS, code } from "./codes.js";
import { COMMAND_PHRASES, commandOf } from "./commands.js";
import { date, day, rank, time } from "./dates.js";
import { dotted, filler, letters, surname, title } from "./letters.js";
import { MEASURE_WORDS, number, range, ratio, suture, times, unit } from "./measures.js";
import { cardinal, type Grammar, isDigits, isNumeral, ordinal } from "./numerals.js";

const NUMERIC = { number, range, ratio, suture, code, time, date, day, rank };

/** Each class of span, with the grammar that writes it. No digit is written anywhere else. */
export const GRAMMARS = {
  word: (words) => (words.length === 1 ? words[0] : undefined),
  ...NUMERIC,
  unit,
  times,
  letters,
  dotted,
  title,
  surname,
  filler,
  command: (words) => commandOf(words.join(" ")) && "",
  /** The number of a list's item: "number two", or just "two". */
  item: (words) => {
    const rest = words.slice(words[0] === "number" ? 1 : 0);
    return rest.length === 1 && /^\d\d?$/.test(rest[0]) ? rest[0] : cardinal(rest, 100)?.toString();
  },
} satisfies Record<string, Grammar>;

export type SpanClass = keyof typeof GRAMMARS;
export const CLASSES = Object.keys(GRAMMARS) as readonly SpanClass[];

/** How a word meets the one before it: it opens a span, goes on with one, or opens one after a hyphen. */
export const LINKS = ["opens", "inside", "hyphen"] as const;
export type Link = (typeof LINKS)[number];

export const isNumeric = (kind: string): boolean => kind in NUMERIC;

const INNER_WORDS = new Set([
  ...MEASURE_WORDS,
  ...CODE_WORDS,
  "mc",
  "mac",
  "through",
  "hyphen",
  ...[...COMMAND_PHRASES.keys()].flatMap((phrase: string) => phrase.split(" ").slice(0, -1)),
]);

/** Whether a span could go on past this word. */
export const mayGoOn = (word: string): boolean =>
  word.length === 1 || INNER_WORDS.has(word) || isNumeral(word) || isDigits(word) || ordinal([word]) !== undefined;
