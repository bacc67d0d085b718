import { createDecoder } from "./decode.js";
import { detectKind, type Kind } from "./detect.js";
import { createJsonReader } from "./json.js";
import { checkSize, createJsonSplitter } from "./json-values.js";
import { kindFrom, type ReadOptions, readTranscript, tidy } from "./read.js";
import type { Cue, Segment } from "./transcript.js";

/** A chunk of plain text, final segments, or a recogniser's partial hypothesis. */
export type TranscriptEvent = { text: string } | { segments: Segment[]; cues?: Cue[] } | { partial: string };

/** Decodes bytes as they come. See `createDecoder`. */
export async function* decodeStream(bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = createDecoder();
  for await (const chunk of bytes) yield decoder.push(chunk);
  yield decoder.flush();
}

/** Reads a transcript as it arrives. Plain text and series of JSON values are passed on at once; other formats at their end. */
export async function* streamTranscript(
  chunks: AsyncIterable<string> | Iterable<string>,
  options: ReadOptions = {},
): AsyncGenerator<TranscriptEvent> {
  let kind: Kind | undefined = kindFrom(options);
  let held = "";
  let isStart = true;
  const split = createJsonSplitter();
  const reader = createJsonReader(options.format);

  function* take(chunk: string, atEnd: boolean): Generator<TranscriptEvent> {
    held += chunk;
    kind ??= detectKind(held, atEnd);
    if (kind === "text" && held) yield { text: held };
    for (const value of kind === "json" ? split(held, atEnd) : []) {
      const segments = tidy(reader.read(value), isStart);
      const { partial } = value as { partial?: unknown };
      isStart &&= segments.length === 0;
      yield typeof partial === "string" ? { partial } : { segments };
    }
    if (kind === "text" || kind === "json") held = "";
    else if (atEnd) yield readTranscript(held, options);
    checkSize(held.length);
  }
  for await (const chunk of chunks) yield* take(chunk, false);
  yield* take("", true);
}

/** Cuts chunks of text into lines. */
export async function* splitLines(chunks: AsyncIterable<string> | Iterable<string>): AsyncGenerator<string> {
  let unfinished = "";
  let afterReturn = false;
  for await (const chunk of chunks) {
    if (!chunk) continue;
    const lines = (afterReturn ? chunk.replace(/^\n/, "") : chunk).split(/\r\n|\r|\n/);
    afterReturn = chunk.endsWith("\r");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() as string;
    checkSize(unfinished.length);
    yield* lines;
  }
  if (unfinished) yield unfinished;
}
