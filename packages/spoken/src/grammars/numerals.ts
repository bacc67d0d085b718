import { numberValue } from "@medpunct/normalize";
import { memoize } from "@medpunct/tagger";
import { listOf } from "../tables/lists.js";

/** Spoken words: lower case, with no marks. */
export type Words = readonly string[];

/**
 * How a number was said. `hundreds`: "fourteen hundred". `bare`: "hundred and ten". `halves`: "one twenty".
 * `digits`: "one three four". `pointless`: "ninety eight six" for 98.6.
 */
export type Manner = "written" | "cardinal" | "hundreds" | "bare" | "halves" | "digits" | "pointless";

export interface Numeral {
  /** As it is written, with the decimals that were said. */
  digits: string;
  amount: number;
  manner: Manner;
}

const ORDINALS = listOf(`first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
  fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`);
const ZEROS = new Set(["zero", "oh", "o", "nought", "naught"]);
const NOUGHTS = new Set(["zero", "nought", "naught", "0"]);
const IN_DIGITS = /^(?:\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d*\.?\d+)$/;
const SCALES = [
  ["million", 1e6],
  ["thousand", 1000],
  ["hundred", 100],
] as const;
const PARTS = new Map([
  ["and a half", "5"],
  ["and one half", "5"],
  ["and a quarter", "25"],
  ["and one quarter", "25"],
  ["and three quarters", "75"],
]);
const REPEATS = new Map([
  ["double", 2],
  ["triple", 3],
  ["treble", 3],
]);

export const isDigits = (word = ""): boolean => word < ":" && IN_DIGITS.test(word);
export const isZero = (word = ""): boolean => ZEROS.has(word);
export const isScale = (word = ""): boolean => word === "hundred" || word === "thousand" || word === "million";

const isPiece = (word: string): boolean =>
  numberValue(word) !== undefined || word === "point" || (ZEROS.has(word) && word !== "o");

/** A word's number words: a recogniser may write "one-hundred" or "three-point-five" as one. */
const atomsOf: (word: string) => Words = memoize((word: string): Words => {
  const parts = word.split("-");
  return parts.length > 1 && parts.some(isPiece) && parts.every((part) => isPiece(part) || /^(?:and|\d)$/.test(part))
    ? parts
    : [word];
});

const atomsIn = (words: Words): Words => (words.some((word) => word.includes("-")) ? words.flatMap(atomsOf) : words);

const startsNumber = memoize((word: string): boolean => isPiece(atomsOf(word)[0]) || isDigits(word));

/** Whether a word is a number in words or digits, or a piece of one such as "point". */
export const isNumeral = (word = ""): boolean => startsNumber(word);

/** The value of a word that may stand in a larger number: "seven", or "25" in "one hundred 25". */
const smallValue = (word = ""): number | undefined =>
  word < ":" && /^[1-9]\d{0,2}$/.test(word) ? Number(word) : numberValue(word);

/** 1 to 99. */
function belowHundred(words: Words): number | undefined {
  const [first = 0, second = 0] = words.map((word: string): number => smallValue(word) ?? Number.NaN);
  if (words.length === 1) return first > 0 && first < 100 ? first : undefined;
  const isPair = words.length === 2 && first >= 20 && first < 100 && first % 10 === 0 && second > 0 && second < 10;
  return isPair ? first + second : undefined;
}

function scaled(words: Words, below: number): number | undefined {
  for (const [name, scale] of SCALES) {
    const at = words.indexOf(name);
    if (at < 0) continue;
    const times = at === 1 && words[0] === "a" ? 1 : scaled(words.slice(0, at), Math.min(scale, 1000));
    const rest = at + 1 === words.length ? 0 : scaled(words.slice(at + (words[at + 1] === "and" ? 2 : 1)), scale);
    const value = (times ?? Number.NaN) * scale + (rest ?? Number.NaN);
    return value < below ? value : undefined;
  }
  const value = words.length === 1 && isDigits(words[0]) ? smallValue(words[0]) : belowHundred(words);
  return value !== undefined && value < below ? value : undefined;
}

/** The whole number that all of these words spell in the ordinary way, if they spell one below the limit. */
export function cardinal(words: Words, below: number = 1e9): number | undefined {
  if (words.length === 1 && NOUGHTS.has(words[0])) return 0;
  return words.some((word, i) => isDigits(word) && isDigits(words[i + 1])) ? undefined : scaled(atomsIn(words), below);
}

/** Two digits said as in a time or a year: "thirty five", "oh five". */
export function twoDigits(words: Words): number | undefined {
  const padded = words.length === 2 && ZEROS.has(words[0]);
  const value = cardinal(words.slice(padded ? 1 : 0), 100);
  return value && value < 10 === padded ? value : undefined;
}

/** A number said in two halves, as 120 is in "one twenty". */
export function inHalves(words: Words): number | undefined {
  const [high, low] = [belowHundred(words.slice(0, 1)), twoDigits(words.slice(1))];
  return high === undefined || low === undefined || isDigits(words[0]) ? undefined : 100 * high + low;
}

/** The first group of a string of digits, and how many words it takes. */
function groupAt(words: Words, i: number): [digits: string, size: number] | undefined {
  if (/^\d+$/.test(words[i] ?? "")) return [words[i], 1];
  const value = ZEROS.has(words[i]) ? 0 : numberValue(words[i] ?? "");
  if (value === undefined || value > 1000) return undefined;
  if (value >= 100) return i > 0 ? [String(value).slice(1), 1] : undefined;
  const pair = i + 1 < words.length ? belowHundred(words.slice(i, i + 2)) : undefined;
  return pair ? [String(pair), 2] : [String(value), 1];
}

