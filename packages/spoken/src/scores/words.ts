import { isLetter } from "../grammars/letters.js";
import { digitString, isNumeral, isScale, numeralOf, ordinal } from "../grammars/numerals.js";
import type { ValueOf } from "../grammars/values.js";
import { LETTERED } from "../tables/acronyms.js";
import { GRAMMATICAL } from "../tables/alternatives.js";
import { MEASURES } from "../tables/measures.js";
import { UNIT_KINDS, UNIT_NAMES } from "../tables/units.js";
import { DETERMINER } from "./names.js";
import { isNear, NEVER, type Setting } from "./setting.js";

const OF_RADIATION = /^(?:fractions?|radi\w+|dose|boost|total|sbrt|imrt|xrt|received|delivered|prescribed|treated)$/;
/** Letters whose names open with a vowel, so that "an" would stand before them. */
const VOWEL_SOUND = /^[aefhilmnorsx]$/;
const VERB =
  /^(?:\w+ed|am|have|had|will|would|shall|should|can|could|do|did|think|feel|felt|see|saw|told|gave|spoke|also|then|recommend|suspect|believe|was)$/;
/** Finite, so that every run has a path. */
const LAST_RESORT = 20;
const LINK_COSTS = new Map(Object.entries({ to: 2.5, over: 2, out: 0.7, plus: 1, dash: 1, slash: 1 }));

function letterCost(letter: string, { left, right }: Setting): number {
  const { previous, before } = left;
  const isUnit = /^[gl]$/.test(letter) && isNumeral(previous);
  const isPronoun = letter === "i" && VERB.test(right.next);
  const isAlone =
    (MEASURES.has(letter) && !isLetter(previous) && !isLetter(right.next)) || (letter === "x" && !isLetter(right.next));
  if (isPronoun) return isLetter(previous) ? -0.5 : 0;
  if (LETTERED.has(previous) || isUnit || isAlone) return 0.3;
  if (LETTERED.has(before.findLast((word: string): boolean => !isLetter(word) && word !== "and") ?? "")) return 0.6;
  if (letter === "a") return (DETERMINER.test(previous) && previous !== "a") || VOWEL_SOUND.test(right.next) ? 3 : 0.3;
  if (/^[a-z](?:'s)?$/.test(right.next) || (isLetter(previous) && previous !== "a")) return 3.2;
  return letter === "i" ? 0.3 : 2;
}

function pointCost({ left, right }: Setting): number {
  if (!isNumeral(right.next) && !/^(?:o$|\d)/.test(right.next)) return 0;
  if (left.previous === "one" && left.before.at(-2) === "at") return 1.5;
  return /^(?:this|that|the|some|any|which|what|trigger|end|time|no|each)$/.test(left.previous) ? 0 : 5;
}

/** The cost of leaving a word as it is. A number word is never left: it is an amount, whose style may be a word. */
export function wordCost(setting: Setting): number {
  const { words, left, right } = setting;
  const [word] = words;
  if (isLetter(word)) return letterCost(word, setting);
  if (word === "point") return pointCost(setting);
  const sides = Number(isNumeral(left.previous)) + Number(isNumeral(word === "out" ? right.after[1] : right.next));
  // "Triple two eight" repeats a digit.
  if (/^(?:double|triple|treble)$/.test(word)) return digitString(right.after.slice(0, 3))?.length === 3 ? 3 : 0;
  if (word === "oh") return sides > 0 ? 3 : 0;
  if (isScale(word))
    return word === "million"
      ? isNumeral(right.next)
        ? 4
        : left.before.at(-2) === "point"
          ? 0
          : 0.5
      : sides > 0
        ? 7
        : 1;
  if (isNumeral(word) ? numeralOf(words) : ordinal(words)) return LAST_RESORT;
  if (word === "and" && isNumeral(left.previous) && /^(?:a|one) (?:half|quarter)\b/.test(right.after.join(" ")))
    return 4;
  return sides === 2 ? (LINK_COSTS.get(word) ?? 0) : 0;
}

export function unitCost({ symbol, per }: ValueOf<"unit">, setting: Setting): number {
  const { words, left } = setting;
  const isCounted = isNumeral(left.previous) || /^(?:half|quarter|quarters)$/.test(left.previous);
  // "Gray" is also a colour.
  if (words[0] === "gray" && !(isCounted && isNear(setting, OF_RADIATION, 6, 4))) return NEVER;
  const isSpelled = isLetter(words[0]);
  if (!isCounted) return isSpelled || per.length > 0 || !UNIT_NAMES.has(words.join(" ")) ? NEVER : -0.5;
  const ofRates = per.reduce((sum: number, name: string) => sum + (/^(?:day|week|dose)$/.test(name) ? 0.3 : -2), 0);
  return (isSpelled ? -0.5 : -2) + ofRates - (symbol.length > 2 ? 0.3 * words.length : 0);
}

/** A title stands before a name, and never before a word of grammar: "she misses a dose". */
export function titleCost({ right }: Setting): number {
  const isInitial = isLetter(right.next) && right.next !== "a";
  return !right.next ||
    isNumeral(right.next) ||
    (GRAMMATICAL.has(right.next) && !isInitial && !/^(?:may|will|he)$/.test(right.next))
    ? 5
    : 0;
}

export function timesCost({ words, left, right }: Setting): number {
  if (!isNumeral(right.next)) return NEVER;
  const isMeasured =
    isNumeral(left.previous) || UNIT_KINDS.get(UNIT_NAMES.get(left.previous) ?? left.previous) === "size";
  if (words[0] === "by") return isMeasured ? -2 : NEVER;
  return /^(?:two|three|four|five|six|many|several|few|multiple|at|all)$/.test(left.previous) ? 1 : -1;
}
