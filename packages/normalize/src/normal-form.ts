import { abbreviationForm } from "./abbreviations.js";
import { readWords, type Word } from "./words.js";

export interface NormalizedWord extends Word {
  /** The word's normal forms: one, or two where `'s` is split off, or none for a lone mark. */
  forms: string[];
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

function formOf(word: string): string {
  if (!/\d/.test(word)) return abbreviationForm(word) ?? word;
  for (const [pattern, format] of FORMATS) if (pattern.test(word)) return format;
  const levels = SPINAL_LEVELS.exec(word);
  if (levels) return `${levels[1]}D-${levels[2] ?? levels[1]}D`;
  return (THOUSANDS.test(word) ? word.replaceAll(",", "") : word).replace(/\d/g, "D");
}

/** The normal forms of one word: `L4-5` gives `["lD-lD"]`, and `Crohn's` gives `["crohn", "'s"]`. */
export function normalizeWord(written: string): string[] {
  const word = spokenForm(written);
  if (word.length > 2 && word.endsWith("'s")) return [formOf(word.slice(0, -2)), "'s"];
  return word ? [formOf(word)] : [];
}

/** The words of a text, each with its offsets and normal forms. */
export function normalize(text: string): NormalizedWord[] {
  return readWords(text).map((word: Word): NormalizedWord => ({ ...word, forms: normalizeWord(word.text) }));
}
