import { readCtm } from "./ctm.js";
import { detectKind, type Kind } from "./detect.js";
import { rtfText } from "./documents/rtf.js";
import { createJsonReader } from "./json.js";
import { checkSize, createJsonSplitter } from "./json-values.js";
import { kindFrom, type ReadOptions, tidy } from "./options.js";
import { readConsole } from "./subtitles/console.js";
import { readSubtitles } from "./subtitles/read.js";
import { readTable } from "./tables/read.js";
import type { Transcript } from "./transcript.js";
import { listOf } from "./vendors/fields.js";

function readAs(kind: Exclude<Kind, "text">, text: string, options: ReadOptions): Transcript {
  if (kind === "srt" || kind === "vtt") return readSubtitles(text, kind);
  if (kind === "rtf") return { format: kind, segments: [{ text: rtfText(text, options.onNotice) }], cues: [] };
  if (kind === "csv") return { format: kind, segments: readTable(text, options.onNotice), cues: [] };
  if (kind !== "json") return { format: kind, segments: (kind === "ctm" ? readCtm : readConsole)(text), cues: [] };
  const reader = createJsonReader(options);
  const segments = createJsonSplitter()(text, true).flatMap(({ value, isIndented }) =>
    listOf(reader.read(value, isIndented)),
  );
  return { format: reader.format(), segments: segments.concat(reader.finish()), cues: [] };
}

/** Reads a whole transcript of any known format from its text. */
export function parseTranscript(text: string, options: ReadOptions = {}, known?: Kind): Transcript {
  const kind = known ?? kindFrom(options) ?? (detectKind(text, true, options.name) as Kind);
  if (kind === "text") return { format: "text", segments: text.trim() ? [{ text }] : [], cues: [] };
  checkSize(text.length);
  const transcript = readAs(kind, text, options);
  return { ...transcript, segments: tidy(transcript.segments, true) };
}
