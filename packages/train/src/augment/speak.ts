import { isQuantity, spellNumber, spokenForm, UNITS, unitOfSymbol } from "@medpunct/normalize";
import { MONTHS } from "@medpunct/spoken/tagging";
import type { Random } from "../random.js";
import { opensSentence, type Row, respell } from "./row.js";

const IRREGULAR_ORDINALS: Readonly<Record<string, string>> = {
  one: "first",
  two: "second",
  three: "third",
  five: "fifth",
  eight: "eighth",
  nine: "ninth",
  twelve: "twelfth",
};

/** One speaker's habits, which hold for a whole stretch. */
interface Habits {
  /** "one twenty" for 120. */
  clipped: boolean;
  /** "number one" for a list's `1.`. */
  saysNumber: boolean;
  /** "b i d" for `b.i.d.`. */
  spellsLetters: boolean;
  splitsHyphens: boolean;
  /** Dates and codes such as `L4` are spoken too. */
  thorough: boolean;
}

export const digitByDigit = (digits: string): string[] => [...digits].flatMap((digit) => spellNumber(Number(digit)));

function sayWhole(digits: string, habits: Habits): string[] {
  const value = Number(digits);
  if (digits.length > 7 || /^0\d\d/.test(digits)) return digitByDigit(digits);
  const inPairs = (value > 100 && value < 1000 && habits.clipped) || (value > 1900 && value < 2100 && habits.thorough);
  if (!inPairs || value % 100 === 0) return spellNumber(value);
  return [...spellNumber(Math.floor(value / 100)), ...(value % 100 < 10 ? ["oh"] : []), ...spellNumber(value % 100)];
}

export function sayOrdinal(value: number): string[] {
  const words = spellNumber(value);
  const last = words.pop() as string;
  return [...words, IRREGULAR_ORDINALS[last] ?? `${last.replace(/y$/, "ie")}th`];
}

function sayPart(part: string, habits: Habits, random: Random): string[] {
  const decimal = /^(\d*)\.(\d+)$/.exec(part);
  if (decimal) {
    const whole = Number(decimal[1]) > 0 || random.chance(0.6) ? sayWhole(decimal[1], habits) : [];
    return [...whole, "point", ...digitByDigit(decimal[2])];
  }
  if (/^\d[\d,]*$/.test(part)) return sayWhole(part.replaceAll(",", ""), habits);
  if (/^\d{1,2}(?:st|nd|rd|th)$/.test(part)) return sayOrdinal(Number.parseInt(part, 10));
  const names = unitOfSymbol(part)?.names ?? [];
  if (names.length > 0 && part !== "cc" && random.chance(0.9))
    return names[random.chance(0.85) ? 0 : 1 % names.length].split(" ");
  return [{ "#": "number", "+": "plus", x: "times" }[part] ?? part];
}

function sayNumeric(text: string, habits: Habits, random: Random): string[] {
  const date = /^(0?[1-9]|1[0-2])\/(\d{1,2})\/(\d{2}|\d{4})$/.exec(text);
  if (date) {
    if (!habits.thorough) return [text];
    const year = date[3].length === 2 ? `20${date[3]}` : date[3];
    return [MONTHS[Number(date[1]) - 1], ...sayOrdinal(Number(date[2])), ...sayWhole(year, habits)];
  }
  if (/^[a-wyz]+\.?\d/i.test(text) && !(habits.thorough && random.chance(0.4))) return [text];
  const parts = text.replace(/:00\b/, "").match(/\d*\.\d+|\d{1,2}(?:st|nd|rd|th)\b|\d[\d,]*|[\p{L}']+|[-/%#+]/gu) ?? [
    text,
  ];
  return parts.flatMap((part: string, i: number): string[] => {
    const betweenNumbers = /\d/.test(parts[i - 1] ?? "") && /\d/.test(parts[i + 1] ?? "");
    if (part === "-") return betweenNumbers ? ["to"] : [];
    if (part !== "/") return sayPart(part, habits, random);
    if (!betweenNumbers) return ["per"];
    return Number(parts[i + 1]) <= 10 && random.chance(0.5) ? ["out", "of"] : ["over"];
  });
}

function say(rows: readonly Row[], i: number, habits: Habits, random: Random): string[] {
  const { text, mark } = rows[i];
  if (/^\d{1,2}$/.test(text) && mark === "PERIOD" && opensSentence(rows, i)) {
    return [...(habits.saysNumber ? ["number"] : []), ...spellNumber(Number(text))];
  }
  const afterNumber = i > 0 && isQuantity(spokenForm(rows[i - 1].text));
  if (/\d/.test(text) || (afterNumber && unitOfSymbol(text.split("/")[0]))) return sayNumeric(text, habits, random);
  if (/^(?:[a-z]\.){2,}$/i.test(text)) {
    return habits.spellsLetters ? text.slice(0, -1).split(".") : [text.replaceAll(".", "")];
  }
  if (habits.thorough && /^(?:Dr|Mr)\.$/.test(text) && random.chance(0.5))
    return [text === "Dr." ? "Doctor" : "Mister"];
  if (habits.spellsLetters && /^[A-Z]{2,3}$/.test(text) && /[a-z]/.test(rows[i - 1]?.text ?? "") && mark !== "COLON") {
    return random.chance(0.2) && !opensSentence(rows, i) ? [...text] : [text];
  }
  return habits.splitsHyphens ? text.split("-").filter(Boolean) : [text];
}

/** Rewrites edited text as a recogniser would give it, with numbers, units and list numbers in words. */
export function speakNumbers(rows: readonly Row[], random: Random): Row[] {
  const habits: Habits = {
    clipped: random.chance(0.4),
    saysNumber: random.chance(0.6),
    spellsLetters: random.chance(0.35),
    splitsHyphens: random.chance(0.4),
    thorough: random.chance(0.5),
  };
  return rows.flatMap((row: Row, i: number): Row[] => {
    const spoken = say(rows, i, habits, random);
    return spoken.length > 0 ? respell(row, spoken) : [row];
  });
}

/** The words that `speakNumbers` brings in. */
export const SPOKEN_WORDS: readonly string[] = [
  ...new Set([
    ...Array.from({ length: 101 }, (_: unknown, value: number): string[] => spellNumber(value)).flat(),
    ...Array.from({ length: 31 }, (_: unknown, day: number): string[] => sayOrdinal(day + 1)).flat(),
    ...UNITS.flatMap((unit): string[] => unit.names.slice(0, 2).join(" ").split(" ")),
    ..."thousand million oh point mister".split(" "),
  ]),
].filter(Boolean);