/** The groups in which a string of digits was said: "double four", "seventy one", "oh", "eight hundred". */
export function digitGroups(given: Words): string[] | undefined {
  const words = atomsIn(given);
  const groups: string[] = [];
  for (let i = 0; i < words.length; ) {
    const repeats = REPEATS.get(words[i]) ?? 1;
    if (repeats > 1) i++;
    const group = groupAt(words, i);
    if (!group || (repeats > 1 && group[0].length > 1)) return undefined;
    groups.push(...Array<string>(repeats).fill(group[0]));
    i += group[1];
  }
  return groups.length > 0 ? groups : undefined;
}

/** Digits said one by one. */
export function digitString(words: Words): string | undefined {
  const groups = digitGroups(words);
  return groups?.every((group: string): boolean => group.length === 1) ? groups.join("") : undefined;
}

export function toNumeral(amount: number, manner: Manner = "cardinal", decimals?: string): Numeral {
  const units = amount >= 10_000 ? amount.toLocaleString("en-US") : String(amount);
  return decimals === undefined
    ? { digits: units, amount, manner }
    : { digits: `${units}.${decimals}`, amount: Number(`${amount}.${decimals}`), manner };
}

function wholeNumber(words: Words): Numeral | undefined {
  const ordinary = cardinal(words);
  if (ordinary !== undefined) {
    const isInHundreds =
      ordinary > 1000 && words.includes("hundred") && !words.some((word) => /^(?:thou|mill)/.test(word));
    return toNumeral(ordinary, isInHundreds ? "hundreds" : "cardinal");
  }
  const bare = isScale(words[0]) && words[0] !== "million" ? cardinal(["a", ...words]) : undefined;
  if (bare !== undefined) return toNumeral(bare, "bare");
  const halves = inHalves(words);
  if (halves !== undefined) return toNumeral(halves, "halves");
  const digits = words.length <= 3 && !words.every(isDigits) ? digitString(words) : undefined;
  return digits && digits.length > 1 && digits[0] !== "0" ? toNumeral(Number(digits), "digits") : undefined;
}

/** What follows "point": digits one by one, a pair, or eighths as in "point one twenty five". */
function decimalsOf(words: Words): string | undefined {
  const groups = digitGroups(words);
  if (!groups || (groups.length > 1 && words.some((word: string): boolean => isDigits(word) || isScale(word))))
    return undefined;
  const digits = groups.join("");
  const isPlain = groups.length === 1 || groups.length === digits.length;
  return isPlain || /^(?:0+\d\d|\d[27]5)$/.test(digits) ? digits : undefined;
}

function written(word: string): Numeral {
  return { digits: word.replace(/^\./, "0."), amount: Number(word.replaceAll(",", "")), manner: "written" };
}

function readNumeral(given: Words): Numeral | undefined {
  if (given.length === 1 && isDigits(given[0])) return written(given[0]);
  const words = atomsIn(given);
  const part = PARTS.get(words.slice(-3).join(" "));
  const at = part ? words.length - 3 : words.indexOf("point");
  if (at < 0) return wholeNumber(words);
  const isBelowOne = !part && (at === 0 || (at === 1 && ZEROS.has(words[0])));
  const units = isBelowOne ? toNumeral(0) : wholeNumber(words.slice(0, at));
  const decimals = part ?? decimalsOf(words.slice(at + 1));
  return units && decimals !== undefined ? toNumeral(units.amount, units.manner, decimals) : undefined;
}

const numeralIn = memoize((phrase: string): Numeral | null => readNumeral(phrase.split(" ")) ?? null);

/** The one number that all of these words say. A decimal gets its leading zero. */
export const numeralOf = (words: Words): Numeral | undefined =>
  words.length > 0 ? (numeralIn(words.length === 1 ? words[0] : words.join(" ")) ?? undefined) : undefined;

/** The decimals that the words could be with "point" left out: "ninety eight six", "seven thirty five", "three oh". */
export function pointless(words: Words): Numeral[] {
  if (words.some(isDigits) || words.includes("point")) return [];
  return [1, 2, 3].flatMap((at: number): Numeral[] => {
    const units = at < words.length ? wholeNumber(words.slice(0, at)) : undefined;
    const decimals = decimalsOf(words.slice(at));
    const isShort = units && units.manner !== "digits" && units.amount < 110 && decimals && decimals.length < 3;
    return isShort && cardinal(words) === undefined ? [toNumeral(units.amount, "pointless", decimals)] : [];
  });
}

/** 1 to 99: "fifth", "twenty first", "twenty-first". */
export function ordinal(words: Words): number | undefined {
  if (!/(?:st|nd|rd|th)$/.test(words.at(-1) ?? "")) return undefined;
  const parts = words.join("-").split("-");
  const name = parts[parts.length - 1] ?? "";
  const last =
    ORDINALS.indexOf(name) + 1 || (name.endsWith("ieth") ? numberValue(name.replace(/ieth$/, "y")) : undefined);
  if (parts.length === 1 || last === undefined) return last;
  const tens = numberValue(parts[0]) ?? 0;
  return parts.length === 2 && last < 10 && tens >= 20 && tens < 100 && tens % 10 === 0 ? tens + last : undefined;
}

/** The words on each side of the first `link`, which may be several words. */
export function around(words: Words, link: string): [Words, Words] | undefined {
  const parts = link.split(" ");
  const at = words.findIndex((_: string, i: number): boolean => parts.every((part, k) => words[i + k] === part));
  return at < 0 ? undefined : [words.slice(0, at), words.slice(at + parts.length)];
}
