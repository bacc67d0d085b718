import { MedpunctError } from "@medpunct/tagger";
import type { Segment } from "../transcript.js";

// biome-ignore lint/suspicious/noExplicitAny: a vendor's JSON is checked field by field as it is read
export type Json = any;

/** Reads one JSON value, or returns undefined if it is not of this vendor's shape. */
export type VendorReader = (value: Json) => Segment[] | undefined;

export const listOf = (value: Json): Json[] => (Array.isArray(value) ? value : []);

/** Seconds from a number, `"1.5"`, `"1.5s"` or `{ seconds, nanos }`. `unit` is how many make a second. */
export function seconds(value: Json, unit: number = 1): number | undefined {
  const time =
    value && typeof value === "object"
      ? Number(value.seconds ?? 0) + Number(value.nanos ?? 0) / 1e9
      : Number.parseFloat(value);
  return Number.isFinite(time) ? Math.round((time / unit) * 1e6) / 1e6 : undefined;
}

export function segment(text: Json, startTime?: number, endTime?: number, speaker?: Json): Segment {
  if (typeof text !== "string")
    throw new MedpunctError("BAD_INPUT", "A word or segment of the transcript has no text. Export it again.");
  const made: Segment = { text };
  if (startTime !== undefined) made.startTime = startTime;
  if (endTime !== undefined) made.endTime = endTime;
  if (typeof speaker === "number" || (typeof speaker === "string" && speaker)) made.speaker = String(speaker);
  return made;
}

/** Puts several channels in order of time, each as a speaker unless it names its own. */
export function mergeChannels(channels: readonly Segment[][]): Segment[] {
  if (channels.length < 2) return channels[0] ?? [];
  const all = channels.flatMap((segments, i) =>
    segments.map((own: Segment): Segment => ({ speaker: `channel ${i + 1}`, ...own })),
  );
  return all.every(({ startTime }) => startTime !== undefined)
    ? all.sort((a, b) => (a.startTime as number) - (b.startTime as number))
    : all;
}
