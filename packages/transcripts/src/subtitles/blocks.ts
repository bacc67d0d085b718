import { MedpunctError } from "@medpunct/tagger";
import type { Cue } from "../transcript.js";
import { SBV_TIMING, TIMING, toSeconds } from "./times.js";

export interface Block extends Cue {
  lines: string[];
}

/** A time or two and an arrow, which is meant as a cue's times. "5 --> 10 mg" is text. */
const BROKEN_TIMING = /^\s*\d+:\d[\d:.,]*\s*-->|-->\s*\d+:\d+:\d/;

/** Cuts SRT or WebVTT into cues. Every line is a cue's, a header's or a comment's, or is named in an error. */
export function readBlocks(text: string, format: "srt" | "vtt"): Block[] {
  const lines = text.split(/\r\n|\r|\n/).map((line: string): string => line.replace(SBV_TIMING, "$1 --> $2"));
  const blocks: Block[] = [];
  let isAside = false;
  let id: string | undefined;
  let number = 0;
  lines.forEach((line: string, i: number): void => {
    const timing = TIMING.exec(line);
    const opensBlock = i === 0 || lines[i - 1].trim() === "";
    const isBeforeTimes = TIMING.test(lines[i + 1] ?? "");
    if (timing) {
      const settings = format === "vtt" ? timing[3].trim() || undefined : undefined;
      blocks.push({
        startTime: toSeconds(timing[1]),
        endTime: toSeconds(timing[2]),
        id: format === "vtt" ? id : undefined,
        settings,
        lines: [],
      });
      [isAside, number, id] = [false, /^\d+$/.test(id ?? "") ? Number(id) : number + 1, undefined];
    } else if (!line.trim()) isAside = false;
    else if (format === "vtt" && opensBlock && /^\s*(?:WEBVTT|NOTE|STYLE|REGION)(?:\s|$)/.test(line)) isAside = true;
    // With no blank line before it, a number is the last cue's text unless it is the next cue's number.
    else if (
      isBeforeTimes &&
      (opensBlock
        ? format === "vtt" || /^\s*\d+\s*$/.test(line)
        : line.trim() === String(number + 1) && blocks.at(-1)?.lines.length)
    )
      id = line.trim();
    else if (BROKEN_TIMING.test(line) || (blocks.length === 0 && !isAside && !BROKEN_TIMING.test(lines[i + 1] ?? ""))) {
      throw new MedpunctError(
        "BAD_INPUT",
        `Line ${i + 1} should be a cue's times, such as 00:00:01,000 --> 00:00:02,000. Correct it.`,
        i + 1,
      );
    } else if (!isAside) blocks.at(-1)?.lines.push(line);
  });
  return blocks;
}
