import { monthOf } from "../grammars/dates.js";
import { cardinal } from "../grammars/numerals.js";
import type { ValueOf } from "../grammars/values.js";
import { isDrug, isUsualDose } from "../tables/drugs.js";
import { SUTURES } from "../tables/units.js";
import { mannerCost } from "./amounts.js";
import { hasUnit, isNear, NEVER, type Setting } from "./setting.js";

const OF_SIGHT =
  /^(?:acuity|acuities|vision|snellen|pinhol\w+|eyes?|od|os|ou|va|bcva|cva|unaided|aided|(?:un)?corrected|sees|seeing)$/;
const OF_ODDS =
  /^(?:epi|epinephrine|adrenaline|tit(?:er|re)s?|dilut\w+|ana|rpr|vdrl|anca|ratio|block|conduction|flutter|sitter|observation|nursing|supervision|speckled|homogeneous|iabp)$/;
const OF_SUMS = /^(?:gleason|grade|score|prostate|para|parity|p|gestation\w*|weeks?|pregnan\w+|ga|ega|scan|dates)$/;
const OF_PRESSURE = /^(?:pressures?|bp)$/;
const TOPS_OF_SCALES = [4, 5, 6, 8, 10, 15, 30, 100];

const isPressure = ({ top, bottom }: ValueOf<"ratio">): boolean =>
  top.amount >= 40 && top.amount <= 300 && bottom.amount >= 15 && bottom.amount <= top.amount - 10;

function linkCost(value: ValueOf<"ratio">, setting: Setting): number {
  const { top, bottom, link } = value;
  const isOfPressure = isNear(setting, OF_PRESSURE, 5, 0);
  if (link === "on" || link === "by") return isOfPressure && isPressure(value) ? -1.5 : NEVER;
  if (link === "to" || link === "in")
    return isNear(setting, OF_ODDS, 5, 3) && !hasUnit(setting) ? -2.5 : link === "in" ? 2 : 4;
  if (link === "out of") {
    if (setting.words.includes("plus") || setting.words.includes("minus")) return -4;
    // "Two out of three cores" counts, and "seven out of ten" scores.
    const isScore =
      TOPS_OF_SCALES.includes(bottom.amount) && !/^(?:\w{3,}s|lymph|times|days)$/.test(setting.right.next);
    return top.amount > bottom.amount ? 4 : isScore ? (bottom.amount === 5 || bottom.amount === 10 ? -2 : -0.5) : 1.5;
  }
  if (link !== "over") return -2;
  if (isPressure(value)) return -2.5;
  return top.amount >= 60 || isOfPressure ? (bottom.amount > 300 ? 4 : 2) : 0;
}

export function ratioCost(value: ValueOf<"ratio">, setting: Setting): number {
  const kind = setting.right.closer()?.kind;
  const isSpelled = value.link === "slash" || value.link === "dash" || value.link === "stroke";
  // "Two fifty over thirty minutes" is a rate, and "over eighty two days ago" holds two numbers.
  const isRate =
    kind === "duration" || (/^(?:to|or)$/.test(setting.right.next) && setting.right.farCloser()?.kind === "duration");
  const isClaimed =
    kind === "since" ||
    kind === "count" ||
    kind === "things" ||
    kind === "clock" ||
    (kind === "dose" && !setting.left.subject()?.isDrug);
  const ofCloser = isSpelled ? 0 : isRate ? 10 : isClaimed ? 3 : 0;
  return (
    mannerCost(value.top) +
    mannerCost(value.bottom) +
    linkCost(value, setting) +
    ofCloser +
    (value.bottom.amount === 0 || (setting.left.subject()?.isDrug && !isUsualDose(value.bottom.amount)) ? 2 : 0)
  );
}

export function strengthsCost({ parts }: ValueOf<"strengths">, setting: Setting): number {
  const { left, right, words } = setting;
  const subject = left.subject();
  if (subject?.strengths?.has(parts.map(({ amount }): number => amount).join("/"))) return -4;
  const kind = right.closer()?.kind ?? "dose";
  if (!subject?.isDrug || parts.length > 2 || parts[1].amount < 1 || (kind !== "dose" && kind !== "frequency"))
    return NEVER;
  const isOfTwo = subject.strengths !== undefined || isDrug(left.before.at(-2) ?? "");
  const oddness = parts.reduce(
    (sum, part): number => sum + mannerCost(part) / 2 + (isUsualDose(part.amount) ? 0 : 1.5),
    0,
  );
  return oddness + (isOfTwo && cardinal(words) === undefined ? 2 : 4.5);
}

export function acuityCost(setting: Setting): number {
  const { previous } = setting.left;
  if (hasUnit(setting) || monthOf(previous) || /^(?:in|since|until|before|after|early|late)$/.test(previous)) return 6;
  const isOtherMeasure = setting.left.subject()?.name !== undefined;
  return isNear(setting, OF_SIGHT, 10, 4) && !isOtherMeasure
    ? -0.7 * setting.words.length - 1.2
    : /^(?:plus|minus)$/.test(setting.words.at(-2) ?? "")
      ? -0.5
      : 4.5;
}

export function periodCost({ of, isPlain }: ValueOf<"period">, setting: Setting): number {
  if (!isPlain) return -5;
  const isOfTime = /^(?:history|ago|time|course|review|follow|post\w*)$/.test(setting.right.next);
  const isAnnounced = /^(?:in|for|after|within|last|past|next|every)$/.test(setting.left.previous);
  if (hasUnit(setting) || (!isOfTime && !isAnnounced)) return NEVER;
  return isOfTime || of === 52 ? -1 : 0.3;
}

export function sumCost({ parts: [first, second, total] }: ValueOf<"sum">, setting: Setting): number {
  if (total !== undefined) return first + second === total ? -5 : 0;
  if (hasUnit(setting) && setting.right.next !== "weeks") return 4;
  return isNear(setting, OF_SUMS, 6, 2) ? -2 : 0.5;
}

export function sutureCost({ size }: ValueOf<"suture">, { right, words }: Setting): number {
  const at = right.after
    .slice(0, 3)
    .findIndex((word, i) => SUTURES.has(word) || right.after.slice(i, i + 3).join("") === "pds");
  if (size === 0) return at === 0 || (at === 1 && right.next === "looped") ? -2 : NEVER;
  return at >= 0 ? -2.5 : words.at(-1) === "oh" ? 1.5 : 3;
}
