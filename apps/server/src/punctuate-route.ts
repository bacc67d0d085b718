import type { HttpBindings } from "@hono/node-server";
import { checkTranscriptOptions, type DocumentFormat, type OutputFormat } from "@medpunct/pipeline/transcripts";
import { isRecording } from "@medpunct/transcripts/streams";
import type { Context } from "hono";
import type { Audio } from "./audio.js";
import { type Allowance, readBody } from "./body.js";
import { busy, HttpError } from "./errors.js";
import { LARGEST_BODY } from "./options.js";
import { readOptions } from "./schemas.js";
import type { Services } from "./services.js";
import type { Job } from "./tasks.js";

export type Env = { Bindings: HttpBindings };

/** A body of more bytes than this, about 5,000 words, is long work. */
const LONG_BODY = 32_000;
/** So is a recording of more segments than this, since tidying is slower. */
const LONG_RECORDING = 1000;

export const CONTENT_TYPES: Record<OutputFormat | DocumentFormat, string> = {
  json: "application/json",
  text: "text/plain; charset=utf-8",
  tsv: "text/tab-separated-values; charset=utf-8",
  csv: "text/csv; charset=utf-8",
  srt: "application/x-subrip; charset=utf-8",
  vtt: "text/vtt; charset=utf-8",
  html: "text/html; charset=utf-8",
  fhir: "application/fhir+json",
  docx: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
};

type Input = Pick<Job, "body" | "isJson" | "encoding" | "segments"> & { notices?: string[] };

function textInput(chunks: readonly Buffer[], type: string): Input {
  const isJson = /^application\/(?:[\w.-]+\+)?json\b/i.test(type);
  // Some clients claim UTF-8 or Latin-1 for anything, so those two are detected like no claim at all.
  const encoding = /charset="?(?!utf-?8|iso-8859-1|us-ascii)([\w-]+)/i.exec(type)?.[1];
  return { body: new Uint8Array(Buffer.concat(chunks)), isJson, encoding };
}

export function punctuateRoute(
  { pool, metrics, capacity, options }: Services,
  audio: Audio,
): (c: Context<Env>) => Promise<Response> {
  const { refuseJapanese, template, bodyTimeout } = options;
  const text: Allowance = {
    largest: LARGEST_BODY,
    tooLarge: "The body is over 10 MB. Split the text, or use the command line.",
    room: 30 * LARGEST_BODY,
  };
  let held = 0;

  async function audioInput(c: Context<Env>, chunks: Buffer[]): Promise<Input> {
    // A wrong option is refused now, and not after minutes of recognition.
    const { to = "json", ...asked } = readOptions(c.req.query());
    checkTranscriptOptions({ ...asked, to, template: to === "docx" ? template : undefined });
    return { body: new Uint8Array(), isJson: false, ...(await audio.hearAll(c, chunks)) };
  }

  async function answer(c: Context<Env>, { notices: heard = [], ...input }: Input): Promise<Response> {
    const cancelled = new Int32Array(new SharedArrayBuffer(4));
    c.env.outgoing.once("close", () => Atomics.store(cancelled, 0, 1));
    const isLong = input.body.length > LONG_BODY || (input.segments?.length ?? 0) > LONG_RECORDING;
    const { format, chunks, notices } = await pool.run(isLong, (worker) => {
      if (c.env.outgoing.destroyed) throw new HttpError(400, "CLOSED", "The client left before its turn.");
      return worker.call("punctuate", { ...input, query: c.req.query(), cancelled, refuseJapanese, template });
    });
    const told = [...heard, ...notices];
    if (told.length > 0) c.header("Medpunct-Notice", told.join(" "));
    return c.body(Buffer.concat(chunks), 200, { "Content-Type": CONTENT_TYPES[format] });
  }

  return async (c: Context<Env>): Promise<Response> => {
    if (held >= capacity) throw busy();
    const type = c.req.header("Content-Type") ?? "";
    const { chunks, allowance } = await readBody(c.env, {
      patience: bodyTimeout,
      kinds: options.listener ? [text, audio.allowance] : [text],
      choose: (head) => (/^(?:audio|video)\//i.test(type) || isRecording(head) ? audio.allowance : text),
    });
    const input = allowance === text ? textInput(chunks, type) : await audioInput(c, chunks);
    // A request takes its place in the queue only once it is whole and heard, so slow ones keep nobody out.
    if (held >= capacity) throw busy();
    metrics.held.set(++held);
    return answer(c, input).finally(() => metrics.held.set(--held));
  };
}
