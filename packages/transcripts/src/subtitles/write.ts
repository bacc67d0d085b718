import { MedpunctError } from "@medpunct/tagger";
import stringWidth from "string-width";
import type { Cue, Segment } from "../transcript.js";

/** A word of a report, as `@medpunct/pipeline` gives it. */
export interface SubtitleWord extends Omit<Segment, "text"> {
  written: string;
  after: string;
  mark: string;
}

/** Common broadcast limits: two lines of 42 characters, on screen for at most 7 seconds. */
const LINE = 42;
const LONGEST = 7;
const SILENCE = 1;

const widthOf = (words: readonly SubtitleWord[]): number =>
  words.reduce((sum, { written, after }): number => sum + stringWidth(written) + (after ? 1 : 0), 0);

/** Whether three words share their times, as those of a segment with no word times do. */
const isOneSegment = (words: readonly SubtitleWord[]): boolean =>
  words.length === 3 &&
  words[0].startTime !== words[0].endTime &&
  words.every(({ startTime, endTime }): boolean => startTime === words[0].startTime && endTime === words[0].endTime);

function opensCue(current: readonly SubtitleWord[], coming: readonly SubtitleWord[]): boolean {
  const [word] = coming;
  const [first, last] = [current[0], current[current.length - 1]];
  if (word.cue !== undefined || last.cue !== undefined) return word.cue !== last.cue;
  if (word.startTime === undefined || word.startTime === last.startTime) return false;
  if (isOneSegment(current.slice(-3)) || isOneSegment(coming)) return true;
  const width = widthOf(current);
  return (
    word.speaker !== last.speaker ||
    word.startTime - (last.endTime ?? word.startTime) > SILENCE ||
    (word.endTime ?? 0) - (first.startTime ?? 0) > LONGEST ||
    width + widthOf([word]) > 2 * LINE - 8 ||
    (last.mark !== "NONE" && width > (last.mark === "COMMA" ? 1.3 * LINE : 12))
  );
}

function clock(time: number, point: string): string {
  const total = Math.max(0, Math.round(time * 1000));
  const parts = [total / 3_600_000, (total / 60_000) % 60, (total / 1000) % 60].map((part): string =>
    `${Math.floor(part)}`.padStart(2, "0"),
  );
  return `${parts.join(":")}${point}${`${total % 1000}`.padStart(3, "0")}`;
}

/** Some players obey `{\an8}` in WebVTT too. */
const escapeVtt = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll("{\\", "{\u2060\\");

/** SRT has no escapes. An unseen word joiner keeps `<b>`, `{\an8}` or an arrow from being read as more than text. */
const escapeSrt = (text: string): string =>
  text.replace(/<(?=[/a-z]|\d+:\d)|\{(?=\\|[a-z]:)|--(?=>)|\\(?=[nh])/gi, "$&\u2060");

/** Tags that only the other format has. */
const FOREIGN = { srt: /<\/?(?:c|lang)\b[^>]*>/g, vtt: /<\/?font\b[^>]*>|\{[^}]*\}/gi };

/** The words on as few lines as fit, of about equal width. In a dialogue, each dash opens a line. */
function cueText(words: readonly SubtitleWord[], format: "srt" | "vtt", { name, styling }: Partial<Cue>): string {
  const escaped = format === "vtt" ? escapeVtt : escapeSrt;
  const opensLine = (i: number): boolean => words[i].written === "-" && (i === 0 || words[i - 1].after.includes("\n"));
  const total = widthOf(words) - 1;
  const target = words.some((_, i: number) => i > 0 && opensLine(i)) ? LINE : total / Math.ceil(total / LINE);
  let text = name ? escaped(`${name}: `) : "";
  let width = 0;
  words.forEach((word: SubtitleWord, i: number): void => {
    const size = widthOf([word]);
    if (i > 0 && (opensLine(i) || width + size / 2 > target + 1)) [text, width] = [`${text.trimEnd()}\n`, 0];
    if (format === "vtt" && !name && word.speaker !== undefined && word.speaker !== words[i - 1]?.speaker)
      text += `<v ${escapeVtt(word.speaker.replace(/\s+/g, " "))}>`;
    // Where words were rewritten, the tags can only go around them all.
    const all = (side: 0 | 1): string =>
      i === side * (words.length - 1) ? (styling ?? []).map((tags) => tags[side]).join("") : "";
    const [before, after] = (styling?.length === words.length ? styling[i] : [all(0), all(1)]).map((tags: string) =>
      tags.replace(FOREIGN[format], ""),
    );
    text += before + escaped(word.written.replace(/\n+/g, " ")) + after + (word.after ? " " : "");
    width += size;
  });
  return text.trimEnd();
}

/** Writes subtitles in the input's own `cues`, or in readable ones made from word times. */
export function writeSubtitles(
  words: readonly SubtitleWord[],
  format: "srt" | "vtt",
  cues: readonly Cue[] = [],
): string {
  const isVtt = format === "vtt";
  const groups: SubtitleWord[][] = [];
  for (const [i, word] of words.entries()) {
    if (i === 0 || opensCue(groups[groups.length - 1], words.slice(i, i + 3))) groups.push([]);
    groups[groups.length - 1].push(word);
  }
  const blocks = groups.map((group: SubtitleWord[], i: number): string => {
    const { startTime, endTime, id, settings, ...looks }: Partial<Cue> = cues[group[0].cue ?? -1] ?? {
      startTime: group.find((word) => word.startTime !== undefined)?.startTime,
      endTime: group.findLast((word) => word.endTime !== undefined)?.endTime,
    };
    if (startTime === undefined || endTime === undefined) {
      throw new MedpunctError(
        "BAD_INPUT",
        "Subtitles need times, and this input has none. Give a transcript with times, or write text.",
      );
    }
    const timing = [startTime, endTime].map((time: number): string => clock(time, isVtt ? "." : ",")).join(" --> ");
    const head = isVtt ? `${id ? `${id}\n` : ""}${timing}${settings ? ` ${settings}` : ""}` : `${i + 1}\n${timing}`;
    return `${head}\n${cueText(group, format, looks)}\n`;
  });
  return (isVtt ? ["WEBVTT\n", ...blocks] : blocks).join("\n");
}
