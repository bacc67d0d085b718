import type { Punctuator } from "@medpunct/pipeline";
import {
  createConversation,
  type RenderOptions,
  recordingOptions,
  renderTranscript,
  type TranscriptSource,
} from "@medpunct/pipeline/transcripts";
import { MedpunctError, type Segment } from "@medpunct/tagger";
import { decodeStream } from "@medpunct/transcripts/streams";
import type { ServerOptions } from "./options.js";
import { OPTIONS, readOptions } from "./schemas.js";

type Query = Record<string, string>;

export interface Job extends Pick<ServerOptions, "refuseJapanese" | "template"> {
  body: Uint8Array;
  isJson: boolean;
  /** The charset that the request names. */
  encoding?: string;
  /** What was heard, in place of the body, if that was a recording. */
  segments?: Segment[];
  query: Query;
  /** Shared with the main thread, which sets it when the client has left. */
  cancelled: Int32Array;
}

/** What a worker can be asked to do. */
export interface Tasks {
  punctuate(job: Job): Promise<{ format: NonNullable<RenderOptions["to"]>; chunks: Uint8Array[]; notices: string[] }>;
  /** Answers one message of the live stream `id`. */
  update(id: number, message: string, query: Query): Promise<string>;
  forget(id: number): Promise<void>;
}

/** Characters between pauses, in which the worker's other requests run. */
const TURN = 8192;

function parseObject(text: string): Record<string, unknown> {
  try {
    return text.trimStart().startsWith("{") ? JSON.parse(text) : {};
  } catch {
    return {};
  }
}

/** An object with a `text` may hold options, whatever else it holds. With nothing else, its text is plain text. */
function readBody(content: string, { isJson, query, template }: Job): { text: string; options: RenderOptions } {
  if (isJson && !content.trim())
    throw new MedpunctError("BAD_INPUT", 'The body is empty. Send {"text": "…"} or a transcript.');
  const { text, ...rest } = parseObject(content);
  const own =
    typeof text === "string" ? Object.entries(rest).filter(([name]): boolean => Object.hasOwn(OPTIONS, name)) : [];
  // A recogniser's or a client's own title, author or date is an option only for the formats that have one.
  const { to } = { ...query, ...Object.fromEntries(own) };
  const takesThem = to === "fhir" || (to === "docx" && template !== undefined);
  const options = readOptions({
    ...query,
    ...Object.fromEntries(own.filter(([name]) => takesThem || !/^(?:subject|author|date|fields|noteType)$/.test(name))),
  });
  if (typeof text === "string" && !query.from && own.length === Object.keys(rest).length)
    return { text, options: { from: "text", ...options } };
  return { text: content, options: { ...options, name: isJson ? "body.json" : undefined } };
}

async function* inTurns(text: string): AsyncGenerator<string> {
  for (let from = 0; from < text.length; from += TURN) {
    if (from > 0) await new Promise(setImmediate);
    yield text.slice(from, from + TURN);
  }
}

/** Segments between those pauses. */
const SEGMENTS_A_TURN = 100;

async function* segmentsInTurns(segments: readonly Segment[]): AsyncGenerator<Segment[]> {
  for (let from = 0; from < segments.length; from += SEGMENTS_A_TURN) {
    await new Promise(setImmediate);
    yield segments.slice(from, from + SEGMENTS_A_TURN);
  }
}

async function readJob(
  job: Job,
  { language }: Punctuator,
  onNotice: (notice: string) => void,
): Promise<{ source: TranscriptSource; options: RenderOptions }> {
  if (job.segments) {
    const asked = readOptions(job.query);
    const options = asked.tidy === false ? asked : { ...recordingOptions(language), ...asked };
    return { source: { segments: segmentsInTurns(job.segments) }, options };
  }
  let content = "";
  for await (const piece of decodeStream([job.body], job.encoding, onNotice)) content += piece;
  const { text, options } = readBody(content, job);
  return { source: inTurns(text), options };
}

export function createTasks(punctuator: Punctuator): Tasks {
  const conversations = new Map<number, ReturnType<typeof createConversation>>();
  return {
    async punctuate(job) {
      const notices: string[] = [];
      const onNotice = (notice: string): unknown => notices.push(notice);
      const { source, options } = await readJob(job, punctuator, onNotice);
      const format = options.to ?? "json";
      const throwIfAborted = (): void => {
        if (Atomics.load(job.cancelled, 0)) throw new MedpunctError("CLOSED", "The client has left.");
      };
      const fixed = {
        to: format,
        refuseJapanese: job.refuseJapanese,
        onNotice,
        batch: 2,
        idleFlush: undefined,
        signal: { throwIfAborted },
      };
      const chunks: Uint8Array[] = [];
      for await (const piece of renderTranscript(punctuator, source, {
        ...options,
        ...fixed,
        template: format === "docx" ? job.template : undefined,
      })) {
        chunks.push(typeof piece === "string" ? new TextEncoder().encode(piece) : piece.slice());
      }
      return { format, chunks, notices };
    },
    async update(id, message, query) {
      const answer = conversations.get(id) ?? createConversation(punctuator, readOptions(query));
      conversations.set(id, answer);
      return JSON.stringify(await answer(message));
    },
    forget: async (id) => void conversations.delete(id),
  };
}
