import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import type { Listener, ListenerOptions, Source } from "@medpunct/listen/node";
import type { Language, Model } from "@medpunct/pipeline";
import { loadStyle, type OpenedInput } from "@medpunct/pipeline/node";
import { recordingOptions } from "@medpunct/pipeline/transcripts";
import { MedpunctError, type Segment } from "@medpunct/tagger";
import { decodeStream, isRecording } from "@medpunct/transcripts/streams";
import { noticesOf } from "./inputs.js";
import { createProgressBar, say } from "./terminal.js";

export const RECOGNIZER_FLAG = {
  recognizer: {
    value: "NAME|DIR|URL",
    help: "for audio: whisper-small (default), whisper-base, moonshine-base, a folder, or a server",
  },
} as const;

type Choice = ListenerOptions & { recognizer?: string };

/** What the flags and the model mean for listening. The style's terms come before those that `adapt` learnt. */
export async function listenerOptions(
  { recognizer, threads, style }: { recognizer?: string; threads?: number; style?: string },
  { manifest }: Model,
): Promise<Choice> {
  const styles = [style === undefined ? undefined : await loadStyle(style), manifest.style?.house];
  const terms = styles.flatMap((one) => one?.terms ?? []);
  const headings = styles.flatMap((one) => one?.headings ?? []);
  return { recognizer, threads, language: manifest.language, style: { terms, headings } };
}

/** Makes a listener that talks to the terminal. The package is loaded only now, since it is an optional install. */
export async function loadListener(options: ListenerOptions): Promise<Listener> {
  const { createListener } = await import("@medpunct/listen/node").catch((error: NodeJS.ErrnoException): never => {
    if (error.code !== "ERR_MODULE_NOT_FOUND") throw error;
    throw new MedpunctError(
      "NO_RUNTIME",
      "Audio needs an optional install. Run `npm install @medpunct/listen`, on Linux with ONNXRUNTIME_NODE_INSTALL=skip set.",
    );
  });
  const bar = createProgressBar("MB");
  let shown = -1;
  const onDownload = (done: number, bytes: number): void => {
    const [now, total] = [done, bytes].map((count: number): number => Math.floor(count / 1e6));
    if (now !== shown && total > 0) bar(now, total);
    shown = now;
  };
  return createListener({ ...options, key: process.env.MEDPUNCT_RECOGNIZER_KEY, onNotice: say, onDownload });
}

/** A recogniser that was named must be ready at the start. The default waits for the first audio, and may be missing. */
export async function listenerForServer(options: Choice): Promise<Listener | undefined> {
  const loading = loadListener({ ...options, background: true });
  if (options.recognizer === undefined) return loading.catch((): undefined => undefined);
  await (await loading).prepare();
  return loading;
}

type Bytes = AsyncIterable<Uint8Array>;

/** The bytes that tell a recording from text. */
const HEAD = 16;
const NEWLINE = 10;

/** A pipe may bring a header in pieces. A short line of text is not kept waiting for more. */
const isTelling = (head: Uint8Array): boolean => head.length >= HEAD || head.at(-1) === NEWLINE;

/** Nor is live text, which may come a few letters at a time, unless it could be the start of a header. */
const isLiveTelling = (head: Uint8Array): boolean =>
  isTelling(head) || !/^(?:$|\0|RIFF|(?:RIF?|Ogg|fLa?)$)/.test(Buffer.from(head).toString("latin1"));

/** The start of a stream, and all of the stream again. */
async function peek(
  bytes: Bytes,
  isEnough: (head: Uint8Array) => boolean = isTelling,
): Promise<{ head: Uint8Array; all: Bytes; close(): unknown }> {
  const source = bytes[Symbol.asyncIterator]();
  let head: Uint8Array = new Uint8Array();
  while (!isEnough(head)) {
    const { done, value } = await source.next();
    if (done) break;
    head = Buffer.concat([head, value]);
  }
  async function* all(): AsyncGenerator<Uint8Array> {
    if (head.length > 0) yield head;
    yield* { [Symbol.asyncIterator]: () => source };
  }
  return { head, all: all(), close: () => source.return?.() };
}

/** A pipe cannot be read twice, and audio is never put on disk, so it is held in memory up to this size. */
const LARGEST_PIPED = 500e6;

async function hold(bytes: Bytes): Promise<Blob> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of bytes) {
    size += chunk.length;
    if (size > LARGEST_PIPED)
      throw new MedpunctError("TOO_LARGE", `The piped recording is over ${LARGEST_PIPED / 1e6} MB. Give its path.`);
    chunks.push(chunk);
  }
  return new Blob(chunks as Uint8Array<ArrayBuffer>[]);
}

export interface RecordingsOptions extends Choice {
  tidy: boolean;
  /** The report's language, which may have no tidying. */
  written?: Language;
  /** Where reports go: into a folder, or to standard output, whole or word by word. */
  output: "folder" | "whole" | "live";
}

export interface Recordings {
  /** A file of a batch, if it is a recording. */
  openFile(path: string): Promise<OpenedInput | undefined>;
  /** An input that is being read: as a recording if it is one, or else as text. */
  openStream(bytes: Bytes, path?: string, encoding?: string): Promise<OpenedInput>;
}

/** Tells recordings from text, and hears them with one recogniser, which is loaded when the first is met. */
export function createRecordings({ tidy, written, output, ...options }: RecordingsOptions): Recordings {
  let listener: Promise<Listener> | undefined;
  // A bar and a report cannot share a terminal, so one of them gives way. A batch's log has a bar of its own.
  const isShared = output !== "folder" && process.stdout.isTTY && process.stderr.isTTY;
  const waits = isShared && output === "whole";
  const hasBar = output === "folder" ? process.stderr.isTTY : !isShared || waits;

  async function* hear(source: Source, name: string): AsyncGenerator<Segment[]> {
    listener ??= loadListener(options);
    const progress = hasBar ? createProgressBar("seconds heard") : undefined;
    const waiting: Segment[] = [];
    let count = 0;
    for await (const { segments, done, duration, notices = [] } of (await listener).listen(source)) {
      for (const notice of notices) say(`${name}: ${notice}`);
      progress?.(Math.ceil(done), Math.ceil(duration));
      count += segments.length;
      if (waits) waiting.push(...segments);
      else yield segments;
    }
    yield waiting;
    if (count === 0) say(`No speech was heard in ${name}.`);
  }

  const open = (source: Source, name: string): OpenedInput => ({
    input: { segments: hear(source, name) },
    options: { ...(tidy ? recordingOptions(written) : { tidy }), onPunctuated: undefined },
    identity: options.recognizer,
  });

  return {
    async openFile(path) {
      const { head, close } = await peek(createReadStream(path, { end: HEAD - 1 }));
      await close();
      return isRecording(head, path) ? open(path, path) : undefined;
    },
    async openStream(bytes, path, encoding) {
      const { head, all, close } = await peek(bytes, output === "live" ? isLiveTelling : isTelling);
      if (!isRecording(head, path)) return { input: decodeStream(all, encoding, noticesOf(path)) };
      if (path === undefined || !(await stat(path)).isFile()) return open(await hold(all), path ?? "the input");
      await close();
      return open(path, path);
    },
  };
}
