import { monthOf } from "../grammars/dates.js";
import { isLetter } from "../grammars/letters.js";
import { isNumeral, type Manner, type Numeral, numeralOf } from "../grammars/numerals.js";
import type { ValueOf } from "../grammars/values.js";
import { isUsualDose } from "../tables/drugs.js";
import { isPlausible, type Measure, YEAR } from "../tables/measures.js";
import type { Closer } from "./closer.js";
import { isNear, NEVER, type Setting } from "./setting.js";

/** Devices whose sizes are said without their point: "a three oh by eighteen stent", "a seven five tube". */
const DEVICE = /^(?:stents?|balloons?|des|xience|synergy|resolute|tube|ett|endotracheal|shiley|trach\w*|drill)$/;
export const OF_LENSES: RegExp =
  /^(?:refract\w+|spher\w+|sph|cyl\w*|add|diopt\w+|plano|myop\w+|hyperop\w+|glasses|spectacles|manifest|od|os|ou)$/;
const CHANGING =
  /^(?:increas|decreas|reduc|titrat|uptitrat|taper|wean|rais|lower|chang|switch|escalat|cut|drop|fell|fall|rose|ris|improv|went|grew|grown|up$|down$)/;
/** "Record number five" names no size. */
const NUMBERED = /^(?:record|hospital|serial|phone|telephone|account|case|accession|lot|reference|s|a|the|her|his)$/;

const MANNERS: Record<Manner, number> = {
  written: 0,
  cardinal: 0,
  hundreds: 0.5,
  halves: 1,
  bare: 1.5,
  digits: 2.5,
  pointless: 2.5,
};

/** How unusual it is to say a number this way. */
export function mannerCost({ manner, amount }: Numeral): number {
  if (manner === "halves" && amount >= 1000) return isPlausible(YEAR, amount) ? 1.5 : 4;
  if (manner === "digits" && amount < 100) return 5;
  return MANNERS[manner] + (manner === "hundreds" && amount > 2000 ? 1 : 0);
}

/** Whether a number with this closer can be the measure's own value. */
export const mayMeasure = (measure: Measure, closer: Closer | undefined): boolean =>
  !closer ||
  (measure !== YEAR && (closer.kind === "level" || closer.kind === "vital" || measure.units.includes(closer.kind)));

function doseCost(amount: number, unit: string): number {
  if (/^(?:mg|mcg|g)$/.test(unit) && amount > (unit === "g" ? 9000 : 6000)) return 4;
  const isFree = /^(?:units?|ml|cc|l|g)$/.test(unit) && amount <= 100 && Number(amount.toFixed(1)) === amount;
  return isFree || isUsualDose(amount) ? 0 : 1.5;
}

function countCost(amount: number, unit: string): number {
  if (amount > 1.5 && !unit.endsWith("s")) return 4;
  return amount <= 4 || (Number.isInteger(amount) && (amount <= 16 || amount % 10 === 0 || amount % 7 === 0)) ? 0 : 2.5;
}

/** How badly an amount suits the word after it. */
function closerCost(amount: number, { kind, unit, sizesThings }: Closer, isOfDrug: boolean): number {
  const above = (most: number, cost: number): number => (amount > most ? cost : 0);
  switch (kind) {
    case "dose":
      // No tablet is this strong, so "thirty five hundred milligram tablets" opens with a count.
      return doseCost(amount, unit) + (sizesThings && unit === "mg" ? above(1500, 4) : 0);
    case "count":
      return countCost(amount, unit);
    case "interval":
      return [1, 2, 3, 4, 6, 8, 12, 24, 48, 72].includes(amount) ? 0 : 4;
    case "times":
      return amount % 10 === 0 && amount <= 30 ? 0 : above(12, 3);
    case "frequency":
      return isOfDrug && !isUsualDose(amount) ? 3 : 0;
    case "duration":
    case "since":
      return amount % 30 === 0 && amount <= 360 ? 0 : above(100, isOfDrug ? 4.5 : 2.5);
    case "age":
      return above(115, 5);
    case "clock":
      return above(12, 5);
    case "things":
      return above(unit.startsWith("pack") ? (unit === "pack" ? 150 : 5) : 60, 3);
    case "size":
      return unit === "gauge" || unit === "french" ? above(60, 4) : 0;
    case "vital":
      return above(250, 4) + (amount < 25 && !unit.startsWith("resp") ? 4 : 0);
    case "share":
      return above(100, 4);
    default:
      return unit === "percent" ? above(100, 3) : 0;
  }
}

/** How badly an amount suits what is said to be measured, and the word after it. */
export function fitCost(amount: number, { left, right }: Setting): number {
  const [subject, closer] = [left.subject(), right.closer()];
  const measure = subject?.measure && mayMeasure(subject.measure, closer) ? subject.measure : undefined;
  const ofSubject = measure ? (isPlausible(measure, amount) ? -0.5 : 3) : 0;
  return ofSubject + (closer ? closerCost(amount, closer, subject?.isDrug === true) : 0);
}

