import { cardinal, isNumeral, isScale, numeralOf } from "../grammars/numerals.js";
import type { Value } from "../grammars/values.js";
import { isUsualDose } from "../tables/drugs.js";
import { isPlausible, type Measure, YEAR } from "../tables/measures.js";
import { UNIT_KINDS } from "../tables/units.js";
import { mayMeasure, opensFraction } from "./amounts.js";
import { secondsCost } from "./dates.js";
import type { Setting } from "./setting.js";
import { opensYear } from "./subject.js";

/** The cost of two numbers side by side, when nothing says what each is for. */
export const UNSUPPORTED: number = 5;

const TAKING = /^(?:takes?|taking|taken|took|swallowed)$/;

/** Lengths of time that are said too often to be two numbers. */
const isSetTime = (amount: number, { right }: Setting): boolean =>
  [24, 36, 48, 72].includes(amount + (cardinal([right.next], 10) ?? 0)) && /^hours?$/.test(right.after[1] ?? "");

function afterDose(amount: number, { right }: Setting): number {
  const kind = right.farCloser()?.kind;
  const isSmall = (cardinal([right.next]) ?? 9) <= 4 && !isNumeral(right.after[1]) && amount >= 2;
  if (!isUsualDose(amount)) return UNSUPPORTED;
  if (kind === "count" || kind === "interval" || kind === "times") return 1;
  if (kind === "since" || kind === "duration" || kind === "clock") return 1.5;
  return kind === "frequency" && isSmall ? 2 : UNSUPPORTED;
}

/** "Calcium five hundred milligrams": what is measured is also given. */
function isSupplement({ units }: Measure, { words, right }: Setting): boolean {
  const end = right.after.findIndex((word: string): boolean => !isNumeral(word) && word !== "and");
  const dose = numeralOf([...words, ...right.after.slice(0, end)]);
  return (
    units.includes("given") && right.farCloser()?.kind === "dose" && dose !== undefined && isUsualDose(dose.amount)
  );
}

/** "Take one five hundred milligram tablet": a count, and then the strength of what is counted. */
function countsDose(amount: number, { left, right }: Setting): boolean {
  const [, noun = ""] = right.after.filter((word: string): boolean => !isNumeral(word) && word !== "and");
  const isCounted = amount === 1 && UNIT_KINDS.get(noun) === "count" && !isScale(right.next);
  return isCounted && right.farCloser()?.kind === "dose" && !left.subject()?.isDrug;
}

/** One number belongs to the name before it, and the other to the unit after it: "pulse ninety five milligrams given". */
function afterAmount(amount: number, setting: Setting): number {
  const { left, right } = setting;
  const [subject, closer] = [left.subject(), right.farCloser()];
  if (right.next === "second") return secondsCost(setting);
  if (right.next === "and" && left.previous === "between") return 1;
  if (opensFraction(right.next, right.after[1])) return 1;
  if (isSetTime(amount, setting)) return UNSUPPORTED;
  if (subject?.measure && isPlausible(subject.measure, amount)) {
    const isOwn = mayMeasure(subject.measure, closer) || closer?.kind === "frequency";
    if (isSupplement(subject.measure, setting)) return 2.5;
    if (!isOwn)
      return subject.measure === YEAR
        ? 0.5
        : isScale(right.next) || !/^(?:dose|since|share|count)$/.test(closer?.kind ?? "")
          ? 1
          : -1.5;
    if (subject.measure === YEAR && setting.words.length > 2) return 2.5;
  }
  const isCount = Number.isInteger(amount) && (amount <= 12 || amount % 10 === 0);
  if (amount <= 4 && (closer?.unit === "gauge" || closer?.unit === "french")) return 1;
  // "Takes two twenty milligram tablets": what is taken is counted.
  if (closer?.sizesThings && amount >= 2 && amount <= 4 && TAKING.test(left.previous)) return -1;
  if (closer?.sizesThings && isCount) return amount <= 12 ? 1 : 2.5;
  if (countsDose(amount, setting)) return 0;
  // "One fifty milligrams" may be one tablet of 50.
  if (
    /^m?c?g$/.test(closer?.unit ?? "") &&
    closer?.kind === "dose" &&
    (amount === 1 || amount === 2) &&
    (cardinal([right.next]) ?? 0) >= 10
  )
    return 3;
  // A name that stands before a number and "daily" is a drug, whether or not the table has it.
  if (subject?.isDrug || (!subject && closer?.kind === "frequency")) return afterDose(amount, setting);
  const mayCount =
    closer?.kind === "count" || closer?.kind === "interval" || closer?.kind === "times" || closer?.kind === "share";
  return mayCount && amount >= 20 ? 2.5 : UNSUPPORTED;
}

function afterValue(value: Value, setting: Setting): number {
  const { right } = setting;
  const hasOwnRole = right.farCloser() !== undefined;
  switch (value.type) {
    case "amount":
      return afterAmount(value.numeral.amount, setting);
    case "item":
      return 0.5;
    case "notation":
    case "acuity":
    case "strengths":
      return 1;
    case "code":
      return value.pattern ? 1.5 : 3;
    case "day":
      return opensYear(right.after) ? 0 : hasOwnRole ? 1.5 : UNSUPPORTED;
    case "ratio":
    case "date":
    case "time":
    case "sum":
      return hasOwnRole ? 1.5 : 3.5;
    default:
      return hasOwnRole ? 3 : UNSUPPORTED;
  }
}

/** In a list whose items open with bare numbers, the next one may follow a value. */
const opensItem = ({ right, habits }: Setting): boolean =>
  habits.bareItems > 0 && cardinal([right.next]) === habits.listNumber + 1 && !right.farCloser();

/** The cost of ending a number where another begins. */
export function cutCost(value: Value, setting: Setting): number {
  const { right, words } = setting;
  const last = words[words.length - 1];
  if (!right.touches || value.type === "word" || !(isNumeral(last) || (last === "o" && value.type === "amount")))
    return 0;
  // Few numbers open with "point" or "hundred".
  const opening =
    right.next === "point" && value.type === "amount"
      ? 3
      : isScale(right.next) && !right.farCloser()?.sizesThings
        ? 1
        : 0;
  const cost = Math.min(afterValue(value, setting), opensItem(setting) ? 2 : UNSUPPORTED) + opening;
  return right.hesitates ? Math.min(cost, 2.5) : cost;
}
