import { MedpunctError } from "@medpunct/tagger";
import { readCtm } from "./ctm.js";
import { decodeText } from "./decode.js";
import { detectKind, type Kind } from "./detect.js";
import { createJsonReader, isJsonFormat } from "./json.js";
import { checkSize, createJsonSplitter } from "./json-values.js";
import { readSubtitles } from "./read-subtitles.js";
import { FORMATS, type Format, type Segment, type Transcript } from "./transcript.js";

export interface ReadOptions {
  /** Overrides detection. */
  format?: Format;
  /** The file's name. One that ends in `.json`, `.jsonl` or `.ctm` is never read as plain text. */
  name?: string;
}

/** The kind that the options decide, if they do. */
export function kindFrom({ format, name = "" }: ReadOptions): Kind | undefined {
  if (format !== undefined && !FORMATS.includes(format))
    throw new MedpunctError("BAD_OPTION", `The input format must be one of ${FORMATS.join(", ")}.`);
  if (format) return isJsonFormat(format) ? "json" : (format as Kind);
  return /\.jsonl?$/i.test(name) ? "json" : /\.ctm$/i.test(name) ? "ctm" : undefined;
}

/** Drops empty segments, and the space around each, except a blank line that opens one after the first. */
export function tidy(segments: readonly Segment[], isStart: boolean): Segment[] {
  const filled = segments.filter(({ text }: Segment): boolean => text.trim() !== "");
  return filled.map(
    (own, i): Segment => ({
      ...own,
      text: (own.text.startsWith("\n\n") && (i > 0 || !isStart) ? "\n\n" : "") + own.text.trim(),
    }),
  );
}

/** Reads a whole transcript of any known format. */
export function readTranscript(content: string | Uint8Array, options: ReadOptions = {}): Transcript {
  const text = typeof content === "string" ? content.replace(/^\ufeff/, "") : decodeText(content);
  const kind = kindFrom(options) ?? (detectKind(text, true) as Kind);
  if (kind === "text") return { format: "text", segments: text.trim() ? [{ text }] : [], cues: [] };
  checkSize(text.length);
  let transcript: Transcript;
  if (kind === "json") {
    const reader = createJsonReader(options.format);
    const segments = createJsonSplitter()(text, true).flatMap(reader.read);
    transcript = { format: reader.format(), segments, cues: [] };
  } else transcript = kind === "ctm" ? { format: "ctm", segments: readCtm(text), cues: [] } : readSubtitles(text, kind);
  return { ...transcript, segments: tidy(transcript.segments, true) };
}
