import { numberValue } from "@medpunct/normalize";

const ORDINALS =
  `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth
  sixteenth seventeenth eighteenth nineteenth twentieth`.split(/\s+/);

export const ordinalValue = (word: string): number | undefined =>
  word === "thirtieth" ? 30 : ORDINALS.indexOf(word) + 1 || undefined;

/** 1 to 99. */
function belowHundred(words: readonly string[]): number | undefined {
  const [first = 0, second = 0] = words.map((word: string): number => numberValue(word) ?? Number.NaN);
  if (words.length === 1) return first > 0 && first < 100 ? first : undefined;
  const isPair = words.length === 2 && first >= 20 && first < 100 && first % 10 === 0 && second > 0 && second < 10;
  return isPair ? first + second : undefined;
}

/** The whole number that all of these words spell in the ordinary way, if they spell one. */
export function cardinal(words: readonly string[], below: number = 1e9): number | undefined {
  if (words.length === 1 && words[0] === "zero" && below === 1e9) return 0;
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
function twoDigits(words: readonly string[]): number | undefined {
  const padded = words[0] === "oh";
  const value = belowHundred(words.slice(padded ? 1 : 0));
  return value !== undefined && value < 10 === padded ? value : undefined;
}

/** A number said in two halves, as 120 is in "one twenty". Only its context can show that it is one number. */
export function inHalves(words: readonly string[]): number | undefined {
  const [high, low] = [belowHundred(words.slice(0, 1)), twoDigits(words.slice(1))];
  return high === undefined || low === undefined ? undefined : 100 * high + low;
}

/** A decimal such as "zero point two five", in digits with its leading zero. */
export function decimal(words: readonly string[]): string | undefined {
  const at = words.indexOf("point");
  if (at < 0 || at === words.length - 1) return undefined;
  const whole = at === 0 || (at === 1 && words[0] === "oh") ? 0 : cardinal(words.slice(0, at));
  const after = words.slice(at + 1);
  const digits = after.map((word: string): number => (word === "oh" ? 0 : (numberValue(word) ?? 10)));
  const fraction = digits.every((digit: number): boolean => digit < 10) ? digits.join("") : twoDigits(after);
  return whole === undefined || fraction === undefined ? undefined : `${whole}.${fraction}`;
}

/** A day of the month: "fifth", "twenty first", "twenty-first". */
export function dayOfMonth(words: readonly string[]): number | undefined {
  const parts = words.flatMap((word: string): string[] => word.split("-"));
  const last = ordinalValue(parts[parts.length - 1] ?? "");
  if (parts.length === 1 || last === undefined) return parts.length === 1 ? last : undefined;
  const day =
    parts.length === 2 && last < 10 && /^(?:twenty|thirty)$/.test(parts[0])
      ? (numberValue(parts[0]) as number) + last
      : 32;
  return day <= 31 ? day : undefined;
}
