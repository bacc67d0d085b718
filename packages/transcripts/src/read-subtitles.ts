import { MedpunctError } from "@medpunct/tagger";
import type { Cue, Segment, Transcript } from "./transcript.js";
import { segment } from "./vendors/fields.js";

const TIME = String.raw`(?:\d+:)?\d{1,2}:\d{2}[.,]\d{1,3}`;
export const TIMING: RegExp = new RegExp(String.raw`^\s*(${TIME})\s*-->\s*(${TIME})(.*)$`);
const INLINE = new RegExp(String.raw`<(${TIME})>|<v(?:\.[\w.-]*)?\s([^<>]*)>`);
/** Only the tags that the formats define: `<5 mm` in an SRT file is text. */
const STYLING = /<\/?(?:[cibuv]|ruby|rt|lang|font)(?:\.[\w.-]*)?>|<(?:lang|font)\s[^<>]*>|\{\\an\d\}/gi;
const ENTITIES: Readonly<Record<string, string>> = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
  nbsp: " ",
  lrm: "",
  rlm: "",
};

interface Block extends Cue {
  lines: string[];
}

const toSeconds = (time: string): number =>
  Math.round(
    time
      .replace(",", ".")
      .split(":")
      .reduce((total: number, part: string): number => total * 60 + Number(part), 0) * 1000,
  ) / 1000;

const unescapeText = (text: string): string =>
  text.replace(/&(?:#(\d{1,6})|#x([\da-f]{1,5})|(\w{2,4}));/gi, (whole, decimal, hex, name): string =>
    name
      ? Object.hasOwn(ENTITIES, name)
        ? ENTITIES[name]
        : whole
      : String.fromCodePoint(hex ? Number.parseInt(hex, 16) : Number(decimal)),
  );

function readBlocks(text: string, format: "srt" | "vtt"): Block[] {
  const lines = text.split(/\r\n|\r|\n/);
  const blocks: Block[] = [];
  let inComment = format === "vtt" && /^\s*WEBVTT/.test(text);
  let id: string | undefined;
  lines.forEach((line: string, i: number): void => {
    const timing = TIMING.exec(line);
    const opensBlock = i === 0 || lines[i - 1].trim() === "";
    if (timing) {
      const settings = format === "vtt" ? timing[3].trim() || undefined : undefined;
      blocks.push({ startTime: toSeconds(timing[1]), endTime: toSeconds(timing[2]), id, settings, lines: [] });
      [inComment, id] = [false, undefined];
    } else if (
      TIMING.test(lines[i + 1] ?? "") &&
      (format === "vtt" ? opensBlock && !inComment : /^\s*\d+\s*$/.test(line))
    ) {
      id = format === "vtt" ? line.trim() || undefined : undefined;
    } else if (!line.trim()) inComment &&= blocks.length === 0 && !TIMING.test(lines[i + 2] ?? "");
    else if (format === "vtt" && opensBlock && /^(?:NOTE|STYLE|REGION)(?:\s|$)/.test(line)) inComment = true;
    else if (!inComment) {
      if (blocks.length === 0 || /^\s*[\d:.,]+\s*-->/.test(line)) {
        throw new MedpunctError(
          "BAD_INPUT",
          `Line ${i + 1} should be a cue's times, such as 00:00:01,000 --> 00:00:02,000. Correct it.`,
          i + 1,
        );
      }
      blocks[blocks.length - 1].lines.push(line);
    }
  });
  return blocks;
}

/** Automatic captions scroll: each cue repeats the last one's final line. A speaker who repeats a line now and then does not. */
function dropRollingRepeats(blocks: Block[]): Block[] {
  const plain = (line = ""): string => line.replace(/<[^<>]*>/g, "").trim();
  const repeats = blocks.map(
    ({ lines }, i): boolean => i > 0 && lines.length > 0 && plain(lines[0]) === plain(blocks[i - 1].lines.at(-1)),
  );
  const scrolls = blocks.filter(
    ({ lines, startTime, endTime }, i): boolean => repeats[i] && (lines.length > 1 || endTime - startTime < 0.05),
  );
  if (scrolls.length * 3 < blocks.length) return blocks;
  return blocks.map(
    (block: Block, i: number): Block => (repeats[i] ? { ...block, lines: block.lines.slice(1) } : block),
  );
}

/** A cue's text, cut where a word time or a voice starts. */
function segmentsOf({ lines, startTime, endTime }: Block, cue: number, format: "srt" | "vtt"): Segment[] {
  const parts = lines.join(" ").split(INLINE);
  const segments: Segment[] = [];
  let [time, speaker]: [number, string | undefined] = [startTime, undefined];
  for (let i = 0; i < parts.length; i += 3) {
    const bare = parts[i].replace(STYLING, "");
    const text = format === "vtt" ? unescapeText(bare) : bare;
    const last = segments.at(-1);
    // A time inside a word does not cut it.
    if (last && parts[i - 2] && /\S$/.test(last.text) && /^\S/.test(text)) last.text += text;
    else if (text.trim()) {
      if (last && last.startTime !== time) last.endTime = time;
      segments.push({ ...segment(text, time, endTime, speaker), cue });
    } else if (last) last.text += text;
    if (parts[i + 1]) time = toSeconds(parts[i + 1]);
    if (parts[i + 2]) speaker = unescapeText(parts[i + 2].trim());
  }
  return segments;
}

export function readSubtitles(text: string, format: "srt" | "vtt"): Transcript {
  const blocks = dropRollingRepeats(readBlocks(text, format));
  return {
    format,
    segments: blocks.flatMap((block, i) => segmentsOf(block, i, format)),
    cues: blocks.map(({ lines: _, ...cue }): Cue => cue),
  };
}
