import type { Word } from "@medpunct/normalize";
import type { Numeral } from "../grammars/numerals.js";
import type { ValueOf } from "../grammars/values.js";
import { textOfSpans } from "../readings-to-spans.js";
import { type Doubt, plainSpan, REMOVAL, type Removal, type Span, wordsOf } from "../types.js";

/** A correction as disfluency taggers label it. The parts follow each other in this order. */
export interface Correction<W extends Word> {
  slip: readonly Span<W>[];
  /** Words after the slip that the repair leaves standing. */
  tail: readonly Span<W>[];
  cue: readonly Span<W>[];
  /** As much of the repair as is needed: its first span, or all that takes the slip's place before a tail. */
  repair: readonly Span<W>[];
}

export const INSTRUCTION: Doubt = { reason: "instruction" };

const allWordsOf = <W extends Word>(spans: readonly Span<W>[]): W[] =>
  spans
    .flatMap((span: Span<W>): W[] => [...wordsOf(span), ...(span.removed ?? []).flatMap(({ words }) => words)])
    .sort((a, b) => a.start - b.start);

export const removalOf = <W extends Word>(spans: readonly Span<W>[], reason: Removal["reason"]): Removal<W>[] =>
  spans.length > 0 ? [{ words: allWordsOf(spans), reason }] : [];

/** A span that writes nothing, and hands its removals and its doubt to the next word. */
export const vanished = <W extends Word>(
  first: Span<W>,
  removed: readonly Removal<W>[],
  doubt: Doubt | undefined,
): Span<W> => ({
  kind: "removed",
  value: { type: "word" },
  said: first.said,
  text: "",
  hyphen: false,
  removed,
  doubt,
});

const isWritten = ({ kind, command }: Span): boolean => kind !== "filler" && kind !== "removed" && !command;

/** A ratio with one part corrected: of a pressure the nearer one, and of a score what was scored. */
function withPart({ top, bottom }: ValueOf<"ratio">, { amount, digits }: Numeral): string {
  const isBottom = top.amount > bottom.amount && Math.abs(amount - bottom.amount) < Math.abs(amount - top.amount);
  return isBottom ? `${top.digits}/${digits}` : `${digits}/${bottom.digits}`;
}

/** A repair is joined as its slip was, and a day of the month is written as one. */
function inPlaceOf<W extends Word>(slip: Span<W>, repair: Span<W>): Span<W> {
  const { value } = repair;
  if (slip.value.type === "ratio" && value.type === "amount" && !value.suffix)
    return { ...repair, kind: "ratio", text: withPart(slip.value, value.numeral) };
  const isDay = slip.kind === "day" && value.type === "rank";
  return { ...repair, hyphen: slip.hyphen, ...(isDay && { kind: "day", text: String(value.rank) }) };
}

/** The corrected words. A repair that goes back before a tail is written with it as one, so that no word changes place. */
export function obeyed<W extends Word>({ slip, tail, cue, repair }: Correction<W>): Span<W>[] {
  const gone = vanished(slip[0], [...removalOf(slip, "scratched"), ...removalOf(cue, "command")], REMOVAL);
  if (tail.length === 0) return [gone, ...repair.map((span: Span<W>): Span<W> => inPlaceOf(slip[0], span))];
  const kept = [...tail, ...repair];
  const merged: Span<W> = {
    kind: "word",
    value: { type: "word" },
    said: kept.filter(isWritten).flatMap(({ said }) => said),
    text: textOfSpans([...repair, ...tail].filter(isWritten)),
    hyphen: slip[0].hyphen,
    removed: kept.flatMap((span: Span<W>) => (isWritten(span) ? (span.removed ?? []) : removalOf([span], "filler"))),
  };
  return [gone, merged];
}

/** All of the words, with the slip, the cue and the repair listed, and the correction as their other reading. */
export function listedOnly<W extends Word>(
  { slip, tail, cue, repair }: Correction<W>,
  stale: Span<W> | undefined,
  hasGuess: boolean,
): Span<W>[] {
  // A filler that may be the cue is kept, or the slip and its repair would read as one phrase.
  const shown = cue.some(isWritten)
    ? cue
    : cue.map((span: Span<W>) => (span.kind === "filler" ? { ...plainSpan(span.said[0]), isCased: true } : span));
  const spans = [...slip, ...tail, ...shown, ...repair];
  const written = spans.filter(isWritten);
  if (written.length === 0) return spans;
  const rival = {
    start: written[0].said[0].word.start,
    end: wordsOf(written[written.length - 1]).at(-1)?.end ?? 0,
    text: hasGuess ? textOfSpans([...repair, ...tail].filter(isWritten)) : "",
  };
  const listed = [stale, cue.find(isWritten), repair[0]];
  return spans.map(
    (span: Span<W>): Span<W> =>
      isWritten(span) ? { ...span, rival, doubt: listed.includes(span) ? INSTRUCTION : span.doubt } : span,
  );
}
