import { numberValue, unitOfSymbol } from "@medpunct/normalize";
import { monthOf } from "./grammars/dates.js";
import { unit } from "./grammars/measures.js";
import { amountOf, cardinal, inHalves, isNumeral, ordinal, quantity, type Words } from "./grammars/numerals.js";

/** A number's words, with those before it, nearest last, and those after it, up to any mark. */
export interface Setting {
  before: Words;
  words: Words;
  after: Words;
}

export interface SecondReading {
  /** The other reading, in digits. */
  other: string;
  /** It is about as likely as the first, so the words should stay as they are. */
  isEven: boolean;
  /** How many words before the number belong to it. */
  reach?: number;
}

const COUNTED =
  /^(?:(?:tablet|tab|capsule|cap|pill|puff|drop|spray|dose|vial|injection|bag|amp|ampoule|sachet|inhalation)s?|patch(?:es)?)$/;
const ONCE =
  /^(?:daily|nightly|nocte|mane|weekly|od|bd|tds|qds|b\.?i\.?d|t\.?i\.?d|q\.?i\.?d|twice|prn|p\.?o|q\.?h\.?s|q\.?d)\b|^(?:a|per|each|every) (?:day|night|morning|evening)|^at (?:night|bedtime)|^(?:with|before|after) (?:each |every )?(?:meals?|food)|^[bt] i d|^p o\b/;
const DURATION = /^(?:second|minute|min|hour|day|week|month|year)s?$/;
/** What has a value of its own, which is never a dose. */
const MEASURED =
  /^(?:glucose|sugar|rate|pulse|pressure|bp|ha?emoglobin|hb|ha?ematocrit|platelets|sodium|potassium|calcium|magnesium|creatinine|inr|lactate|temperature|temp|saturations?|sats?|weight|count|level|score|ph|troponin|ketones|aged?|type|stage|grade|day|week)$/;
const DATING = /^(?:in|since|of|from|until|to|and|or|by|around|before|after|early|late|mid|year|on)$/;
/** Outside these, "thirteen forty" or "twenty forty" is more likely a time, an acuity or two values. */
const YEARS = { from: 1900, to: 2039 };
const DETERMINER = /^(?:this|that|the|a|some|any|which|what|no|each|every|trigger|pressure)$/;
/** Strengths that are made, or often given, and are not round. */
const ODD_DOSES = new Set([
  81, 88, 112, 137, 162, 324, 0.25, 0.75, 1.25, 0.125, 0.625, 3.125, 6.25, 3.375, 0.05, 0.025, 0.075,
]);

const isUsualDose = (value: number): boolean =>
  ODD_DOSES.has(value) || (value < 100 ? value % 2.5 === 0 : value % 25 === 0 || value % 10 === 0);

/** The unit that opens `after`, if it is one of a dose and not of a concentration or a size. */
export function doseUnitIn(after: Words): string | undefined {
  const symbol = unit(after.slice(0, 1)) ?? unitOfSymbol(after[0] ?? "")?.symbol ?? after[0];
  const isLevel = after[1] === "per" && /^(?:deci|milli)?lit|^[dm]?l$/.test(after[2] ?? "");
  return /^(?:mg|mcg|µg|g|mL|L|mEq|mmol|IU|units?)$/.test(symbol ?? "") && !isLevel ? symbol : undefined;
}

export const isFrequency = (words: Words): boolean => ONCE.test(words.join(" "));

/** The ways to read the words as two numbers, the latest cut first. */
function cutsOf(words: Words): [string, string][] {
  const cuts: [string, string][] = [];
  for (let at = words.length - 1; at > 0; at--) {
    const rest = /^(?:hundred|thousand)$/.test(words[at]) ? ["a", ...words.slice(at)] : words.slice(at);
    const [first, second] = [quantity(words.slice(0, at)), quantity(rest)];
    if (first && second && rest[0] !== "point" && amountOf(second) > 0) cuts.push([first, second]);
  }
  return cuts;
}

/** "Five to ten thousand" may start at five thousand. */
function sharedScale({ before, words }: Setting): SecondReading | undefined {
  const at = words.findIndex((word: string): boolean => /^(?:hundred|thousand|million)$/.test(word));
  const link = before[before.length - 1];
  if (at < 1 || !(link === "to" || link === "or" || (link === "and" && before.includes("between")))) return undefined;
  let from = before.length - 1;
  while (from > 0 && isNumeral(before[from - 1])) from--;
  const [low, high] = [cardinal(before.slice(from, -1)), cardinal(words.slice(0, at))];
  if (!low || !high || low >= high) return undefined;
  const other = `${(low * (numberValue(words[at]) as number)).toLocaleString("en-US")} ${link} ${quantity(words)}`;
  return { other, isEven: true, reach: before.length - from };
}

/** Whether the last number could be a count or an interval: "fifty one daily", "four hundred eight hourly". */
function isCount(count: number, after: Words): boolean {
  if (after[0] === "hourly") return [1, 2, 3, 4, 6, 8, 12].includes(count);
  if (after[0] === "times") return count <= 6;
  return COUNTED.test(after[0] ?? "") ? count <= 4 : count <= 2 && isFrequency(after);
}

