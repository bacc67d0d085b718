import { MedpunctError } from "@medpunct/tagger";
import type { Draft, Language } from "./draft.js";
import type { Input, Segment } from "./types.js";

export interface SegmentTracker {
  /** The input as text. */
  read(input: Input): string;
  /** Gives words the segments that they came from, and ends a sentence where the speaker changes. */
  attach(drafts: readonly Draft[]): void;
}

export function textOf(input: Input, language: Language): string {
  if (typeof input === "string") return input;
  if (!Array.isArray(input) || !input.every((segment) => typeof segment?.text === "string")) {
    throw new MedpunctError(
      "BAD_INPUT",
      "The input must be a string, or an array of objects that each have a `text` string.",
    );
  }
  return input.map(({ text }: Segment): string => text + language.separator(text)).join("");
}

export function createSegmentTracker(language: Language): SegmentTracker {
  let spans: { start: number; end: number; segment: Segment }[] = [];
  let offset = 0;
  let speaker: string | undefined;
  return {
    read(input: Input): string {
      const text = textOf(input, language);
      let start = offset;
      for (const segment of typeof input === "string" ? [] : input) {
        spans.push({ start, end: start + segment.text.length, segment });
        start += segment.text.length + language.separator(segment.text).length;
      }
      offset += text.length;
      return text;
    },
    attach(drafts: readonly Draft[]): void {
      if (spans.length === 0) return;
      let at = 0;
      const segmentAt = (position: number): Segment | undefined => {
        while (at < spans.length && spans[at].end <= position) at++;
        return at < spans.length && spans[at].start <= position ? spans[at].segment : undefined;
      };
      for (const draft of drafts) {
        draft.first = segmentAt(draft.start);
        draft.last = segmentAt(draft.end - 1);
        const next = draft.first?.speaker ?? speaker;
        if (speaker !== undefined && next !== speaker) draft.boundary = true;
        speaker = next;
      }
      spans = spans.slice(at);
    },
  };
}

/** The silence between two words, which is known only where a timed segment ends between them. */
export function pauseBetween(before: Draft, after: Draft): number | undefined {
  const [end, start] = [before.last?.endTime, after.first?.startTime];
  if (end === undefined || start === undefined || before.last === after.first) return undefined;
  return Math.max(0, Math.round((start - end) * 1000) / 1000);
}
