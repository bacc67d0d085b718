import { isAnyUnit, type Word } from "@medpunct/normalize";
import { isNumeric } from "./grammars/index.js";
import { cardinal, isDigits, isNumeral, type Words } from "./grammars/numerals.js";
import { leave, type Run, settingOf } from "./run.js";
import { doseUnitIn } from "./second-readings.js";
import { formsOf, plainSpan, type Span, type SpokenOptions } from "./types.js";

/** Numbers and their units agree, and a dose has no trailing zero. */
export function fitUnits<W extends Word>(
  run: Run<W>,
  spans: readonly Span<W>[],
  { numerals }: SpokenOptions,
): Span<W>[] {
  const fitted: Span<W>[] = [];
  for (const [i, span] of spans.entries()) {
    const { before, words, after } = settingOf(run, spans, i);
    const previous = fitted.at(-1);
    const followsDigits = previous ? /\d/.test(previous.text) || previous.text === "million" : isDigits(before.at(-1));
    const small = cardinal(words, 10);
    if ((span.kind === "unit" && !followsDigits) || (span.kind === "rank" && before.at(-1) === "per"))
      fitted.push(...leave([span]));
    else if (span.kind === "times" && !isNumeric(spans[i + 1]?.kind ?? "") && !isDigits(after[0]))
      fitted.push(...leave([span]));
    else if (span.kind === "number" && doseUnitIn(after))
      fitted.push({ ...span, text: span.text.replace(/(\.\d*[1-9])0+$|\.0+$/, "$1") });
    else if (
      numerals === "measures" &&
      span.kind === "number" &&
      small &&
      !span.doubt &&
      !isMeasure(spans[i + 1]?.kind, before, after)
    )
      fitted.push(plainSpan(span.said[0], span.hyphen));
    else if (
      numerals === "all" &&
      span.kind === "word" &&
      small &&
      (small > 1 || isAnyUnit(`${after[0]}s`)) &&
      !isNumeral(before.at(-1)) &&
      !isNumeral(after[0]) &&
      after[0] !== "and"
    )
      fitted.push({ ...span, kind: "number", text: String(small) });
    else fitted.push(span);
  }
  return fitted;
}

/** A count of things or of days is no measure. A dose, a size, a grade and a date are. */
function isMeasure(next: string | undefined, before: Words, after: Words): boolean {
  return (
    next === "unit" ||
    next === "times" ||
    !/s$|^(?:day|week|month|year|time)$/.test(after[0] ?? "") ||
    /^(?:units|degrees)$/.test(after[0]) ||
    /^(?:type|stage|grade)$/.test(before.at(-1) ?? "")
  );
}

/** A range is not written "4 to six": its other end follows the one in digits, or under `measures` the one in words. */
export function matchEnds<W extends Word>(
  run: Run<W>,
  given: readonly Span<W>[],
  { numerals }: SpokenOptions,
): Span<W>[] {
  const spans = [...given];
  for (let i = 0; i + 2 < spans.length; i++) {
    const [inWords, inDigits] = spans[i].kind === "word" ? [i, i + 2] : [i + 2, i];
    if (spans[i + 1].text !== "to" || spans[inWords].kind !== "word" || spans[inDigits].kind !== "number") continue;
    const { before, after } = settingOf(run, spans, i, i + 3);
    const [low, high] = [i, i + 2].map((at: number) => cardinal(formsOf(spans[at].said)));
    const isWhole = !isNumeral(before.at(-1)) && !isNumeral(after[0]) && !spans[i].doubt && !spans[i + 2].doubt;
    if (!low || !high || low >= high || !isWhole) continue;
    if (numerals === "measures" && inWords > i && low < 10) spans[i] = plainSpan(spans[i].said[0], spans[i].hyphen);
    else spans[inWords] = { ...spans[inWords], kind: "number", text: String(inWords === i ? low : high) };
  }
  return spans;
}
