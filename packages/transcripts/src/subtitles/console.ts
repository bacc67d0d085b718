import { MedpunctError } from "@medpunct/tagger";
import { joinPieces } from "../timing.js";
import type { Segment } from "../transcript.js";
import { segment } from "../vendors/fields.js";
import { TIME, toSeconds } from "./times.js";

/** `[00:00:00.000 --> 00:00:02.000]   the lungs are clear`. Two spaces, or Whisper's one, come before the text's own. */
export const CONSOLE_LINE: RegExp = new RegExp(
  String.raw`^\[(${TIME}(?<=\.\d{3})) --> (${TIME})\] {0,2}(?:\(speaker ([\d?]+)\))?(.*)$`,
);
const LOG_LINE = /^(?:(?:whisper|ggml|output)_\w+|main|system_info) ?:|^Detect(?:ing|ed) language\b/;
const TURN = /\s*\[SPEAKER_TURN\]\s*$/;

/** What whisper.cpp and Whisper print as they work. */
export function readConsole(text: string): Segment[] {
  const hasTurns = text.includes("[SPEAKER_TURN]");
  let turn = 1;
  const pieces = text.split(/\r\n|\r|\n/).flatMap((line: string, i: number): Segment[] => {
    if (!line.trim() || LOG_LINE.test(line)) return [];
    const [, start, end, speaker, said] = CONSOLE_LINE.exec(line) ?? [];
    if (!start)
      throw new MedpunctError(
        "BAD_INPUT",
        `Line ${i + 1} should open with its times in brackets. Correct it, or delete it.`,
        i + 1,
      );
    const own = segment(
      said.replace(TURN, ""),
      toSeconds(start),
      toSeconds(end),
      speaker ?? (hasTurns ? `turn ${turn}` : undefined),
    );
    if (TURN.test(said)) turn++;
    return [own];
  });
  return joinPieces(pieces);
}
