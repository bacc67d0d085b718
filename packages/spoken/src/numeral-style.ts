import { isNumeral } from "./grammars/numerals.js";
import type { ValueOf } from "./grammars/values.js";
import type { Reading } from "./lattice.js";
import { mayMeasure } from "./scores/amounts.js";
import { beliefIn, type Row } from "./scores/beliefs.js";
import { isNear } from "./scores/setting.js";
import { UNIT_NAMES } from "./tables/units.js";
import type { SpokenOptions } from "./types.js";

/** Above this, a number is always written in digits. */
const MOST_IN_WORDS = 12;
const ROMAN = "0 I II III IV V VI VII VIII IX X XI XII XIII".split(" ");
/** What is numbered in Roman numerals, by the words before the number. */
const IN_ROMAN =
  /\b(?:cranial nerves?(?: \w+ (?:to|through|and))?|c ?n(?: \w+ (?:to|through))?|n ?y ?h ?a(?: functional)?(?: class)?|factor|bipolar|billroth|salter(?: |-)harris(?: type)?)$/;
const OF_KIDNEYS = /^(?:ckd|kidney|renal|nephropathy|segments?|type|level|zone|station)$/;

const believesDigits = (row: Row): boolean => beliefIn(row, "word") < 0.5;

/** Whether the words around a small number call for digits, or for words. Otherwise it is the tagger's choice. */
function calledFor({ setting }: Reading, amount: number, { numerals }: SpokenOptions): boolean | undefined {
  const { left, right } = setting;
  const [subject, closer] = [left.subject(), right.closer()];
  const isSymbol =
    closer !== undefined &&
    /^(?:dose|size|level|clock)$/.test(closer.kind) &&
    (UNIT_NAMES.has(right.next) || right.next.length < 3 || /^(?:units?|degrees)$/.test(right.next));
  if (isSymbol && right.next !== "o'clock" && right.next !== "o") return true;
  if (right.next === "by" && isNumeral(right.after[1])) return true;
  if (left.previous === "by" && isNumeral(left.before.at(-2))) return true;
  // A count beside another number is clearer in words: "three 5 mm ports", "30/500 two tablets".
  if (right.touches && (right.farCloser()?.sizesThings || /^(?:gauge|french)$/.test(right.farCloser()?.unit ?? "")))
    return false;
  if (right.touches && amount === 1 && right.farCloser()?.kind === "dose" && !subject?.measure) return false;
  if (isNumeral(left.previous) && /^(?:count|frequency|times)$/.test(closer?.kind ?? "")) return numerals === "all";
  const isValue =
    subject?.measure !== undefined && mayMeasure(subject.measure, closer) && subject.name === left.previous;
  if (isValue && (amount !== 1 || /^(?:type|grade|class|day|cycle|gravida|para|ecog)$/.test(left.previous)))
    return true;
  if (numerals === "all") return amount !== 1 || closer !== undefined;
  const isCount = /s$|^(?:day|week|month|year|time)$/.test(right.next);
  return numerals === "measures" && amount < 10 && isCount ? false : undefined;
}

/** Whether a reading's numbers are written in digits. Both ends of a range are written alike. `rows` start at its first word. */
export function isInDigits(reading: Reading, rows: readonly Row[], options: SpokenOptions): boolean {
  const { value, setting } = reading;
  const { words, left, right } = setting;
  if (value.type === "rank" && words[0] === "second" && isNumeral(left.previous)) return false;
  if (value.type === "rank")
    return words.length > 1 || value.rank > 20 || /^(?:per)?centile$/.test(right.next) || believesDigits(rows[0]);
  if (value.type === "amount") {
    const { amount, manner } = value.numeral;
    if (words.length > 1 || amount > MOST_IN_WORDS || manner === "written" || value.suffix) return true;
    return calledFor(reading, amount, options) ?? believesDigits(rows[0]);
  }
  if (value.type !== "range" && value.type !== "change") return true;
  const [low, high] = value.type === "range" ? [value.low, value.high] : [value.from, value.to];
  const most = Math.max(low.amount, high.amount);
  if (words.length > 3 || most > MOST_IN_WORDS || low.manner === "written" || high.manner === "written") return true;
  return calledFor(reading, most, options) ?? (believesDigits(rows[0]) || believesDigits(rows[2]));
}

function writeGrade({ grade, letter, part }: ValueOf<"grade">, { setting }: Reading): string {
  if (isNear(setting, OF_KIDNEYS, 6, 3) && !isNear(setting, /^(?:carcinoma|cancer|cell)$/, 4, 4)) return grade + letter;
  return (setting.left.previous === "stage" ? ROMAN[grade] : grade) + letter.toUpperCase() + (part ?? "");
}

/** The text of a reading's number, in the form that its context calls for. A dose has no trailing zero. */
export function styled(text: string, reading: Reading): string {
  const { value, setting } = reading;
  if (value.type === "grade") return writeGrade(value, reading);
  if (value.type === "time" && setting.right.next === "hours" && !setting.words.includes("colon"))
    return text.replace(":", "").padStart(4, "0");
  if (value.type === "identifier" && isNear(setting, /^nhs$/, 5, 0))
    return text.replace(/^(\d{3})(\d{3})(\d{4})$/, "$1 $2 $3");
  if (value.type !== "amount" && value.type !== "range" && value.type !== "change") return text;
  const isDose =
    setting.right.closer()?.kind === "dose" || (value.type === "amount" && /^ (?:m?c?g|mL)$/.test(value.suffix ?? ""));
  return isDose ? text.replace(/(\.\d*[1-9])0+\b|\.0+\b/, "$1") : text;
}

/** The Roman numeral that a reading's words stand for, where one is usual: cranial nerves II to XII, factor V. */
export function romanOf(amount: number, { setting }: Reading): string | undefined {
  const isLabel = !setting.right.closer() && IN_ROMAN.test(setting.left.before.slice(-6).join(" "));
  return isLabel && amount > 0 ? ROMAN[amount] : undefined;
}
