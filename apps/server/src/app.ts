import { Hono } from "hono";
import { cors } from "hono/cors";
import { routePath } from "hono/route";
import { createAudio } from "./audio.js";
import { busy, fromFailure, HttpError, toFailure } from "./errors.js";
import { OPENAPI } from "./openapi.js";
import { createPageRoutes } from "./page.js";
import { type Env, punctuateRoute } from "./punctuate-route.js";
import type { Services } from "./services.js";

export async function createApp(services: Services): Promise<Hono<Env>> {
  const { guard, pool, metrics, options } = services;
  const app = new Hono<Env>();
  app.onError((error, c) => {
    const known = error instanceof HttpError ? error : fromFailure(toFailure(error));
    if (known.status === 503) c.header("Retry-After", "1");
    if (known.status === 408) c.header("Connection", "close");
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
      exposeHeaders: ["Retry-After", "Medpunct-Notice"],
    }),
  );
  for (const path of ["/v1/*", "/model/*", "/stages-model/*", "/clinic/*", "/metrics"]) {
    app.use(path, (c, next) => {
      guard.checkToken(c.env.incoming.headers);
      return next();
    });
  }
  const audio = createAudio(options);
  app.route("/", audio.routes);
  app.post("/v1/punctuate", punctuateRoute(services, audio));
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
  if (options.pageModel) app.route("/", await createPageRoutes(options.pageModel, options));
  return app;
}
