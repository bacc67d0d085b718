import { isQuantity, isUnit, numberValue, UNITS } from "@medpunct/normalize";
import { cardinal, dayOfMonth, decimal, inHalves } from "./cardinals.js";
import { isFiller } from "./lexemes.js";

/** `count` words become `text`. With no text, they stay as they are. */
export interface Rewrite {
  count: number;
  text?: string;
}

const MONTH = /^(?:january|february|march|april|may|june|july|august|september|october|november|december)$/;
/** A number before one of these may be a count that follows a dose, or a dose that follows a count. */
const COUNTED =
  /^(?:times?|tablets?|tabs?|capsules?|caps?|pills?|puffs?|drops?|sprays?|patch(?:es)?|doses?|vials?|injections?|bags?)$/;
const DURATION = /^(?:seconds?|minutes?|hours?|days?|weeks?|months?|years?)$/;
const DETERMINER = /^(?:this|that|the|a|some|any|which|what|no|each|every|trigger|pressure)$/;
/** "IU" is easily misread as "IV", and "gray" is also a colour, so those two stay as they were said. */
const UNIT_NAMES = new Map(
  UNITS.filter(({ symbol }) => symbol !== "IU" && symbol !== "Gy").flatMap(({ symbol, names }) =>
    names.map((name: string): [string, string] => [name, symbol]),
  ),
);

const isNumeral = (word = ""): boolean => numberValue(word) !== undefined;

/** The end of the run of number words that starts at `from`. Fillers and digits inside it make it unreadable, not two runs. */
function runEnd(words: readonly string[], from: number): number {
  let end = from;
  for (let i = from; i < words.length; i++) {
    const word = words[i];
    if (isQuantity(word)) end = i + 1;
    else if (
      word === "a"
        ? !/^(?:hundred|thousand)$/.test(words[i + 1])
        : word === "and"
          ? !/^(?:hundred|thousand)$/.test(words[i - 1])
          : !(word === "point" || word === "oh" || (i > from && isFiller(word)))
    )
      break;
  }
  return end;
}

function unitAt(words: readonly string[], at: number): Required<Rewrite> | undefined {
  for (const count of [3, 1]) {
    const text = UNIT_NAMES.get(words.slice(at, at + count).join(" "));
    if (text === undefined || at + count > words.length) continue;
    const per = words[at + count] === "per" ? unitAt(words, at + count + 1) : undefined;
    return per ? { count: count + 1 + per.count, text: `${text}/${per.text}` } : { count, text };
  }
  return undefined;
}

function pressure(words: readonly string[], from: number, end: number): Rewrite[] | undefined {
  if (words[end] !== "over") return undefined;
  const stop = runEnd(words, end + 1);
  const [high = 0, low = 0] = [words.slice(from, end), words.slice(end + 1, stop)].map(
    (run) => cardinal(run) ?? inHalves(run),
  );
  const unit = unitAt(words, stop);
  // "Five hundred over thirty minutes" is an infusion.
  const isRate =
    DURATION.test(words[stop] ?? "") || (isUnit(words[stop] ?? "") && unit?.text !== "mmHg" && words[stop] !== "mmhg");
  if (high < 50 || high > 300 || low < 20 || low >= high || isRate) return undefined;
  return [{ count: stop - from, text: `${high}/${low}` }, ...(unit ? [unit] : [])];
}

