import { MedpunctError } from "@medpunct/tagger";
import type { Segment } from "./transcript.js";
import { seconds, segment } from "./vendors/fields.js";

/** Kaldi's CTM: `recording channel start duration word [confidence]`. Each recording opens a paragraph. */
export function readCtm(text: string): Segment[] {
  const rows = text.split(/\r\n|\r|\n/).flatMap((line: string, i: number): string[][] => {
    const fields = line.trim().split(/\s+/);
    if (!fields[0] || fields[0].startsWith(";;")) return [];
    if (fields.length < 5 || !Number.isFinite(Number(fields[2]) + Number(fields[3]))) {
      throw new MedpunctError(
        "BAD_INPUT",
        `Line ${i + 1} is not a CTM row. Give: recording, channel, start, duration, word.`,
        i + 1,
      );
    }
    return /^<(?:eps|sil)>$/.test(fields[4]) ? [] : [fields];
  });
  const hasSpeakers = rows.some(([, channel]): boolean => channel !== rows[0][1]);
  return rows.map(([recording, channel, start, duration, word], i: number): Segment => {
    const opens = i > 0 && recording !== rows[i - 1][0];
    return segment(
      opens ? `\n\n${word}` : word,
      seconds(start),
      seconds(Number(start) + Number(duration)),
      hasSpeakers && channel,
    );
  });
}
