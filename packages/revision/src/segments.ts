import type { Segment } from "@medpunct/transcripts";
import type { Change, Range } from "./changes.js";
import { hasWords, isMark, MARKS } from "./spacing.js";

/** Segments whose texts, run together, are the dictation, so that an offset in one is an offset in the other. */
export const textOf = (segments: readonly Segment[]): string => segments.map(({ text }: Segment) => text).join("");

/** A transcript's segments as a dictation to edit: each with its own space after it, and with plain line ends. */
export const spaceOut = <S extends Segment>(segments: readonly S[]): S[] =>
  segments.map((segment: S, i: number): S => {
    const space = i < segments.length - 1 ? " " : "";
    return { ...segment, text: segment.text.replace(/\r\n?/g, "\n") + space };
  });

/** The segments of the dictation from one offset to another. */
function sliceSegments<S extends Segment>(segments: readonly S[], from: number, to: number = Infinity): S[] {
  const slice: S[] = [];
  let start = 0;
  for (const segment of segments) {
    const text = segment.text.slice(Math.max(0, from - start), Math.max(0, to - start));
    if (text) slice.push(text === segment.text ? segment : { ...segment, text });
    start += segment.text.length;
  }
  return slice;
}

const CLOSING_MARKS = new RegExp(`[${MARKS}]+$`);

const isPlain = (segment: Segment): boolean => Object.keys(segment).length === 1;

/**
 * The dictation after a person has typed in it. Typing within a segment, or on at the end of its last word, keeps
 * its times and its speaker, but not the recogniser's confidence. Text that replaces more than that has neither.
 */
export function editSegments<S extends Segment>(segments: readonly S[], { from, to, text }: Change): (S | Segment)[] {
  let start = 0;
  for (const [i, segment] of segments.entries()) {
    const end = start + segment.text.length;
    const isWithin = start <= from && to <= end && (from < end || isPlain(segment) || !/\s$/.test(segment.text));
    const isPastedOver = from === start && to === end && /\s/.test(text);
    if (isWithin && !isPastedOver) {
      const own = segment.text.slice(0, from - start) + text + segment.text.slice(to - start);
      const { confidence: _, ...facts } = segment;
      return segments.toSpliced(i, 1, ...(own ? [{ ...facts, text: own } as S] : []));
    }
    start = end;
  }
  return [...sliceSegments(segments, 0, from), ...(text ? [{ text }] : []), ...sliceSegments(segments, to)];
}

/**
 * The dictation with a recogniser's segments in place of a selection, or at a caret. They never split a word, and
 * get the spaces that they need, and give way to a mark that follows. `end` is where they end.
 */
export function insertSegments<S extends Segment>(
  segments: readonly S[],
  place: Range,
  heard: readonly S[],
): { segments: S[]; replaced: Range; end: number } {
  const text = textOf(segments);
  const isInWord = place.from === place.to && /\S/.test(text[place.from - 1] ?? "");
  const skipped = isInWord ? text.slice(place.to).search(/\s|$/) : 0;
  const [from, to] = [place.from + skipped, place.to + skipped];
  const lead = /\S/.test(text[from - 1] ?? "") ? " " : "";
  const trail = hasWords(text[to] ?? "") ? " " : "";
  const added = heard.map((segment: S, i: number): S => {
    const [own, isLast] = [segment.text.trim(), i === heard.length - 1];
    const words = isLast && isMark(text[to]) ? own.replace(CLOSING_MARKS, "") : own;
    return { ...segment, text: (i === 0 ? lead : "") + words + (isLast ? trail : " ") };
  });
  return {
    segments: [...sliceSegments(segments, 0, from), ...added, ...sliceSegments(segments, to)],
    replaced: { from, to },
    end: from + textOf(added).length,
  };
}
