import { cardinal, isScale, type Numeral, type Words } from "./grammars/numerals.js";
import type { Value, ValueOf } from "./grammars/values.js";
import { mayMeasure } from "./scores/amounts.js";
import type { Setting } from "./scores/setting.js";
import { MEASURES, type Measure, YEAR } from "./tables/measures.js";

/** Words after which a date is expected, even where a measure is named before them: "INR on". */
const BEFORE_A_DATE = /^(?:on|from|of|in|last|to|by|the)$/;
const OF_WEIGHT = /^(?:kg|pounds?|lbs?|ounces|oz|stone)$/;

const decimalsOf = ({ digits }: Numeral): number => digits.split(".")[1]?.length ?? 0;

function measureOf({ left }: Setting): Measure | undefined {
  const measure = left.subject()?.measure;
  return measure === YEAR ? undefined : measure;
}

/** "Two hundred sixty thousand seven": so large a count is seldom exact. */
function hasStrayEnd({ amount }: Numeral, words: Words): boolean {
  const end = amount % 100;
  return end > 0 && (amount > 10_000 || (amount > 3000 && end < 13 && isScale(words[words.length - 2])));
}

/** More decimals than such a value has: a haemoglobin of 12.75, an age of 2.53. */
function isTooExact(numeral: Numeral, setting: Setting): boolean {
  const decimals = decimalsOf(numeral);
  if (decimals < 2) return false;
  const isOfTime = /^(?:age|duration|since|times)$/.test(setting.right.closer()?.kind ?? "");
  return decimals > 3 || isOfTime || (numeral.amount >= 10 && measureOf(setting) !== undefined);
}

/** The name before it and the unit after it do not go together, so each may have a part of it. */
function isClaimedTwice(setting: Setting): boolean {
  const [measure, closer] = [measureOf(setting), setting.right.closer()];
  if (!measure || !closer || closer.kind === "frequency") return false;
  if (OF_WEIGHT.test(closer.unit)) return measure !== MEASURES.get("weight");
  return !mayMeasure(measure, closer) && !(closer.kind === "dose" && measure.units.includes("given"));
}

function amountMayBeTwo({ numeral, suffix, sign }: ValueOf<"amount">, setting: Setting): boolean {
  const { words, left, right } = setting;
  const size = words.length - Number(sign !== undefined) - Number(suffix !== undefined);
  if (numeral.manner === "written" || size < 2) return false;
  // Reflexes and pulses are graded up to 4+.
  if (suffix === "+" && !right.closer() && (cardinal(words.slice(-2, -1)) ?? 5) <= 4) return true;
  // "Oriented times four, twenty five milligrams".
  if (numeral.manner === "halves" && /^(?:times|x)$/.test(left.previous)) return true;
  return hasStrayEnd(numeral, words) || isTooExact(numeral, setting) || isClaimedTwice(setting);
}

/** "Twenty, five over five": the last word above the line would make a grade of its own. */
function endsInGrade({ top, bottom }: ValueOf<"ratio">): boolean {
  const isScaleOfGrades = [4, 5, 6, 10].includes(bottom.amount);
  const last = Number(top.digits.at(-1));
  const isOdd = top.amount > 2 * bottom.amount || decimalsOf(top) > 1;
  return top.manner !== "written" && isScaleOfGrades && isOdd && last > 0 && last <= bottom.amount;
}

/**
 * Whether a value may be two that were said with nothing between them, one ending a sentence and the other opening the
 * next. Tables cannot always part them, but the whole has a shape that a single value seldom has.
 */
export function mayBeTwo(value: Value, setting: Setting): boolean {
  const { words, left, right } = setting;
  if (words.length < 2) return false;
  switch (value.type) {
    case "amount":
      return amountMayBeTwo(value, setting);
    case "ratio":
      return endsInGrade(value);
    case "identifier":
      // Only a preposition announces it, as it would a date or a value.
      return !value.isDigitByDigit && /^(?:on|at)$/.test(left.previous) && (!value.isPhone || words.some(isScale));
    case "date":
      return measureOf(setting) !== undefined && !BEFORE_A_DATE.test(left.previous) && !words.includes("slash");
    case "rank":
      return measureOf(setting) !== undefined && left.previous !== "the" && !right.next.endsWith("centile");
    default:
      return false;
  }
}
