import { decodeHTMLStrict } from "entities/decode";
import { joinPieces } from "../timing.js";
import type { Cue, Segment, Transcript } from "../transcript.js";
import { segment } from "../vendors/fields.js";
import { type Block, readBlocks } from "./blocks.js";
import { dropRollingRepeats, mergeHighlights } from "./repeats.js";
import { TIME, toSeconds } from "./times.js";

type Format = "srt" | "vtt";

const INLINE = new RegExp(String.raw`<(${TIME})>|<v(?:\.[\w.-]*)?\s([^<>]*)>`);
/** Only the tags that the formats define: `<5 mm` in an SRT file is text. */
const STYLING =
  /<\/?(?:[cibu]|lang|font)(?:\.[\w.-]*)?>|<(?:lang|font)\s[^<>]*>|\{\\(?:an?\d|[ibu][01]|pos\([^)]*\))\}/gi;
/** Ruby text spells out the word before it, and is no word of its own. */
const UNSPOKEN = /<rt>.*?(?:<\/rt>|(?=<\/ruby>))|<\/?ruby>|<\/v>/gi;
/** Zoom's `Ann Vale: `. A heading in capitals is no name. */
const NAME = /^(?=[^:]*\p{Ll})(\p{Lu}[^:<>]{0,50}): /u;
const DIALOGUE = /^\s*((?:<[^<>]*>)*)[-–](?![\d-])\s*/;

/** Whether every cue opens with its speaker's name. Headings could, but they neither come again nor look like full names. */
function hasNames(blocks: readonly Block[]): boolean {
  const names = blocks.flatMap(({ lines }) => NAME.exec(lines[0] ?? "")?.[1] ?? []);
  const isFull = (name: string): boolean =>
    /^\p{Lu}\S+(?: \p{Lu}\S*)+$/u.test(name) && !/complaint|history|exam|signs|diagnos/i.test(name);
  return (
    names.length >= Math.max(2, 0.8 * blocks.length) && (new Set(names).size < names.length || names.every(isFull))
  );
}

/** The tags before and after each word, if there are any. */
function stylingOf(text: string): Cue["styling"] {
  const tags = text.match(STYLING) ?? [];
  const marked = text.replace(new RegExp(INLINE, "g"), "").replace(STYLING, "\ue000");
  const words: [string, string][] = [];
  let [next, waiting] = [0, ""];
  for (const piece of tags.length > 0 ? (marked.match(/\S+/g) ?? []) : []) {
    const own = tags.slice(next, next + piece.split("\ue000").length - 1);
    next += own.length;
    const [opening, closing] = [false, true].map((closes) =>
      own.filter((tag: string) => /^<\/|0\}$/.test(tag) === closes).join(""),
    );
    if (piece.replaceAll("\ue000", "")) [words[words.length], waiting] = [[waiting + opening, closing], ""];
    else {
      waiting += opening;
      if (words.length > 0) words[words.length - 1][1] += closing;
    }
  }
  return words.length > 0 ? words : undefined;
}

/** A cue's text, cut where a word time or a voice starts. */
function segmentsOf(text: string, { startTime, endTime }: Cue, cue: number, format: Format, name?: string): Segment[] {
  const parts = text.split(INLINE);
  const segments: Segment[] = [];
  let [time, speaker]: [number, string | undefined] = [startTime, name];
  for (let i = 0; i < parts.length; i += 3) {
    const bare = parts[i].replace(STYLING, "");
    const said = format === "vtt" ? decodeHTMLStrict(bare).replace(/[\u200e\u200f]/g, "") : bare;
    const last = segments.at(-1);
    // A time inside a word does not cut it.
    if (last && parts[i - 2] && /\S$/.test(last.text) && /^\S/.test(said)) last.text += said;
    else if (said.trim()) {
      if (last && last.startTime !== time) last.endTime = time;
      segments.push({ ...segment(said, time, endTime, speaker), cue });
    } else if (last) last.text += said;
    if (parts[i + 1]) time = toSeconds(parts[i + 1]);
    if (parts[i + 2]) speaker = decodeHTMLStrict(parts[i + 2].trim());
  }
  return segments;
}

export function readSubtitles(source: string, format: Format): Transcript {
  const blocks = dropRollingRepeats(mergeHighlights(readBlocks(source, format)));
  const isNamed = hasNames(blocks);
  const cues: Cue[] = [];
  const pieces = blocks.flatMap(({ lines, ...cue }: Block, i: number): Segment[] => {
    const name = isNamed ? NAME.exec(lines[0] ?? "")?.[1] : undefined;
    const dialogue = lines.map((line: string, k: number): string =>
      DIALOGUE.test(line) && /\p{L}/u.test(line) && /\s/.test(line.trim())
        ? line.replace(DIALOGUE, "\n$1- ")
        : (k > 0 ? " " : "") + line,
    );
    const text = dialogue
      .join("")
      .slice(name ? name.length + 2 : 0)
      .replace(UNSPOKEN, "");
    const styling = stylingOf(text);
    cues.push({ ...cue, ...(name && { name }), ...(styling && { styling }) });
    return segmentsOf(text, cue, i, format, name);
  });
  // whisper.cpp can give a cue to each token, and then only a leading space opens a word.
  const segments = pieces.every(({ text }): boolean => /^ ?\S+$/.test(text)) ? joinPieces(pieces) : pieces;
  if (segments.length < pieces.length)
    for (const { cue = 0, endTime = 0 } of segments) cues[cue] = { ...cues[cue], endTime };
  return { format, segments, cues };
}
