import type { Word } from "@medpunct/normalize";
import { graver, phraseOf, type Span, type SpokenOptions, type Step } from "./types.js";

/** Makes the step that writes each day and its month as one, in the style's order. */
export function createDateOrder<W extends Word>(order: SpokenOptions["dateOrder"]): Step<Span<W>> {
  /** A "the" that may open a date, and the spans of a date so far. */
  let held: Span<W>[] = [];

  function flush(out: Span<W>[]): void {
    const value = held.at(-1)?.value;
    const isWhole =
      held.some(({ kind }): boolean => kind !== "word") &&
      held.some(({ said }) => value?.type === "day" && said[0].form === value.month.toLowerCase());
    if (value?.type === "day" && isWhole) {
      out.push({
        ...held[0],
        kind: "date",
        value,
        said: held.flatMap(({ said }) => said),
        text: order === "day-first" ? `${value.day} ${value.month}` : `${value.month} ${value.day}`,
        removed: held.flatMap(({ removed = [] }) => removed),
        doubt: held.map(({ doubt }) => doubt).reduce(graver),
        rival: held.at(-1)?.rival,
        isParted: held.at(-1)?.isParted,
      });
    } else out.push(...held);
    held = [];
  }

  return (spans, atEnd) => {
    const out: Span<W>[] = [];
    for (const span of spans) {
      const last = held.at(-1);
      const isDayFirst = span.value.type === "day" && span.kind !== "word";
      if (last && (last.value.type === "day" ? last.value !== span.value : !isDayFirst)) flush(out);
      if (span.value.type === "day" || (phraseOf(span) === "the" && span.kind === "word")) held.push(span);
      else out.push(span);
    }
    if (atEnd) flush(out);
    return out;
  };
}
