import { type Draft, type Input, type Language, withChanges } from "@medpunct/language";
import { MedpunctError } from "@medpunct/tagger";
import type { Segment } from "@medpunct/transcripts";

export interface SegmentTracker {
  /** The input as text. */
  read(input: Input): string;
  /** Gives words the segments that they came from, and ends a sentence where the speaker changes. */
  attach(drafts: Draft[]): Draft[];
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
    attach(drafts: Draft[]): Draft[] {
      if (spans.length === 0) return drafts;
      let at = 0;
      const segmentAt = (position: number): Segment | undefined => {
        while (at < spans.length && spans[at].end <= position) at++;
        return at < spans.length && spans[at].start <= position ? spans[at].segment : undefined;
      };
      const attached = drafts.map((draft: Draft): Draft => {
        const [first, last] = [segmentAt(draft.start), segmentAt(draft.end - 1)];
        const previous = speaker;
        speaker = first?.speaker ?? speaker;
        return withChanges(draft, {
          first,
          last,
          boundary: draft.boundary || (previous !== undefined && speaker !== previous),
        });
      });
      spans = spans.slice(at);
      return attached;
    },
  };
}
