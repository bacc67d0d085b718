import { MedpunctError } from "@medpunct/tagger";
import { mergeChannels } from "./timing.js";
import type { Segment } from "./transcript.js";
import { lasting, rated } from "./vendors/fields.js";

/** `recording channel start duration word`, then perhaps a confidence, a type and a speaker. */
const ROW =
  /^(\S+)\s+(\S+)\s+(\d*\.?\d+)\s+(\d*\.?\d+)\s+(\S+)(?:\s+(-?[\d.]+(?:e-?\d+)?|<?NA>?)(?:\s+\S+(?:\s+(\S+))?)?)?$/;
const START_OF_ROW = /^(?:;.*|\S*\s*(?:\w\s*)?(?:\s[\d.]+){0,2}\s*|\S+\s+\w(?:\s+[\d.]+){2}(?:\s+\S*){0,4})$/;
const MEASURE = /^(?:[mckdµ]{0,2}[glm]|cc|units?|percent|%|x|by|to|\S*\/\S*)$/i;
/** Rows that are enough to tell by. */
const SAMPLE = 6;

const rowsOf = (lines: readonly string[]): string[] =>
  lines.map((line: string) => line.trim()).filter((line: string) => line && !line.startsWith(";;"));

/** Whether more input could show these whole lines, and the start of the next, to be CTM. */
export function mayBeCtm(lines: readonly string[], unfinished: string): boolean {
  const rows = rowsOf(lines);
  return (
    rows.length < SAMPLE &&
    rows.every((row: string): boolean => ROW.test(row)) &&
    (rows.length > 0 || START_OF_ROW.test(unfinished))
  );
}

/**
 * One line could be "lesion a 2.5 3.1 cm", and several a list of such. So it takes rows of one
 * recording whose short words follow each other in time, and are not units.
 */
export function looksLikeCtm(lines: readonly string[]): boolean {
  const sample = rowsOf(lines).slice(0, SAMPLE);
  const rows = sample.map((row: string) => ROW.exec(row)).filter((row) => row !== null);
  const follows = rows.filter(([, recording, channel, start], i): boolean => {
    const [, sameRecording, sameChannel, before, duration] = rows[i - 1] ?? [];
    const gap = Number(start) - Number(before) - Number(duration);
    return recording === sameRecording && channel === sameChannel && Number(duration) < 3 && gap > -0.02 && gap < 30;
  });
  const isPrecise = rows.every((row): boolean => /\.\d\d/.test(row[3]) && /\.\d\d/.test(row[4]));
  const isAllRows = rows.length === sample.length || (isPrecise && follows.length >= 2);
  return (
    isAllRows &&
    follows.length >= (isPrecise ? 1 : 2) &&
    2 * rows.filter((row): boolean => MEASURE.test(row[5])).length < rows.length
  );
}

/** Kaldi's and NeMo's CTM. Each recording opens a paragraph, and its channels are put in order of time. */
export function readCtm(text: string): Segment[] {
  const recordings = new Map<string, Map<string, Segment[]>>();
  text.split(/\r\n|\r|\n/).forEach((line: string, i: number): void => {
    const [row] = rowsOf([line]);
    if (!row) return;
    const [, recording, channel, start, duration, word, confidence, speaker = "NA"] = ROW.exec(row) ?? [];
    if (!word)
      throw new MedpunctError(
        "BAD_INPUT",
        `Line ${i + 1} is not a CTM row. Give: recording, channel, start, duration, word.`,
        i + 1,
      );
    if (/^<(?:eps|sil)>$/.test(word)) return;
    const channels = recordings.get(recording) ?? new Map<string, Segment[]>();
    recordings.set(recording, channels.set(channel, channels.get(channel) ?? []));
    const name = /^<?NA>?$/.test(speaker) ? undefined : speaker;
    channels.get(channel)?.push(rated(lasting(word, start, duration, 1, name), confidence));
  });
  return [...recordings.values()].flatMap((channels, i): Segment[] =>
    mergeChannels([...channels.values()], [...channels.keys()]).map((own, k) =>
      i > 0 && k === 0 ? { ...own, text: `\n\n${own.text}` } : own,
    ),
  );
}
