import type { IncomingMessage } from "node:http";
import type { HttpBindings } from "@hono/node-server";
import type { DocumentFormat, OutputFormat } from "@medpunct/pipeline/transcripts";
import type { Context } from "hono";
import { busy, HttpError } from "./errors.js";
import { LARGEST_BODY } from "./options.js";
import type { Services } from "./services.js";

export type Env = { Bindings: HttpBindings };

/** A body of more bytes than this, about 5,000 words, is long work. */
const LONG_BODY = 32_000;
/** However many requests the queue has room for, their bodies hold no more bytes than this. */
const MOST_BYTES_HELD = 30 * LARGEST_BODY;
/** A body must come at this many bytes a second, after its first allowance of time. */
const SLOWEST = 10_000;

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

/** A body that is too large is still read to its end, up to a point, since many clients cannot hear an answer sooner. */
async function readBody(request: IncomingMessage, patience: number, claim: (bytes: number) => void): Promise<Buffer> {
  const tooLarge = new HttpError(413, "TOO_LARGE", "The body is over 10 MB. Split the text, or use the command line.");
  if (Number(request.headers["content-length"]) > 3 * LARGEST_BODY) throw tooLarge;
  const chunks: Buffer[] = [];
  const source = request.iterator({ destroyOnReturn: false });
  const began = Date.now();
  let size = 0;
  while (size <= 3 * LARGEST_BODY) {
    let timer: NodeJS.Timeout | undefined;
    const stalled = new Promise<never>((_, reject): void => {
      const wait = Math.min(patience, began + patience + (1000 * size) / SLOWEST - Date.now());
      timer = setTimeout(reject, wait, new HttpError(408, "TIMEOUT", "The body stopped coming. Send it again."));
    });
    const { done, value } = await Promise.race([source.next(), stalled]).finally(() => clearTimeout(timer));
    if (done) break;
    size += value.length;
    if (size > LARGEST_BODY) continue;
    claim(value.length);
    chunks.push(value);
  }
  if (size > LARGEST_BODY) throw tooLarge;
  return Buffer.concat(chunks);
}

export function punctuateRoute({ pool, metrics, capacity, options }: Services): (c: Context<Env>) => Promise<Response> {
  const { refuseJapanese, template, bodyTimeout = 10_000 } = options;
  let held = 0;
  let bytesHeld = 0;

  async function answer(c: Context<Env>, body: Buffer): Promise<Response> {
    const type = c.req.header("Content-Type") ?? "";
    const cancelled = new Int32Array(new SharedArrayBuffer(4));
    c.env.outgoing.once("close", () => Atomics.store(cancelled, 0, 1));
    const isJson = /^application\/(?:[\w.-]+\+)?json\b/i.test(type);
    // Some clients claim UTF-8 or Latin-1 for anything, so those two are detected like no claim at all.
    const encoding = /charset="?(?!utf-?8|iso-8859-1|us-ascii)([\w-]+)/i.exec(type)?.[1];
    const { format, chunks, notices } = await pool.run(body.length > LONG_BODY, (worker) => {
      if (c.env.outgoing.destroyed) throw new HttpError(400, "CLOSED", "The client left before its turn.");
      return worker.call("punctuate", {
        body: new Uint8Array(body),
        isJson,
        encoding,
        query: c.req.query(),
        cancelled,
        refuseJapanese,
        template,
      });
    });
    if (notices.length > 0) c.header("Medpunct-Notice", notices.join(" "));
    return c.body(Buffer.concat(chunks), 200, { "Content-Type": CONTENT_TYPES[format] });
  }

  return async (c: Context<Env>): Promise<Response> => {
    if (/^multipart\//i.test(c.req.header("Content-Type") ?? ""))
      throw new HttpError(
        400,
        "BAD_INPUT",
        "The body is a multipart form. Send the file itself as the body, as with curl --data-binary.",
      );
    if (held >= capacity) throw busy();
    let own = 0;
    const claim = (bytes: number): void => {
      own += bytes;
      bytesHeld += bytes;
      if (bytesHeld > MOST_BYTES_HELD) throw busy();
    };
    try {
      // A request takes its place in the queue only once it is whole, so stalled ones keep nobody out.
      const body = await readBody(c.env.incoming, bodyTimeout, claim);
      if (held >= capacity) throw busy();
      metrics.held.set(++held);
      return await answer(c, body).finally(() => metrics.held.set(--held));
    } finally {
      bytesHeld -= own;
    }
  };
}
