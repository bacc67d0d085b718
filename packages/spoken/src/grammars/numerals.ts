import { numberValue } from "@medpunct/normalize";

/** Spoken words: lower case, with no marks. */
export type Words = readonly string[];
/** Writes all of these words as one, or gives undefined if they are not of its class. */
export type Grammar = (words: Words) => string | undefined;

const ORDINALS =
  `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth
  sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s+/);
const ZERO = /^(?:zero|oh|o|nought|naught)$/;
const IN_DIGITS = /^(?:\d{1,3}(?:,\d{3})+|\d*\.?\d+)$/;

/** Whether a word is a number, or a piece of one such as "point". */
export const isNumeral = (word = ""): boolean =>
  numberValue(word) !== undefined || /^(?:oh|nought|naught|point|billion)$/.test(word);

export const isDigits = (word = ""): boolean => IN_DIGITS.test(word);

const digitOf = (word: string): number | undefined => {
  const value = ZERO.test(word) ? 0 : numberValue(word);
  return value !== undefined && value < 10 ? value : undefined;
};

/** 1 to 99. */
function belowHundred(words: Words): number | undefined {
  const [first = 0, second = 0] = words.map((word: string): number => numberValue(word) ?? Number.NaN);
  if (words.length === 1) return first > 0 && first < 100 ? first : undefined;
  const isPair = words.length === 2 && first >= 20 && first < 100 && first % 10 === 0 && second > 0 && second < 10;
  return isPair ? first + second : undefined;
}

/** The whole number that all of these words spell in the ordinary way, if they spell one. */
export function cardinal(words: Words, below: number = 1e9): number | undefined {
  if (words.length === 1 && /^(?:zero|nought|naught)$/.test(words[0]) && below === 1e9) return 0;
  for (const name of ["million", "thousand", "hundred"]) {
    const at = words.indexOf(name);
    if (at < 0) continue;
    const scale = numberValue(name) as number;
    const times = at === 1 && words[0] === "a" ? 1 : cardinal(words.slice(0, at), Math.min(scale, 1000));
    const rest = words.slice(at + (words[at + 1] === "and" ? 2 : 1));
    const value = (times ?? Number.NaN) * scale + (at + 1 === words.length ? 0 : (cardinal(rest, scale) ?? Number.NaN));
    return value < below ? value : undefined;
  }
  return belowHundred(words);
}

/** Two digits said as in a time or a year: "thirty five", "oh five". */
export function twoDigits(words: Words): number | undefined {
  const padded = words.length === 2 && ZERO.test(words[0]);
  const value = belowHundred(words.slice(padded ? 1 : 0));
  return value !== undefined && value < 10 === padded ? value : undefined;
}

/** A number said in two halves, as 120 is in "one twenty". Only its context can show that it is one number. */
export function inHalves(words: Words): number | undefined {
  const [high, low] = [belowHundred(words.slice(0, 1)), twoDigits(words.slice(1))];
  return high === undefined || low === undefined ? undefined : 100 * high + low;
}

/** Digits said one by one. */
export function digitString(words: Words): string | undefined {
  const digits = words.map(digitOf);
  return digits.length > 0 && !digits.includes(undefined) ? digits.join("") : undefined;
}

function whole(words: Words): string | undefined {
  if (words.length === 1 && isDigits(words[0])) return words[0];
  const value = cardinal(words) ?? inHalves(words);
  if (value === undefined) return words.length >= 3 ? digitString(words) : undefined;
  return value >= 10_000 ? value.toLocaleString("en-US") : String(value);
}

/** Any one number, in digits. A decimal gets its leading zero. */
export const quantity: Grammar = (words) => {
  if (words.slice(-3).join(" ") === "and a half") {
    const units = whole(words.slice(0, -3));
    return units && !units.includes(".") ? `${units}.5` : undefined;
  }
  const at = words.indexOf("point");
  if (at < 0) return whole(words);
  const before = at === 0 || (at === 1 && ZERO.test(words[0])) ? "0" : whole(words.slice(0, at));
  const after = digitString(words.slice(at + 1)) ?? twoDigits(words.slice(at + 1));
  return before === undefined || before.includes(".") || after === undefined ? undefined : `${before}.${after}`;
};

/** 1 to 99: "fifth", "twenty first", "twenty-first". */
export function ordinal(words: Words): number | undefined {
  const parts = words.flatMap((word: string): string[] => word.split("-"));
  const name = parts[parts.length - 1] ?? "";
  const last =
    ORDINALS.indexOf(name) + 1 || (name.endsWith("ieth") ? numberValue(name.replace(/ieth$/, "y")) : undefined);
  if (parts.length === 1 || last === undefined) return last;
  const tens = numberValue(parts[0]) ?? 0;
  return parts.length === 2 && last < 10 && tens >= 20 && tens < 100 && tens % 10 === 0 ? tens + last : undefined;
}

export const amountOf = (digits: string): number => Number(digits.replaceAll(",", ""));

/** The words on each side of the first `link`, which may be several words. */
export function around(words: Words, link: string): [Words, Words] | undefined {
  const size = link.split(" ").length;
  const at = words.findIndex((_: string, i: number): boolean => words.slice(i, i + size).join(" ") === link);
  return at < 0 ? undefined : [words.slice(0, at), words.slice(at + size)];
}
