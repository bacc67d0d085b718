import type { HttpBindings } from "@hono/node-server";
import type { Segment } from "@medpunct/tagger";
import { type Context, Hono } from "hono";
import { stream } from "hono/streaming";
import { type Allowance, readBody } from "./body.js";
import { busy, HttpError, toFailure } from "./errors.js";
import { AUDIO_LIMITS, type Heard, type Listener, type ServerOptions } from "./options.js";

type Env = { Bindings: HttpBindings };

/** Recordings that may be under way at once. They take turns at the recogniser, a passage each. */
const MOST_RECORDINGS = 16;

/** Notices go in a header, which clients and proxies limit. */
const MOST_NOTICES = 10;

const UNAVAILABLE = "This server takes no audio. Run `npm install @medpunct/listen`, and start it again.";

export interface Audio {
  allowance: Allowance;
  /** Every segment of a recording, and what the client must be told of it. */
  hearAll(c: Context<Env>, chunks: Buffer[]): Promise<{ segments: Segment[]; notices: string[] }>;
  /** `/v1/recognizer` and `/v1/transcribe`. */
  routes: Hono<Env>;
}

export function createAudio({ listener, bodyTimeout }: ServerOptions): Audio {
  const { bytes, seconds } = AUDIO_LIMITS;
  const tooLarge = `The recording is over ${bytes / 1e6} MB. Compress or split it, or use the command line.`;
  const allowance = { largest: bytes, tooLarge, room: 3 * bytes };
  let underWay = 0;

  function required(): Listener {
    if (listener) return listener;
    throw new HttpError(400, "BAD_INPUT", UNAVAILABLE);
  }

  /** Stops when the client leaves. */
  async function* hear(c: Context<Env>, chunks: Buffer[], language?: string): AsyncGenerator<Heard> {
    if (underWay >= MOST_RECORDINGS) throw busy();
    const leaving = new AbortController();
    if (c.env.outgoing.closed) leaving.abort();
    c.env.outgoing.once("close", () => leaving.abort());
    const recording = new Blob(chunks.splice(0) as Uint8Array<ArrayBuffer>[]);
    underWay++;
    try {
      yield* required().listen(recording, { language, longest: seconds, signal: leaving.signal });
    } catch (error) {
      throw leaving.signal.aborted ? new HttpError(400, "CLOSED", "The client has left.") : error;
    } finally {
      underWay--;
    }
  }

  async function transcribe(c: Context<Env>): Promise<Response> {
    const { language, ...others } = c.req.query();
    if (Object.keys(others).length > 0 || !/^[a-z]{2}$/.test(language ?? "en"))
      throw new HttpError(
        400,
        "BAD_OPTION",
        "The only option here is language, a code such as fr. For a report, use /v1/punctuate.",
      );
    const { chunks } = await readBody(c.env, { patience: bodyTimeout, kinds: [allowance] });
    const results = hear(c, chunks, language);
    // A bad recording is found before the first result, and so still gets its status.
    const first = await results.next();
    c.header("Content-Type", "application/x-ndjson");
    return stream(c, async (reply): Promise<void> => {
      try {
        await reply.writeln(JSON.stringify(first.value));
        for await (const heard of results) await reply.writeln(JSON.stringify(heard));
      } catch (error) {
        await reply.writeln(JSON.stringify({ error: toFailure(error) }));
      }
    });
  }

  const describe = (): object =>
    listener
      ? { available: true, ...listener.status(), limits: AUDIO_LIMITS }
      : { available: false, reason: UNAVAILABLE };

  const routes = new Hono<Env>();
  routes.get("/v1/recognizer", (c) => c.json(describe()));
  routes.post("/v1/recognizer", async (c) => {
    await required().prepare();
    return c.json(describe());
  });
  routes.post("/v1/transcribe", transcribe);
  routes.all("/v1/transcribe", () => Promise.reject(new HttpError(405, "BAD_METHOD", "Use POST.")));

  return {
    allowance,
    routes,
    async hearAll(c, chunks) {
      const all: Heard[] = [];
      for await (const heard of hear(c, chunks)) all.push(heard);
      const notices = all.flatMap((heard: Heard): string[] => heard.notices ?? []);
      if (notices.length > MOST_NOTICES) notices.splice(MOST_NOTICES, notices.length, "More are marked in the report.");
      const segments = all.flatMap((heard: Heard): Segment[] => heard.segments);
      return {
        segments,
        notices: segments.length > 0 ? notices : [...notices, "No speech was heard in the recording."],
      };
    },
  };
}