function pointlessCost(numeral: Numeral, setting: Setting): number {
  const { amount } = numeral;
  const isSize = amount >= 2 && amount <= 9 && amount % 0.25 === 0;
  if (isSize && (isNear(setting, DEVICE, 3, 5) || (setting.right.next === "by" && amount <= 5))) return 0;
  const measure = setting.left.subject()?.measure;
  const isOwn =
    measure && measure !== YEAR && mayMeasure(measure, setting.right.closer()) && isPlausible(measure, amount);
  const isSaidWhole = measure && isPlausible(measure, numeralOf(setting.words)?.amount ?? -1);
  return isOwn && !isSaidWhole && !Number.isInteger(amount) ? mannerCost(numeral) : NEVER;
}

function signCost({ sign, suffix, numeral }: ValueOf<"amount">, setting: Setting): number {
  const { left, right } = setting;
  if (suffix === "+" && sign === "+") return NEVER;
  if (suffix === "+") return isNumeral(right.next) ? 1.5 : numeral.amount <= 4 ? -1 : 0;
  if (suffix === "s") return isLetter(right.next) || /^(?:one|two|three|four|slash)$/.test(right.next) ? NEVER : -1;
  if (suffix === "%") return numeral.amount > 100 ? 1 : -2;
  if (sign === "#") return NUMBERED.test(left.previous) && left.previous.length > 3 ? 3 : 0;
  if (!sign) return suffix ? -2 : 0;
  if (isNear(setting, OF_LENSES, 10, 4) || right.after.includes("axis"))
    return Number.isInteger(numeral.amount) ? -1 : -2.5;
  if (isNumeral(left.previous) || left.previous === "or" || right.closer()?.kind === "dose") return 3;
  return sign === "-" ? -1 : 0.5;
}

/** Whether these two words are a fraction, whose first belongs to no number before it: "fifty, one half tablet". */
export const opensFraction = (top: string = "", bottom: string = ""): boolean =>
  /^(?:one (?:half|quarter)|two thirds|three quarters)$/.test(`${top} ${bottom}`);

export function amountCost(value: ValueOf<"amount">, setting: Setting): number {
  const { numeral } = value;
  const { left } = setting;
  if (numeral.manner === "pointless") return pointlessCost(numeral, setting);
  // "Per hundred" and "several thousand" count nothing exactly.
  if (numeral.manner === "bare" && /^(?:few|several|per|couple|a|many)$/.test(left.previous)) return NEVER;
  const measure = left.subject()?.measure;
  const isExpected = measure !== undefined && isPlausible(measure, numeral.amount) && !value.sign;
  const manner =
    mannerCost(numeral) - (isExpected && numeral.manner !== "bare" ? Math.min(1, mannerCost(numeral) / 2) : 0);
  const asDay = monthOf(left.previous) && measure !== YEAR ? 1.5 : 0;
  const opening =
    setting.words[0] === "point" && /^(?:this|that|the|some|any|which|what|trigger|end)$/.test(left.previous) ? 2 : 0;
  const ofFraction = setting.words.length > 1 && opensFraction(setting.words.at(-1), setting.right.next) ? 4 : 0;
  return (
    manner +
    ofFraction +
    asDay +
    opening +
    signCost(value, setting) +
    (value.sign === "-" || value.suffix === "+" ? 0 : fitCost(numeral.amount, setting))
  );
}

export function dioptresCost({ amount }: ValueOf<"dioptres">, setting: Setting): number {
  const isLens =
    amount <= 25 &&
    setting.left.previous !== "axis" &&
    (isNear(setting, OF_LENSES, 10, 3) || setting.right.after.includes("axis"));
  return isLens ? -2 : NEVER;
}

function endsCost(first: Numeral, second: Numeral, suffix: string | undefined, setting: Setting): number {
  const closer = setting.right.closer();
  // The lower end of "one to two tablets" need not agree with its noun.
  const ofFirst = closer?.kind === "count" && first.amount <= 4 ? 0 : fitCost(first.amount, setting);
  const ofSuffix = suffix === "%" ? -2 : suffix ? -0.5 : 0;
  return mannerCost(first) + mannerCost(second) + ofFirst + fitCost(second.amount, setting) + ofSuffix;
}

export function rangeCost({ low, high, sharesScale, suffix }: ValueOf<"range">, setting: Setting): number {
  if (setting.words.includes("and") && !setting.words.includes("to") && setting.left.previous !== "between")
    return NEVER;
  const isWide = high.amount > 12 * Math.max(1, low.amount);
  return endsCost(low, high, suffix, setting) + (isWide ? 1.5 : 0) + (sharesScale ? -0.25 : 0);
}

export function changeCost({ from, to, suffix }: ValueOf<"change">, setting: Setting): number {
  const isAnnounced = /^(?:from|by)$/.test(setting.left.previous) || isNear(setting, CHANGING, 5, 0);
  const isWide = Math.max(from.amount, to.amount) > 12 * Math.max(1, Math.min(from.amount, to.amount));
  return endsCost(from, to, suffix, setting) + (isAnnounced ? -0.1 : 1.5) + (isWide ? 1.5 : 0);
}
