import { decodeHTMLStrict } from "entities/decode";
import { inScript } from "../documents/scripts.js";
import { joinPieces } from "../timing.js";
import type { Cue, Segment, Transcript } from "../transcript.js";
import { segment } from "../vendors/fields.js";
import { type Block, readBlocks } from "./blocks.js";
import { dropRollingRepeats, mergeHighlights } from "./repeats.js";
import { TIME, toSeconds } from "./times.js";

type Format = "srt" | "vtt";

/** A tag's classes, which may have any letters: `<c.yellow.bg_blue>`. */
const CLASSES = String.raw`(?:\.[^\s<>]*)?`;
const INLINE = new RegExp(String.raw`<(${TIME})>|<v${CLASSES}\s([^<>]*)>`);
/** One of SubStation's overrides, such as `{\an8}`. */
const OVERRIDE = /\{\\\d?[a-z][^{}]*\}/i;
/** Only the tags that the formats define, and SubStation's overrides: `<5 mm` in an SRT file is text. */
const STYLING = new RegExp(
  String.raw`<\/?(?:[cibu]|lang|font)${CLASSES}>|<(?:lang|font)${CLASSES}\s[^<>]*>|${OVERRIDE.source}`,
  "gi",
);
/** Ruby text spells out the word before it, and is no word of its own. */
const UNSPOKEN = new RegExp(String.raw`<rt${CLASSES}>.*?(?:<\/rt>|(?=<\/ruby>))|<\/?(?:ruby|v)${CLASSES}>`, "gi");
const LINE_BREAK = /<br\s*\/?>/gi;
/** SubStation's line break and hard space. In a file with none of its overrides, `C:\Notes` is text. */
const SUBSTATION_SPACE = /\\[Nh]/g;
const SHIFTED = /<(sup|sub)>([^<>]*)<\/\1>/gi;
/** Marks of direction, and the joiner that keeps text from being a tag. */
const INVISIBLE = /[\u200e\u200f\u2060]/g;
/** Zoom's `Ann Vale: `. A heading in capitals is no name. */
const NAME = /^(?=[^:]*\p{Ll})(\p{Lu}[^:<>]{0,50}): /u;
/** A dash that opens a line, after any tags. In "-5", "-.5" and "-ve" it is a minus sign. */
const DASH = /^\s*((?:<[^<>]*>|\{\\[^{}]*\})*)[-–](?![.,]?\d|-|i?ve\b)\s*/i;

/** A cue's lines as one text, in which each speaker's dash opens a line. */
function joinLines(lines: readonly string[]): string {
  const dashed = lines.filter((line: string) => DASH.test(line) && /\p{L}/u.test(line) && /\s/.test(line.trim()));
  // Alone, "- 5 and stable" may be a number that has lost its sign, and "-type" the rest of a word.
  const opensTurn = (line: string): boolean =>
    dashed.includes(line) &&
    (dashed.length > 1 || /[-–](?:\s+[^\d\s.]|\p{Lu})/u.test(line.slice(0, (DASH.exec(line)?.[0].length ?? 0) + 1)));
  return lines.map((line, i) => (opensTurn(line) ? line.replace(DASH, "\n$1- ") : (i > 0 ? " " : "") + line)).join("");
}

/** whisper.cpp can give a cue to each token, and then only a leading space opens a word. */
function areTokens(pieces: readonly Segment[]): boolean {
  const opening = pieces.filter(({ text }): boolean => text.startsWith(" "));
  const isAlone = ({ text, cue }: Segment, i: number): boolean => /^ ?\S+$/.test(text) && cue !== pieces[i - 1]?.cue;
  return pieces.every(isAlone) && opening[0] === pieces[0] && 4 * opening.length >= pieces.length;
}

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
    const said = (format === "vtt" ? decodeHTMLStrict(bare) : bare).replace(INVISIBLE, "");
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

/** `10<sup>9</sup>` as `10⁹`. */
const withScripts = (text: string): string =>
  text.replace(SHIFTED, (_, tag: string, inner: string, at: number): string =>
    inScript(inner, tag.toLowerCase() === "sup" ? "super" : "sub", text.slice(0, at)),
  );

export function readSubtitles(source: string, format: Format): Transcript {
  const blocks = dropRollingRepeats(mergeHighlights(readBlocks(source, format)));
  const isNamed = hasNames(blocks);
  const isSubStation = OVERRIDE.test(source);
  const cues: Cue[] = [];
  const pieces = blocks.flatMap(({ lines, ...cue }: Block, i: number): Segment[] => {
    const name = isNamed ? NAME.exec(lines[0] ?? "")?.[1] : undefined;
    const joined = joinLines(lines)
      .slice(name ? name.length + 2 : 0)
      .replace(LINE_BREAK, " ")
      .replace(UNSPOKEN, "");
    const text = withScripts(isSubStation ? joined.replace(SUBSTATION_SPACE, " ") : joined);
    const styling = stylingOf(text);
    cues.push({ ...cue, ...(name && { name }), ...(styling && { styling }) });
    return segmentsOf(text, cue, i, format, name);
  });
  const segments = areTokens(pieces) ? joinPieces(pieces) : pieces;
  if (segments.length < pieces.length)
    for (const { cue = 0, endTime = 0 } of segments) cues[cue] = { ...cues[cue], endTime };
  return { format, segments, cues };
}