function time(words: readonly string[], from: number, end: number): Rewrite[] | undefined {
  const spelled = /^[ap]$/.test(words[end] ?? "") && words[end + 1] === "m";
  if (!spelled && !/^(?:[ap]\.?m|o'clock)$/.test(words[end] ?? "")) return undefined;
  const value = end - from === 1 ? 100 * (numberValue(words[from]) ?? 0) : (inHalves(words.slice(from, end)) ?? 0);
  if (value < 100 || value >= 1300 || value % 100 >= 60) return undefined;
  const text = end - from === 1 ? `${value / 100}` : String(value).replace(/\d\d$/, ":$&");
  return [{ count: end - from, text }, ...(spelled ? [{ count: 2, text: `${words[end]}.m.` }] : [])];
}

function yearAt(words: readonly string[], from: number): Rewrite | undefined {
  const end = runEnd(words, from);
  const year = cardinal(words.slice(from, end)) ?? inHalves(words.slice(from, end)) ?? 0;
  const next = words[end] ?? "";
  return year >= 1900 && year < 2100 && !isUnit(next) && !COUNTED.test(next)
    ? { count: end - from, text: `${year}` }
    : undefined;
}

/** A day, a year or both, after a month. */
function date(words: readonly string[], from: number): Rewrite[] | undefined {
  for (const count of [2, 1]) {
    const run = words.slice(from, from + count);
    const year = yearAt(words, from + count);
    const day =
      run.length < count ? undefined : (dayOfMonth(run) ?? (year && !yearAt(words, from) ? cardinal(run) : undefined));
    // "May" is mostly a verb: "he may first need".
    if (
      day &&
      day <= 31 &&
      (year || words[from - 1] !== "may" || /^(?:on|of|since|until|from)$/.test(words[from - 2]))
    ) {
      return [{ count, text: `${day}` }, ...(year ? [year] : [])];
    }
  }
  const year = yearAt(words, from);
  return year && [year];
}

/** Whether another reading of a number of several words would give another dose. */
function isAmbiguous(words: readonly string[], from: number, end: number): boolean {
  const run = words.slice(from, end);
  const [before, next] = [words[from - 1] ?? "", words[end] ?? ""];
  const point = run.indexOf("point");
  if (dayOfMonth([next]) !== undefined) return true; // twenty first, thirty second
  if (run.length === 1) return false;
  if (COUNTED.test(next)) return true; // twenty | three times a day
  if (isUnit(next) && COUNTED.test(words[end + 1] ?? "") && words[end + 1] !== "times") return true; // two | hundred milligram tablets
  if (point === 0) return DETERMINER.test(before); // at this point | five milligrams
  if (point === 1 && run[0] === "one" && before === "at") return true; // at one point | five milligrams
  return before === "between" && run.includes("and");
}

function quantity(words: readonly string[], from: number, end: number): Rewrite[] | undefined {
  const run = words.slice(from, end);
  const count = run.length;
  const unit = unitAt(words, end);
  const whole = cardinal(run);
  const isDigits = count === 1 && /\d/.test(run[0]);
  const text = isDigits
    ? run[0]
    : whole !== undefined && whole >= 10_000
      ? whole.toLocaleString("en-US")
      : (whole?.toString() ?? decimal(run));
  if (text === undefined || isAmbiguous(words, from, end)) return undefined;
  if (unit?.text === "%") return [{ count: count + 1, text: `${text}%` }];
  if (/^(?:year|month|week|day)$/.test(words[end] ?? "") && words[end + 1] === "old") {
    return [{ count: count + 2, text: `${text}-${words[end]}-old` }];
  }
  const opensRange = /^(?:to|or)$/.test(words[end] ?? "") && isNumeral(words[end + 1]);
  const isMeasured = isUnit(words[opensRange ? runEnd(words, end + 1) : end] ?? "");
  // Small counts read best as words, and "one" is often a pronoun.
  if (!isMeasured && ((whole !== undefined && whole < 10 && words[from - 1] !== "number") || run[0] === "point"))
    return undefined;
  return [{ count, text: isDigits ? undefined : text }, ...(unit ? [unit] : [])];
}

/** How to write the words from `from` on. `words` are spoken forms, with no mark or break among them. */
export function rewriteAt(words: readonly string[], from: number): Rewrite[] {
  const before = words[from - 1] ?? "";
  const dated = MONTH.test(before) ? date(words, from) : undefined;
  if (dated) return dated;
  const end = runEnd(words, from);
  if (end === from) return [{ count: 1 }];
  const year = /^(?:in|since)$/.test(before) ? yearAt(words, from) : undefined;
  return (
    (year && [year]) ??
    pressure(words, from, end) ??
    time(words, from, end) ??
    quantity(words, from, end) ?? [{ count: end - from }]
  );
}

/** Whether a word can be part of a number phrase, so that a phrase cannot be read until a later word has come. */
export function mayBeInPhrase(word: string): boolean {
  return (
    isQuantity(word) ||
    isUnit(word) ||
    isFiller(word) ||
    dayOfMonth([word]) !== undefined ||
    /^(?:a|p|m|and|point|oh|over|to|or|per|of|mercury|year|month|week|day)$/.test(word)
  );
}
