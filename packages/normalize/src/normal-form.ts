import type { Abbreviations } from "./abbreviations.js";
import type { Measures } from "./measures.js";
import type { Orthography } from "./orthography.js";

export interface NormalForms {
  /** The normal forms of one word: `L4-5` gives `["lD-lD"]`, and `Crohn's` gives `["crohn", "'s"]`. */
  normalizeWord(written: string): string[];
  /** The normal form of a word less what is written on to it: `crohn` for `Crohn's`, `examen` for `l'examen`. */
  stemOf(written: string): string;
  /** A coarse class for a lower-case word, which puts `2` beside `two`, and `mg` beside `milligrams`. */
  kindOf(word: string): string;
}

/** The first pattern to match names the format. Other words keep their shape, with `D` for digits. */
const FORMATS: readonly (readonly [RegExp, string])[] = [
  [/^(?:\d{1,2}([/.-])\d{1,2}\1(?:\d{2}|\d{4})|\d{4}-\d{2}-\d{2})$/, "DD/DD/DDDD"],
  [/^\d{1,2}\/(?:19|20)\d{2}$/, "DD/DDDD"],
  [/^(?:[6-9]\d|[12]\d{2})\/(?:[3-9]\d|1[0-5]\d)$/, "DDD/DD"],
  [/^\d{1,2}:[0-5]\d(?::[0-5]\d)?$/, "DD:DD"],
  [/^\d*\.\d+$/, "D.D"],
  [/^q\.?\d+(?:-\d+)?\.?(?:h|hrs?)$/, "q.D+h"],
];
const SPINAL_LEVELS = /^([ctls])\d{1,2}[-/]([ctls])?\d{1,2}$/;
const THOUSANDS = /^\d{1,3}(?:,\d{3})+$/;

/** A word as a speaker would give it: lower case, no final dot, plain apostrophes and accents composed. */
export function spokenForm(written: string): string {
  const word = written.toLowerCase();
  let end = word.length;
  while (word.charCodeAt(end - 1) === 46) end--;
  const bare = word.slice(0, end);
  return /[^ -~]/.test(bare) ? bare.normalize("NFC").replaceAll("’", "'") : bare;
}

/** `1.250,5` as `1,250.5`. A dot that parts no thousands is a decimal point in any language. */
const withDecimalPoint = (word: string): string =>
  /^(?:\d+,\d+|[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?)$/.test(word)
    ? word.replace(/[.,]/g, (sign: string): string => (sign === "," ? "." : ","))
    : word;

function formOfDigits(word: string): string {
  for (const [pattern, format] of FORMATS) if (pattern.test(word)) return format;
  const levels = SPINAL_LEVELS.exec(word);
  if (levels) return `${levels[1]}D-${levels[2] ?? levels[1]}D`;
  return (THOUSANDS.test(word) ? word.replaceAll(",", "") : word).replace(/\d/g, "D");
}

export function createNormalForms(
  { elisions, endings, decimalComma }: Orthography,
  { abbreviationForm }: Abbreviations,
  { countOf, isQuantity, isUnit }: Measures,
): NormalForms {
  const elisionOf = (word: string): string =>
    elisions.find((start: string): boolean => word.length > start.length && word.startsWith(start)) ?? "";
  const endingOf = (word: string): string =>
    endings.find((end: string): boolean => word.length > end.length && word.endsWith(end)) ?? "";

  function stemOf(written: string): string {
    const word = spokenForm(written);
    const stem = word.slice(elisionOf(word).length, word.length - endingOf(word).length);
    if (!/\d/.test(stem)) return abbreviationForm(stem) ?? stem;
    return formOfDigits(decimalComma ? withDecimalPoint(stem) : stem);
  }

  return {
    stemOf,
    normalizeWord(written) {
      const word = spokenForm(written);
      return [elisionOf(word), stemOf(word), endingOf(word)].filter(Boolean);
    },
    kindOf(word) {
      const count = countOf(word);
      if (count !== undefined) return `#${count}`;
      if (isQuantity(word)) return "#number";
      if (isUnit(word)) return "#unit";
      const joined = elisionOf(word) || endings.find((end: string): boolean => word.endsWith(end));
      if (joined) return `#${joined}`;
      if (/[-/\d]/.test(word)) return word.includes("-") ? "#hyphen" : word.includes("/") ? "#slash" : "#digit";
      return word.length > 4 ? "#long" : /[aeiouy]/.test(word) ? "#short" : "#consonants";
    },
  };
}
