import type { SpanClass } from "./classes.js";
import type { Command } from "./commands.js";
import type { Numeral, Words } from "./numerals.js";

/** What a stretch of words means. Later steps ask this, and never read what was written for it. */
export type Value =
  | { type: "word" }
  /** One number. `sign` and `suffix` touch it: -2, #11, 48%, 2+. */
  | { type: "amount"; numeral: Numeral; sign?: string; suffix?: string }
  | { type: "range"; low: Numeral; high: Numeral; sharesScale?: boolean; suffix?: string }
  | { type: "change"; from: Numeral; to: Numeral; suffix?: string }
  /** Two numbers with a word said between them: a pressure, a score, a dilution. */
  | { type: "ratio"; top: Numeral; bottom: Numeral; link: string }
  /** The strengths of a combined drug, said with nothing between them. */
  | { type: "strengths"; parts: readonly Numeral[] }
  | { type: "sum"; parts: readonly number[] }
  | { type: "fraction"; top: number; bottom: number }
  /** British shorthand for weeks, months and days: 2/52. */
  | { type: "period"; count: number; of: number; isPlain: boolean }
  | { type: "acuity"; distance: number; line: number }
  | { type: "dioptres"; amount: number }
  | { type: "suture"; size: number }
  | { type: "time"; hour: number; minute: number }
  | { type: "date"; fields: readonly number[]; year: number }
  | { type: "day"; day: number; month: string; isOrdinal: boolean }
  | { type: "rank"; rank: number }
  | { type: "identifier"; digits: string; isDigitByDigit: boolean; isPhone?: boolean }
  /** Letters with digits. `pattern` names a family whose form is fixed. */
  | {
      type: "code";
      letters: string;
      numbers: readonly string[];
      pattern?: "levels" | "stage" | "interval" | "births" | "diagnosis" | "coma";
    }
  /** A number with its subdivision: 4C. */
  | { type: "grade"; grade: number; letter: string; part?: number }
  | { type: "notation"; name: string }
  | { type: "item"; number: number; isNamed: boolean }
  | { type: "unit"; symbol: string; per: readonly string[] }
  | { type: "times" }
  | { type: "letters"; letters: string }
  | { type: "title" }
  | { type: "surname" }
  | { type: "command"; command: Command };

export type ValueOf<Type extends Value["type"]> = Extract<Value, { type: Type }>;

/** Words that are written as one. */
export interface Piece {
  size: number;
  kind: SpanClass;
  /** Without it, the word stays as it came. */
  text?: string;
}

/** One way to understand all of some words, whatever stands around them. */
export interface Parse {
  value: Value;
  pieces: readonly Piece[];
}

export type Parser = (words: Words) => Parse[];

export const KEPT: Piece = { size: 1, kind: "word" };

/** The parse that writes all of the words as one. */
export const whole = (words: Words, kind: SpanClass, text: string, value: Value): Parse => ({
  value,
  pieces: [{ size: words.length, kind, text }],
});

/** The numbers that a reader would take from a value. Two readings mean the same if these are the same. */
export function numbersOf(value: Value): (string | number)[] {
  switch (value.type) {
    case "amount":
      return [value.numeral.amount];
    case "range":
      return [value.low.amount, value.high.amount];
    case "change":
      return [value.from.amount, value.to.amount];
    case "ratio":
      return [value.top.amount, value.bottom.amount];
    case "strengths":
      return [value.parts.map(({ amount }): number => amount).join("/")];
    case "sum":
      return [...value.parts];
    case "fraction":
      return [value.top, value.bottom];
    case "period":
      return [`${value.count}/${value.of}`];
    case "acuity":
      return [`${value.distance}/${value.line}`];
    case "dioptres":
      return [value.amount];
    case "suture":
      return value.size > 0 ? [value.size, 0] : [0];
    case "time":
      return [value.minute > 0 ? `${value.hour}:${value.minute}` : 100 * value.hour];
    case "date":
      return [[...value.fields, value.year].join("/")];
    case "day":
      return [value.day];
    case "rank":
      return [value.rank];
    case "identifier":
      return [value.digits];
    case "code":
      return value.numbers.map(Number);
    case "grade":
      return value.part ? [value.grade, value.part] : [value.grade];
    case "notation":
      return value.name.match(/\d+(?:\.\d+)?/g) ?? [];
    case "item":
      return [value.number];
    default:
      return [];
  }
}
