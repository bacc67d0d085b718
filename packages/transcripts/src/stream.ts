import { detectKind, type Kind } from "./detect.js";
import { createJsonReader } from "./json.js";
import { checkSize, createJsonSplitter } from "./json-values.js";
import { kindFrom, type ReadOptions, tidy } from "./options.js";
import { createCodeRemover } from "./terminal.js";
import type { Cue, Format, Segment } from "./transcript.js";

/** A chunk of plain text, final segments, or a recogniser's partial hypothesis. */
export type TranscriptEvent = { text: string } | { segments: Segment[]; cues?: Cue[] } | { partial: string };

type Chunks = AsyncIterable<string> | Iterable<string>;

export interface MessageReader {
  (value: unknown, isIndented?: boolean): TranscriptEvent;
  /** Call it after the last message, for any words that had to wait for a later one. */
  finish(): { segments: Segment[] };
}

/** Makes a function that reads a recogniser's messages, each a parsed JSON value, in the order in which they came. */
export function createMessageReader(format?: Format, onNotice?: ReadOptions["onNotice"]): MessageReader {
  const reader = createJsonReader({ format, onNotice });
  let isStart = true;

  function eventOf(words: readonly Segment[]): { segments: Segment[] } {
    const segments = tidy(words, isStart);
    isStart &&= segments.length === 0;
    return { segments };
  }

  function read(value: unknown, isIndented?: boolean): TranscriptEvent {
    const reading = reader.read(value, isIndented);
    return "partial" in reading ? reading : eventOf(reading);
  }

  return Object.assign(read, { finish: () => eventOf(reader.finish()) });
}

async function* withoutCodes(chunks: Chunks): AsyncGenerator<string> {
  const removeCodes = createCodeRemover();
  for await (const chunk of chunks) yield removeCodes(chunk, false);
  yield removeCodes("", true);
}

/** Reads as much of an input as it takes to know its kind, and gives all of it back, less any terminal's codes. */
export async function sniff(
  chunks: Chunks,
  options: ReadOptions = {},
): Promise<{ kind: Kind; chunks: AsyncIterable<string> }> {
  const source = withoutCodes(chunks);
  const seen: string[] = [];
  let head = "";
  let kind = kindFrom(options);
  while (!kind) {
    const { value = "", done = false } = await source.next();
    seen.push(value);
    head = head ? head + value : value.trimStart();
    if (head || done) kind = detectKind(head, done, options.name);
  }
  const all = async function* (): AsyncGenerator<string> {
    yield* seen;
    yield* source;
  };
  return { kind, chunks: all() };
}

/** Reads a transcript as it arrives. Plain text and series of JSON values are passed on at once; other formats at their end. */
export async function* streamTranscript(input: Chunks, options: ReadOptions = {}): AsyncGenerator<TranscriptEvent> {
  const { kind, chunks } = await sniff(input, options);
  const [split, read] = [createJsonSplitter(), createMessageReader(options.format, options.onNotice)];
  let held = "";
  for await (const chunk of chunks) {
    if (kind === "json") for (const { value, isIndented } of split(chunk, false)) yield read(value, isIndented);
    else if (kind !== "text") held += chunk;
    else if (chunk) yield { text: chunk };
    checkSize(held.length);
  }
  if (kind === "json") {
    split("", true);
    const last = read.finish();
    if (last.segments.length > 0) yield last;
  } else if (kind !== "text") yield (await import("./parse.js")).parseTranscript(held, options, kind);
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
