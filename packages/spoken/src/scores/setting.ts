import { isLetter } from "../grammars/letters.js";
import { cardinal, isNumeral, isScale, ordinal, type Words } from "../grammars/numerals.js";
import type { Habits } from "../habits.js";
import type { Said } from "../types.js";
import { type Closer, closerOf } from "./closer.js";
import { type Subject, subjectOf } from "./subject.js";

/** Words before a run that its scores may look at. */
export const BEHIND: number = 10;
const AHEAD = 8;

/** The words that a reading covers, and those around it. Neighbours are read when they are asked for. */
export interface Setting {
  words: Words;
  left: Left;
  right: Right;
  habits: Habits;
}

export interface Left {
  /** Nearest last, back to the start of the sentence. */
  before: Words;
  /** The word that it touches, or "" after a mark. */
  previous: string;
  subject(): Subject | undefined;
}

export interface Right {
  /** Up to any mark. */
  after: Words;
  next: string;
  closer(): Closer | undefined;
  /** A number follows with no word or mark between. */
  touches: boolean;
  /** A filler or a pause comes first. */
  hesitates: boolean;
  /** The closer of the numbers that follow. */
  farCloser(): Closer | undefined;
}

function once<T>(compute: () => T): () => T {
  let known: [T] | undefined;
  return (): T => {
    known ??= [compute()];
    return known[0];
  };
}

function formsFrom(said: readonly Said[], at: number, limit: number): string[] {
  const forms: string[] = [];
  for (let i = at; i < Math.min(limit, at + AHEAD) && (i === at || said[i].gap !== "mark"); i++)
    forms.push(said[i].form);
  return forms;
}

/** What lies before word `at`. No word from `limit` on is looked at. */
export function leftOf(said: readonly Said[], at: number, limit: number): Left {
  let from = at;
  while (from > Math.max(0, at - BEHIND) && said[from - 1].mark !== "PERIOD") from--;
  const before: string[] = [];
  for (let i = from; i < at; i++) before.push(said[i].form);
  return {
    before,
    previous: said[at].gap === "mark" ? "" : (before.at(-1) ?? ""),
    subject: once(() => subjectOf(before, formsFrom(said, at, limit))),
  };
}

/** Whether a number that ends in `last` could run on into these words. */
function mayRunOn(last: string, [next, second]: Words): boolean {
  if (next === "and") return isScale(last) && isNumeral(second);
  if (next === "point" || next === "oh" || next === "o") return isNumeral(second) || /^\d/.test(second ?? "");
  const isTens = (cardinal([last]) ?? 0) >= 20 && cardinal([last, "one"]) !== undefined && !isScale(last);
  return (isNumeral(next) && next !== "million") || (isTens && (ordinal([next ?? ""]) ?? 10) < 10);
}

/** What lies from word `at` on. */
export function rightOf(said: readonly Said[], at: number, limit: number): Right {
  const after = at < limit && said[at].gap !== "mark" ? formsFrom(said, at, limit) : [];
  const isInNumber = (word: string): boolean => isNumeral(word) || /^(?:and|to|or)$/.test(word);
  return {
    after,
    next: after[0] ?? "",
    closer: once(() => closerOf(after)),
    touches: after.length > 0 && mayRunOn(said[at - 1].form, after),
    hesitates: after.length > 0 && said[at].fillers !== undefined,
    farCloser: once(() =>
      closerOf(
        after.slice(
          Math.max(
            0,
            after.findIndex((word) => !isInNumber(word)),
          ),
        ),
      ),
    ),
  };
}

/** The words near a reading, with spelled letters also run together in twos, threes and fours: "o d" gives od. */
function nearby({ left, right }: Setting, back: number, on: number): string[] {
  const words = [
    ...left.before.slice(left.before.length - Math.min(back, left.before.length)),
    "",
    ...right.after.slice(0, on),
  ];
  return words.flatMap((word: string, i: number): string[] => {
    if (!isLetter(word) || !isLetter(words[i + 1])) return [word];
    const end = words.findIndex((other: string, k: number): boolean => k > i && !isLetter(other));
    const letters = words.slice(i, end < 0 ? undefined : end).join("");
    return [1, 2, 3, 4].map((size: number): string => letters.slice(0, size));
  });
}

/** Whether a word that matches stands within `back` words before the reading, or `on` words after it. */
export const isNear = (setting: Setting, cue: RegExp, back: number, on: number): boolean =>
  nearby(setting, back, on).some((word: string): boolean => cue.test(word));

/** Whether a unit follows, as opposed to a word that only says how often. */
export const hasUnit = ({ right }: Setting): boolean => !/^(?:frequency|vital|)$/.test(right.closer()?.kind ?? "");

/** The cost of a reading that its context rules out. */
export const NEVER: number = Number.POSITIVE_INFINITY;