/** Where another plausible reading of a number gives another dose or value. `isPart`: it ends a ratio, a range or a code. */
export function secondReading(setting: Setting, isPart: boolean): SecondReading | undefined {
  const { before, words, after } = setting;
  const previous = before[before.length - 1] ?? "";
  const shared = sharedScale(setting);
  if (shared) return shared;
  // "At this point five milligrams", "at one point five milligrams".
  if (
    words[0] === "point" ? DETERMINER.test(previous) : previous === "at" && words[0] === "one" && words[1] === "point"
  ) {
    const at = words.indexOf("point") + 1;
    const rest = quantity(words.slice(at));
    if (rest) return { other: `${words.slice(0, at).join(" ")}, ${rest}`, isEven: words[0] === "point" };
  }
  if (previous === "between" && words.includes("and")) {
    const ends = [words.slice(0, words.indexOf("and")), words.slice(words.indexOf("and") + 1)].map(quantity);
    if (ends[0] && ends[1] && amountOf(ends[0]) < amountOf(ends[1])) return { other: ends.join(" and "), isEven: true };
  }

  const cuts = cutsOf(words);
  if (cuts.length === 0) return undefined;
  const reading = (cut: [string, string], isEven = false): SecondReading => ({ other: cut.join(", "), isEven });
  const dose = doseUnitIn(after);
  const value = amountOf(quantity(words) ?? "");
  if (isCount(amountOf(cuts[0][1]), after)) return reading(cuts[0], true);
  // "Number thirty one to two": no range runs downwards.
  const top = after[0] === "to" ? (cardinal(after.slice(1, 2)) ?? 0) : 0;
  if (amountOf(cuts[0][1]) < top && top < 10 && top < value) return reading(cuts[0]);
  // "April twenty two thousand three", "platelets sixty thousand seven bands".
  if (value > 3000 && value % 1000 > 0 && value % 1000 < 100 && words.includes("thousand"))
    return reading(cuts.find(([, second]): boolean => /^2,?0\d\d$/.test(second)) ?? cuts[0]);
  // A cell count is round: "twenty five thousand five hundred twenty six neutrophils".
  if (value > 3000 && value % 100 > 0 && words.includes("thousand") && words.includes("hundred"))
    return reading(cuts.find(([first]): boolean => amountOf(first) % 100 === 0) ?? cuts[0]);
  // A strength and then a supply: "one hundred thirty tablets".
  if (COUNTED.test(after[0] ?? "") && value > 100) return reading(cuts[0]);
  // Four digits said in halves are a year or a time. As an amount they are two: "twenty twelve point five".
  const size = words.includes("point") ? words.indexOf("point") : words.length;
  if (!isPart && (inHalves(words.slice(0, size)) ?? 0) > 1000 && (dose || size < words.length || value > 2400))
    return reading(cuts[cuts.length - 1], true);
  // "Two hundred milligram tablets", "dispense thirty five milligram tablets".
  if (
    dose &&
    !after[0].endsWith("s") &&
    after.slice(1).some((word: string): boolean => COUNTED.test(word) && word.endsWith("s"))
  ) {
    return reading(cuts[cuts.length - 1], COUNTED.test(after[1]));
  }
  // "Twenty two hundred", and a strength of two drugs: "fifty one thousand milligrams".
  const scale = words.findIndex((word: string): boolean => word === "hundred" || word === "thousand");
  if (
    scale > 0 &&
    (cardinal(words.slice(0, scale)) ?? 0) > 10 &&
    (words[scale] === "hundred" || /^m?c?g$/.test(dose ?? ""))
  ) {
    return reading(cuts[cuts.length - 1]);
  }
  // "One twenty over eighty, two days ago".
  if (isPart && (dose || DURATION.test(after[0] ?? "") || COUNTED.test(after[0] ?? "")))
    return previous === "to" ? undefined : reading(cuts[0]);
  if (!dose) return undefined;
  // "One fifty milligrams" may be one tablet of 50.
  if (cardinal(words) === undefined && inHalves(words) !== undefined) return reading(cuts[cuts.length - 1]);
  return !isUsualDose(value) || before.slice(-3).some((word: string): boolean => MEASURED.test(word))
    ? reading(cuts[0])
    : undefined;
}

/** "Twenty fourteen" is a year where a date is meant, and could be two pressures elsewhere. */
export function isUndatedYear({ before, words }: Setting): boolean {
  const previous = before.at(-1) ?? "";
  const year = inHalves(words) ?? 0;
  const isDated = DATING.test(previous) || ordinal([previous]) || before.slice(-4).some(monthOf);
  return year > 1000 && (!isDated || year < YEARS.from || year > YEARS.to);
}

/** Whether a ratio is more likely a dose over a time: "two fifty over thirty to sixty minutes". */
export function isRate(words: Words, after: Words): boolean {
  const rest = after[0] === "to" || after[0] === "or" ? after.slice(1) : after;
  const next = rest === after ? after[0] : rest.find((word: string): boolean => !isNumeral(word));
  // "One twenty over eighty two days ago" is a pressure and a date.
  const isSince = after.some((word: string): boolean =>
    /^(?:ago|later|earlier|after|before|prior|post\w*)$/.test(word),
  );
  return words.includes("over") && DURATION.test(next ?? "") && (!isSince || /^(?:sec|min|hour)/.test(next ?? ""));
}
