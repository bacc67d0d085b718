import type { IncomingMessage } from "node:http";
import type { HttpBindings } from "@hono/node-server";
import type { OutputFormat } from "@medpunct/pipeline/transcripts";
import { type Context, Hono } from "hono";
import { cors } from "hono/cors";
import { routePath } from "hono/route";
import { busy, fromFailure, HttpError, toFailure } from "./errors.js";
import type { Guard } from "./guard.js";
import type { Metrics } from "./metrics.js";
import { OPENAPI } from "./openapi.js";
import { LARGEST_BODY, type ServerOptions } from "./options.js";
import { createPageRoutes } from "./page.js";
import type { Pool } from "./pool.js";

/** What the HTTP routes and the live streams share. */
export interface Services {
  options: ServerOptions;
  guard: Guard;
  pool: Pool;
  metrics: Metrics;
  capacity: number;
}

type Env = { Bindings: HttpBindings };

/** A body of more bytes than this, about 5,000 words, is long work. */
const LONG_BODY = 32_000;
/** However many requests the queue has room for, their bodies hold no more bytes than this. */
const MOST_BYTES_HELD = 30 * LARGEST_BODY;

const CONTENT_TYPES: Record<OutputFormat, string> = {
  json: "application/json",
  text: "text/plain; charset=utf-8",
  tsv: "text/tab-separated-values; charset=utf-8",
  srt: "application/x-subrip; charset=utf-8",
  vtt: "text/vtt; charset=utf-8",
};

/** A body that is too large is still read to its end, up to a point, since many clients cannot hear an answer sooner. */
async function readBody(request: IncomingMessage, claim: (bytes: number) => void): Promise<Buffer> {
  const tooLarge = new HttpError(413, "TOO_LARGE", "The body is over 10 MB. Split the text, or use the command line.");
  if (Number(request.headers["content-length"]) > 3 * LARGEST_BODY) throw tooLarge;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > 3 * LARGEST_BODY) break;
    if (size > LARGEST_BODY) continue;
    claim(chunk.length);
    chunks.push(chunk);
  }
  if (size > LARGEST_BODY) throw tooLarge;
  return Buffer.concat(chunks);
}

function punctuateRoute({ pool, metrics, capacity, options }: Services): (c: Context<Env>) => Promise<Response> {
  let held = 0;
  let bytesHeld = 0;
  return async (c: Context<Env>): Promise<Response> => {
    if (held >= capacity) throw busy();
    let own = 0;
    const claim = (bytes: number): void => {
      own += bytes;
      bytesHeld += bytes;
      if (bytesHeld > MOST_BYTES_HELD) throw busy();
    };
    metrics.held.set(++held);
    try {
      const body = await readBody(c.env.incoming, claim);
      const isJson = /^application\/(?:[\w.-]+\+)?json\b/i.test(c.req.header("Content-Type") ?? "");
      const { format, chunks } = await pool.run(body.length > LONG_BODY, (worker) => {
        if (c.env.outgoing.destroyed) throw new HttpError(400, "CLOSED", "The client left before its turn.");
        return worker.call("punctuate", new Uint8Array(body), isJson, c.req.query(), options.refuseJapanese);
      });
      return c.body(Buffer.concat(chunks), 200, { "Content-Type": CONTENT_TYPES[format] });
    } finally {
      bytesHeld -= own;
      metrics.held.set(--held);
    }
  };
}

export async function createApp(services: Services): Promise<Hono<Env>> {
  const { guard, pool, metrics, options } = services;
  const app = new Hono<Env>();
  app.onError((error, c) => {
    const known = error instanceof HttpError ? error : fromFailure();
    if (known.status === 503) c.header("Retry-After", "1");
    if (known.status === 401) c.header("WWW-Authenticate", "Bearer");
    if (known.status === 405) c.header("Allow", "POST");
    return c.json({ error: toFailure(known) }, known.status);
  });
  app.notFound((c) =>
    c.json({ error: { code: "NOT_FOUND", message: "There is no such route. See /openapi.json." } }, 404),
  );
  app.use(async (c, next) => {
    const timer = metrics.seconds.startTimer();
    c.header("Cache-Control", "no-store");
    c.header("X-Content-Type-Options", "nosniff");
    await next();
    // The pattern, never the path, which a client could fill with text.
    const route = routePath(c, -1);
    timer({ route });
    metrics.requests.inc({ route, status: c.res.status });
  });
  app.use(async (c, next) => {
    // Load balancers probe by address, and the health check gives nothing away.
    if (c.req.path !== "/healthz" || !options.token) guard.checkSource(c.env.incoming.headers);
    await next();
  });
  app.use(
    "/v1/*",
    cors({
      origin: (origin: string): string => origin,
      allowHeaders: ["Authorization", "Content-Type"],
      exposeHeaders: ["Retry-After"],
    }),
  );
  for (const path of ["/v1/*", "/model/*", "/metrics"]) {
    app.use(path, (c, next) => {
      guard.checkToken(c.env.incoming.headers);
      return next();
    });
  }
  app.post("/v1/punctuate", punctuateRoute(services));
  app.all("/v1/punctuate", () => Promise.reject(new HttpError(405, "BAD_METHOD", "Use POST.")));
  app.get("/v1/stream", () =>
    Promise.reject(new HttpError(400, "BAD_INPUT", "This route is a WebSocket. Connect with a WebSocket client.")),
  );
  app.get("/healthz", (c) =>
    pool.size() > 0 ? c.json({ status: "ok", workers: pool.size() }) : Promise.reject(busy()),
  );
  app.get("/metrics", async (c) => {
    metrics.workers.set(pool.size());
    return c.body(await metrics.registry.metrics(), 200, { "Content-Type": metrics.registry.contentType });
  });
  app.get("/openapi.json", (c) => c.json(OPENAPI));
  if (options.pageModel) app.route("/", await createPageRoutes(options.pageModel));
  return app;
}
