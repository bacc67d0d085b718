import { unitOfSymbol } from "@medpunct/normalize";
import type { Case } from "@medpunct/tagger";

const ADDRESS = /:\/\/|^www\.|[^@]@[^@.]+\.|\.(?:com|org|net|edu|gov|io)(?:\/|$)/i;
/** Anything longer is a code of some kind, and keeps its case as an address does. */
const LONGEST_WORD = 100;
/** After a number, a capital makes these another unit: `nm` is a length and `nM` a concentration. */
const TWO_UNITS = /^(?:[npuk]?m[²³]?|mu)(?:\/|$)/i;

/** Upper-cases the Latin letters that lower-casing would bring back. `ß` and `µ` are not among them. */
export function upperCase(text: string): string {
  if (!/[^ -~]/.test(text)) return text.toUpperCase();
  return text.replace(/\p{Script=Latin}/gu, (letter: string): string => {
    const upper = letter.toUpperCase();
    return upper.length === letter.length && upper.toLowerCase() === letter ? upper : letter;
  });
}

export const capitalize = (text: string): string => upperCase(text.slice(0, 1)) + text.slice(1);

/** A lower-case word in one of the tagger's cases. */
export function inCase(text: string, tag: Case): string {
  if (tag === "LOWER") return text;
  if (tag === "UPPER") return upperCase(text);
  return tag === "CAPITAL" ? capitalize(text) : text.replace(/[^-/]+/g, capitalize);
}

/** Gives `word` the capitals of `form`, which may differ from it in a final dot or the kind of apostrophe. */
export function withCapitalsOf(word: string, form: string): string {
  let cased = "";
  for (let i = 0; i < word.length; i++) cased += form[i]?.toLowerCase() === word[i] ? form[i] : word[i];
  return cased;
}

function withStandardUnits(word: string, afterNumber: boolean, litre: string): string | undefined {
  const parts = word.split(/([^\p{L}]+)/u);
  const units = parts.map((part: string, i: number) => (i % 2 === 0 ? unitOfSymbol(part) : undefined));
  const followsDigit = (i: number): boolean =>
    i === 0 ? afterNumber : /^[^\p{L}]*\d-?$/u.test(parts.slice(0, i).join(""));
  // An ambiguous symbol is a unit after a number, but not as the start of `L4`, `G-tube` or `l'examen`.
  const isMeasure = units.some(
    (unit, i) =>
      unit && (!unit.ambiguous || (followsDigit(i) && !/^[\d-]|^['’](?!s$)./.test(parts.slice(i + 1).join("")))),
  );
  return isMeasure
    ? parts.map((part: string, i: number): string => units[i]?.symbol.replace(/L$/, litre) ?? part).join("")
    : undefined;
}

/** Whether a word with no standard form would name another unit in another case. */
function isCaseBound(word: string, afterNumber: boolean): boolean {
  const unit = afterNumber ? word : (/^[\d.]+(.*)/.exec(word)?.[1] ?? "");
  return /[µμ][A-Za-z]/.test(word) || TWO_UNITS.test(unit);
}

/** The only form that an address or a unit may take, or undefined for any other word. */
export function fixedForm(word: string, afterNumber: boolean, litre: string = "L"): string | undefined {
  if (word.length > LONGEST_WORD || ADDRESS.test(word)) return word;
  return withStandardUnits(word, afterNumber, litre) ?? (isCaseBound(word, afterNumber) ? word : undefined);
}

/** Takes the capitals off a word, except from an address, and from a unit that was not shouted. */
export function dropCapitals(word: string, afterNumber: boolean, shouted: boolean): string {
  const lower = word.toLowerCase();
  if (lower === word || ADDRESS.test(word) || (!shouted && fixedForm(word, afterNumber) !== undefined)) return word;
  return lower.length === word.length ? lower : word;
}
