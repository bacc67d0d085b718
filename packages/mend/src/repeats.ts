import type { Draft } from "@medpunct/language";
import { stakeOf } from "@medpunct/terms";
import { type Ahead, type Finder, RECALL } from "./removing.js";

/** Twice running, these are never content. */
const GRAMMATICAL =
  /^(?:the|a|an|and|or|but|of|he|she|we|they|i|is|are|was|were|has|have|with|his|their|will|this|there|patient)$/;
/** These are rightly said twice: "had had", "very very", "colon colon", "plus plus". */
const SAID_TWICE =
  /^(?:had|that|very|so|really|many|much|long|her|it|you|do|in|on|bye|yes|plus|minus|normal|positive|present|double|oh|period|colon|comma|dot|dash|new|next|line|paragraph|[b-hj-z])$/;
const DANGLING = /^(?:the|an|and|or|of|to|with|from|his|their)$/;
/** With a number, these make a phrase that rightly recurs: "2 by 2 by 2". */
const JOINS_NUMBERS = /^(?:by|x|times|over|to|and|or|of|slash|plus|point|then|comma)$/;
/** With a number, a shorter phrase may be a second dose or the other side's finding. */
const SHORTEST_WITH_NUMBER = 4;

const keyOf = ({ token, text }: Draft): string => token?.text ?? text;
const isNumber = (key: string): boolean => stakeOf(key) === "number";

/** How many whole copies of the last `length` kept words come next, up to `most`. Undefined until that is known. */
function countCopies({ words, at, atEnd, kept }: Ahead, length: number, most: number): number | undefined {
  for (let i = 0; i < most * length; i++) {
    if (at + i === words.length) return atEnd ? Math.floor(i / length) : undefined;
    if (keyOf(words[at + i]) !== keyOf(kept[kept.length - length + (i % length)])) return Math.floor(i / length);
  }
  return most;
}

/** Whether a phrase may come any number of times: digits, spelt letters, sizes, commands. */
function mayRecur(keys: readonly string[]): boolean {
  if (
    keys.includes("") ||
    keys.every((key) => isNumber(key) || (/^(?:[a-z]|oh|plus|dot|new|line|paragraph)$/.test(key) && key !== "i"))
  )
    return true;
  return keys.length < 6 && keys.some(isNumber) && keys.some((key: string): boolean => JOINS_NUMBERS.test(key));
}

/** Whether just two copies are a slip, and no heading before its text or sentence that starts as the last one ended. */
function isSlip(first: readonly Draft[], second: readonly Draft[], before: Draft | undefined): boolean {
  const [keys, between, end] = [first.map(keyOf), first[first.length - 1], second[second.length - 1]];
  if (second[0].boundary || second[0].lead || first[0].text.slice(1) !== second[0].text.slice(1)) return false;
  if (keys.some(isNumber) && keys.length < SHORTEST_WITH_NUMBER) return false;
  // The end of a sentence, echoed as a sentence of its own.
  const isEcho = between.mark === "PERIOD" && end.mark === "PERIOD";
  // No sentence ends like this, so the speaker broke off and began again.
  if (between.trail === "." && DANGLING.test(keys[keys.length - 1])) return true;
  if (keys.length === 1) {
    if (keys[0] === "a" && between.text !== end.text) return false;
    if (GRAMMATICAL.test(keys[0])) return /^,?$/.test(between.trail);
    const isName = /^\p{Lu}/u.test(end.text) && /^\p{Lu}/u.test(between.text) && before?.mark === "NONE";
    return (between.trail === "" || isEcho) && !SAID_TWICE.test(keys[0]) && !stakeOf(keys[0]) && !isName;
  }
  if (/^,?$/.test(between.trail)) return first.every(({ mark }): boolean => mark === "NONE" || mark === "COMMA");
  return isEcho;
}

/** Finds a word or a phrase that comes again at once: twice by a slip, or on and on in a loop. */
export const findRepeat: Finder = (ahead) => {
  const { words, at, kept, lastRemoved } = ahead;
  const key = keyOf(words[at]);
  for (let length = 1; length <= Math.min(RECALL - 1, kept.length); length++) {
    if (keyOf(kept[kept.length - length]) !== key) continue;
    const copies = countCopies(ahead, length, 1);
    if (copies === undefined) return "wait";
    const first = copies === 0 ? [] : kept.slice(-length);
    if (copies === 0 || mayRecur(first.map(keyOf))) continue;
    const isListed = !first.every((word: Draft): boolean => GRAMMATICAL.test(keyOf(word)));
    if (lastRemoved === length || isSlip(first, words.slice(at, at + length), kept.at(-length - 1)))
      return { length, reason: "repeat", isListed };
    // A checklist may give one answer three times running.
    const loop = length === 1 ? 3 : 2;
    const more = countCopies(ahead, length, loop);
    if (more === undefined) return "wait";
    if (more === loop) return { length, reason: "repeat", isListed };
  }
  return undefined;
};
