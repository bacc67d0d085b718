import { date } from "./grammars/dates.js";
import { cardinal, isScale, type Words } from "./grammars/numerals.js";
import type { ValueOf } from "./grammars/values.js";
import type { Reading } from "./lattice.js";
import { mayBeTwo } from "./run-together.js";
import { UNSUPPORTED } from "./scores/cuts.js";
import { isNear, type Setting } from "./scores/setting.js";
import { setOf } from "./tables/lists.js";

/** Ways to make one value of number words that no word links. */
const UNLINKED = setOf("pointless digits halves strengths identifier date time acuity");
/** What is named several at a time: "teeth two three four". */
const ENUMERATED = /^(?:tooth|teeth|levels?|ribs|digits|fingers|toes|zones|segments|stations|nerves)$/;
/** Names whose value is a pair of pressures. */
const PAIRED = /^(?:bp|bloodpressure|pressures?)$/;

/** "One hundred sixty" for 100/60: a pressure with its "over" left out. */
function mayBePair({ words, left, right }: Setting): boolean {
  const lower = words[1] === "hundred" ? (cardinal(words.slice(2)) ?? 0) : 0;
  return PAIRED.test(left.subject()?.name ?? "") && lower >= 40 && !/^(?:to|systolic|over)$/.test(right.next);
}

/** "Nine ninety four" with no name or unit may be a month and a year, a month and a day, or two numbers. */
const isUnclaimed = ({ left, right }: Setting): boolean => !left.subject() && !right.closer();

/** Whether a number's opening "point" may be the noun: "to a point three millimeters from the edge". */
function mayBeNoun(setting: Setting): boolean {
  const { left, right } = setting;
  return (
    isUnclaimed(setting) || right.closer()?.kind === "clock" || (left.previous === "a" && right.next.endsWith("s"))
  );
}

/** The "o" of "nine point three o two" may open "O2". */
const endsInOxygen = (words: Words): boolean => words.length > 4 && words.slice(-2).join(" ") === "o two";

/** What is seldom counted in hundreds, so that "five ten" may be two numbers, and "one forty" a dilution. */
const SELDOM_HUNDREDS = /^(?:images?|slices?|tit(?:er|re)s?|ana|rpr)$/;
const SHORT_LENGTH = /^(?:[cm]m|[cm] m|(?:milli|centi)met(?:er|re)s?)\b(?! (?:of|h))/;

const isOddInHundreds = (setting: Setting): boolean =>
  SHORT_LENGTH.test(setting.right.after.join(" ")) ||
  isNear(setting, SELDOM_HUNDREDS, 2, 0) ||
  /\ba n a(?: \w+)?$/.test(setting.left.before.join(" "));

/** The first word of "t four point eight eight" may belong to the hormone's name. */
const mayNameHormone = ({ words, left }: Setting): boolean =>
  /^f?t$/.test(left.previous) && /^(?:three|four) point /.test(words.join(" "));

function isDoubtfulAmount({ numeral, suffix, sign }: ValueOf<"amount">, setting: Setting): boolean {
  const { manner, amount } = numeral;
  const { words } = setting;
  if (manner === "written") return false;
  if (manner === "digits" && isNear(setting, ENUMERATED, 2, 0)) return true;
  if (manner === "halves" && amount < 1000 && !suffix && !sign && (isUnclaimed(setting) || isOddInHundreds(setting)))
    return true;
  if (words[0] === "point" && !suffix && mayBeNoun(setting)) return true;
  return mayBePair(setting) || endsInOxygen(words) || mayNameHormone(setting);
}

/** Digits are one string for certain only after a word that announces it, and when they make no date or list. */
function isDoubtfulIdentifier(
  { isPhone, digits }: ValueOf<"identifier">,
  { evidence, cut, setting }: Reading,
): boolean {
  const { words, left } = setting;
  if (isPhone) return false;
  const isNamed = /^(?:number|no|code|cpt|colon|mrn|n|t|id|d|is|extension)$/.test(left.previous);
  const mayBeDate = date(words).length > 0;
  // The hundreds of "one hundred twenty three" are no group of their own.
  const splitsHundreds = words.slice(0, -1).some(isScale);
  const mayBeTwoCodes = digits.length > 5 && digits.length % 5 === 0 && isNear(setting, /^(?:cpt|codes)$/, 4, 0);
  return (
    evidence - cut > -1 ||
    (mayBeDate && !isNamed) ||
    splitsHundreds ||
    mayBeTwoCodes ||
    isNear(setting, ENUMERATED, 2, 0)
  );
}

/** A reading that ends in tens, before a unit that nothing else claims: "twenty sixty four". */
function splitsTens({ cut, setting: { words, right } }: Reading): boolean {
  const joined = cardinal([words[words.length - 1], right.next], 100);
  return cut > 0 && joined !== undefined && !right.farCloser();
}

/** Whether a reading won for want of a better: two numbers that nothing tells apart, or a point that nobody said. */
export function isGuess(reading: Reading): boolean {
  const { value, cut, evidence, setting } = reading;
  if (mayBeTwo(value, setting)) return true;
  // The "o" of a suture may be the letter, and the digits of "p two zero zero two" are four counts.
  if (value.type === "suture" && setting.words.at(-1) === "o") return true;
  if (value.type === "code" && value.numbers.some((number: string): boolean => /^\d{3}/.test(number))) return true;
  if (value.type === "amount" && isDoubtfulAmount(value, setting)) return true;
  if (value.type === "identifier" && isDoubtfulIdentifier(value, reading)) return true;
  // "Twelve twenty nineteen" may be a month and a year.
  if (value.type === "date" && value.year < 40 && value.fields[1] === 20 && setting.words[1] !== "slash") return true;
  // A zero below the line more likely opens the next number.
  if (value.type === "ratio" && value.bottom.amount === 0 && cut > 0) return true;
  // The minutes of a time may run on.
  if (value.type === "time" && cut > 0 && setting.right.after[1] === "hours") return true;
  const manner = value.type === "amount" ? value.numeral.manner : undefined;
  const isOdd = UNLINKED.has(manner ?? value.type);
  return cut >= UNSUPPORTED || splitsTens(reading) || (isOdd && evidence - cut >= 2);
}
