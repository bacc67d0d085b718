import type { Word } from "@medpunct/normalize";
import type { Words } from "./grammars/numerals.js";
import type { Setting } from "./second-readings.js";
import { type Doubt, formsOf, plainSpan, type Said, type Span } from "./types.js";

/** A run's spans, and the words around it up to any mark. */
export interface Run<W extends Word> {
  spans: readonly Span<W>[];
  before: Words;
  after: Words;
  /** The tagger's probability that a word goes on with the span before it. */
  inside(said: Said<W>): number;
}

export function settingOf<W extends Word>(
  { before, after }: Run<W>,
  spans: readonly Span<W>[],
  from: number,
  to: number = from + 1,
): Setting {
  const forms = (start: number, end?: number): string[] => spans.slice(start, end).flatMap(({ said }) => formsOf(said));
  return {
    before: [...before, ...forms(0, from)].slice(-6),
    words: forms(from, to),
    after: [...forms(to), ...after].slice(0, 4),
  };
}

/** The spans as the words that were said, of which the last is listed. */
export function leave<W extends Word>(spans: readonly Span<W>[], doubt?: Doubt): Span<W>[] {
  const words = spans.flatMap(({ said }) => said.map((one: Said<W>) => plainSpan(one)));
  return words.map(
    (span: Span<W>, i: number): Span<W> => (i === words.length - 1 && doubt ? { ...span, doubt } : span),
  );
}
