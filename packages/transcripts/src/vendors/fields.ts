import { MedpunctError } from "@medpunct/tagger";
import { toSeconds } from "../subtitles/times.js";
import type { Segment } from "../transcript.js";

// biome-ignore lint/suspicious/noExplicitAny: a vendor's JSON is checked field by field as it is read
export type Json = any;

/** Final segments, or a hypothesis that a later value will replace. */
export type Reading = Segment[] | { partial: string };

export interface Vendor {
  /** Reads one JSON value, or returns undefined if it is not of this vendor's shape. */
  read(value: Json): Reading | undefined;
  /** The whole text of a value that has it beside its parts, for checking that the parts lack none of it. */
  textOf?(value: Json): Json;
  /** The final words that it still holds when the input ends. */
  finish?(): Segment[];
  /** Whether words that it has seen are not final yet, although later ones may be. */
  isWaiting?(): boolean;
}

export const listOf = (value: Json): Json[] => (Array.isArray(value) ? value : []);

/** Seconds from a number, `"1.5"`, `"1.5s"`, `"00:01:05.5"` or `{ seconds, nanos }`. `unit` is how many make a second. */
export function seconds(value: Json, unit: number = 1): number | undefined {
  if (typeof value === "string" && /^\d+:[\d:.,]+$/.test(value)) return toSeconds(value);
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

/** A probability from a number or its digits. Anything else, as the -1 that some write for "unknown", is none. */
function probability(value: Json): number | undefined {
  const number = Number.parseFloat(value);
  return number >= 0 && number <= 1.001 ? Math.min(1, Math.round(number * 1e4) / 1e4) : undefined;
}

export const fromLog = (value: Json): number | undefined => (typeof value === "number" ? Math.exp(value) : undefined);

/** A word with its confidence, if the recogniser gave one. */
export function rated(word: Segment, value: Json): Segment {
  const confidence = probability(value);
  return confidence === undefined ? word : { ...word, confidence };
}

/** The words of one phrase, with what the recogniser said of it as a whole. */
export function inPhrase(words: readonly Segment[], value: Json, silence?: Json): Segment[] {
  const [confidence, noSpeech] = [probability(value), probability(silence)];
  return words.map(
    (word: Segment): Segment => ({
      ...word,
      ...(confidence !== undefined && { confidence: word.confidence ?? confidence, phraseConfidence: confidence }),
      ...(noSpeech !== undefined && { noSpeech }),
    }),
  );
}

/** A segment from its start and its length. */
export const lasting = (text: Json, start: Json, duration: Json, unit: number, speaker?: Json): Segment =>
  segment(text, seconds(start, unit), seconds(Number.parseFloat(start) + Number.parseFloat(duration), unit), speaker);

export const partial = (text: Json): Reading => ({ partial: typeof text === "string" ? text : "" });

/** Some vendors give each mark as an item of its own, which goes on the word before it. */
export function attachMarks(items: readonly (readonly [isMark: boolean, item: Segment])[]): Segment[] {
  const words: Segment[] = [];
  for (const [isMark, item] of items) {
    if (isMark && words.length > 0) words[words.length - 1].text += item.text.trim();
    else words.push(item);
  }
  return words;
}
