import type { Segment } from "@medpunct/tagger";
import { clock } from "./audio/samples.js";
import { type Passage, secondsIn, speechBetween } from "./passage.js";

/** What stands in a report for speech that gave no words, as in a typist's. Tidying keeps it, and lists it. */
const UNHEARD = "[inaudible]";

/** Whether a recogniser's text is blank, or its way of saying so, which tidying would remove without a word. */
export const isWordless = (text: string): boolean =>
  /^\s*(?:\.{3}|…|[[(]\s*(?:blank_audio|silence)\s*[\])])?\s*$/i.test(text);

/** What to tell the user about each mark among these segments. */
export const unheardNotices = (segments: readonly Segment[]): string[] =>
  segments
    .filter(({ text }: Segment): boolean => text === UNHEARD)
    .map(
      ({ startTime = 0, endTime = 0 }: Segment): string =>
        `The sound from ${clock(Math.floor(startTime))} to ${clock(Math.ceil(endTime))} gave no words, and is marked ${UNHEARD}. Listen to it.`,
    );

/** Seconds of sound between a recogniser's words that are too many for a breath, a cough or a loose time. */
const LONGEST_UNMARKED = 1.5;

/** A passage's segments, in its own time, with a mark wherever they leave speech out. With none, it is all one mark. */
export function withUnheardMarked(passage: Passage, segments: readonly Segment[]): Segment[] {
  if (segments.length === 0) return [{ text: UNHEARD }];
  const seconds = secondsIn(passage);
  let reached = 0;
  const markUpTo = (endTime: number): Segment[] =>
    speechBetween(passage, reached, endTime) > LONGEST_UNMARKED ? [{ text: UNHEARD, startTime: reached, endTime }] : [];
  const marked = segments.flatMap((segment: Segment): Segment[] => {
    const marks = markUpTo(segment.startTime ?? 0);
    reached = Math.max(reached, segment.endTime ?? seconds);
    return [...marks, segment];
  });
  return [...marked, ...markUpTo(seconds)];
}
