import { isAnyUnit, isQuantity } from "@medpunct/normalize";
import { monthOf } from "./grammars/dates.js";
import { CLASSES, LINKS, type Link, type SpanClass } from "./grammars/index.js";
import { acuity, unit } from "./grammars/measures.js";
import { isNumeral, ordinal } from "./grammars/numerals.js";
import { CONTEXT } from "./network.js";
import type { Heard } from "./tagger.js";

/** The tagger's row with this much more weight on one class or link. The grammars still have the last word. */
function favour(row: Float32Array, tag: SpanClass | Link, share: number): Float32Array {
  const at = [...CLASSES, ...LINKS].indexOf(tag);
  const isSameHead = (k: number): boolean => k < CLASSES.length === at < CLASSES.length;
  return row.map((probability: number, k: number): number =>
    isSameHead(k) ? (1 - share) * probability + (k === at ? share : 0) : probability,
  );
}

/** The same with no weight left on the word staying as it is, unless the tagger can see nothing else. */
function rewritten(row: Float32Array, fallback: SpanClass): Float32Array {
  return row[0] < 0.01 ? row : favour(row, fallback, 0.99 * row[0]);
}

const OF_SIGHT = /^(?:acuity|acuities|vision|snellen|pinhole|eye|eyes)$/;
const BEFORE_YEAR = /^(?:in|since|until|before|after|around|early|late)$/;

/** Whether the numerals from `start` to `end` give a visual acuity. "Vision loss since twenty twenty" has none. */
function isAcuity(words: readonly Heard[], start: number, end: number): boolean {
  const forms = (from: number, to: number): string[] => words.slice(Math.max(0, from), to).map(({ form }) => form);
  const previous = words[start - 1]?.form ?? "";
  return (
    acuity(forms(start, end + 1)) !== undefined &&
    !BEFORE_YEAR.test(previous) &&
    !monthOf(previous) &&
    !isAnyUnit(words[end + 1]?.form ?? "") &&
    forms(end - CONTEXT, start + CONTEXT + 1).some((form: string): boolean => OF_SIGHT.test(form))
  );
}

/** The tagger's row for word `i`, corrected where the words around it settle the matter whatever it was trained on. */
export function withEvidence(row: Float32Array, words: readonly Heard[], i: number): Float32Array {
  const formAt = (at: number): string => words[at]?.form ?? "";
  const form = formAt(i);
  if (form === "bullet" && /^(?:wound|fragment|injur|trac[kt]|hole)/.test(formAt(i + 1))) return favour(row, "word", 1);
  // "58-year-old".
  const span = form === "old" ? i - 1 : i;
  if (formAt(span + 1) === "old" && /^(?:year|month|week|day)$/.test(formAt(span)) && isQuantity(formAt(span - 1)))
    return favour(row, "hyphen", 0.99);
  // A day after its month. "May" and "march" are also verbs.
  if (/(?:st|nd|rd|th)$/.test(form) && ordinal([form]) !== undefined) {
    const isDay =
      (monthOf(formAt(i - 1)) &&
        (!/^ma(?:y|rch)$/.test(formAt(i - 1)) || /^(?:on|since|until|from)$/.test(formAt(i - 2)))) ||
      (formAt(i + 1) === "of" && monthOf(formAt(i + 2)));
    return isDay ? rewritten(row, formAt(i + 1) === "of" ? "rank" : "day") : row;
  }
  if (!isNumeral(form)) return isNumeral(formAt(i - 1)) && unit([form]) !== undefined ? rewritten(row, "unit") : row;
  let [start, end] = [i, i];
  while (start > i - CONTEXT + 1 && isNumeral(formAt(start - 1)) && words[start - 1].mark === "NONE") start--;
  while (end < i + CONTEXT - 1 && isNumeral(formAt(end + 1)) && words[end].mark === "NONE") end++;
  if (isAcuity(words, start, end)) return favour(favour(row, "ratio", 0.999), i > start ? "inside" : "opens", 0.999);
  // A number before a unit is written in digits, with any "point" in it.
  if (words[end].mark !== "NONE" || unit([formAt(end + 1)]) === undefined || form === "million") return row;
  return rewritten(formAt(i - 1) === "point" ? favour(row, "inside", 0.99) : row, "number");
}
