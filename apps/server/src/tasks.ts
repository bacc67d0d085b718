import { joinWords, type LiveStream, type Punctuator, type Update } from "@medpunct/pipeline";
import { type OutputFormat, punctuateTranscript, type TranscriptOptions } from "@medpunct/pipeline/transcripts";
import { MedpunctError } from "@medpunct/tagger";
import { decodeText, readTranscript } from "@medpunct/transcripts";
import { OPTION_NAMES, readOptions } from "./request-options.js";

type Query = Record<string, string>;

/** What a worker can be asked to do. */
export interface Tasks {
  punctuate(
    body: Uint8Array,
    isJson: boolean,
    query: Query,
    refuseJapanese?: boolean,
  ): Promise<{ format: OutputFormat; chunks: Uint8Array[] }>;
  /** Answers one message of the live stream `id`. */
  update(id: number, message: string, query: Query): Promise<string>;
  forget(id: number): Promise<void>;
}

/** Characters between pauses, in which the worker's other requests run. */
const TURN = 8192;

function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    return /^\s*\{/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

/** `{"text": …}` with nothing else but options is plain text. Any other body is a transcript. */
function readBody(content: string, isJson: boolean, query: Query): { text: string; options: TranscriptOptions } {
  const { text, ...rest } = parseObject(content) ?? {};
  if (
    typeof text === "string" &&
    !query.from &&
    Object.keys(rest).every((name: string): boolean => OPTION_NAMES.includes(name))
  ) {
    return { text, options: { from: "text", ...readOptions({ ...query, ...rest }) } };
  }
  if (isJson && !content.trim())
    throw new MedpunctError("BAD_INPUT", 'The body is empty. Send {"text": "…"} or a transcript.');
  return { text: content, options: { ...readOptions(query), name: isJson ? "body.json" : undefined } };
}

async function* inTurns(text: string): AsyncGenerator<string> {
  for (let from = 0; from < text.length; from += TURN) {
    if (from > 0) await new Promise(setImmediate);
    yield text.slice(from, from + TURN);
  }
}

function applyMessage(stream: LiveStream, message: string): Promise<Update> {
  const value = parseObject(message);
  if (typeof value?.partial === "string") return stream.revise(value.partial);
  if (typeof value?.text === "string" && Object.keys(value).every((name) => name === "text" || name === "flush"))
    return stream.push(value.text);
  return stream.push(value?.flush === true ? [] : readTranscript(message).segments);
}

export function createTasks(punctuator: Punctuator): Tasks {
  const streams = new Map<number, LiveStream>();
  return {
    async punctuate(body, isJson, query, refuseJapanese) {
      const { text, options } = readBody(decodeText(body), isJson, query);
      const format = options.to ?? "json";
      const chunks: Uint8Array[] = [];
      for await (const piece of punctuateTranscript(punctuator, inTurns(text), {
        ...options,
        to: format,
        refuseJapanese,
        batch: 2,
      })) {
        chunks.push(new TextEncoder().encode(piece));
      }
      return { format, chunks };
    },
    async update(id, message, query) {
      const stream = streams.get(id) ?? punctuator.live(readOptions(query));
      streams.set(id, stream);
      let { final, tail } = await applyMessage(stream, message);
      const done = parseObject(message)?.flush === true;
      if (done) {
        streams.delete(id);
        [final, tail] = [final.concat((await stream.flush()).final), []];
      }
      return JSON.stringify({ final: joinWords(final), tail: joinWords(tail), words: final, done });
    },
    forget: async (id) => void streams.delete(id),
  };
}
