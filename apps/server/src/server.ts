import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { createServer as createSecureServer } from "node:https";
import type { AddressInfo } from "node:net";
import { availableParallelism } from "node:os";
import { getRequestListener } from "@hono/node-server";
import { MedpunctError, wholeNumber } from "@medpunct/tagger";
import { createApp } from "./app.js";
import { Request, trackConnections } from "./connections.js";
import { createGuard } from "./guard.js";
import { createMetrics } from "./metrics.js";
import type { ServerOptions } from "./options.js";
import { startPool } from "./pool.js";
import { serveStreams } from "./streams.js";

/** Docker kills a container 10 seconds after it asks it to stop. */
const GRACE_MS = 8000;

export interface RunningServer {
  url: string;
  /** Stops taking requests, gives those in flight the grace period to finish, and ends the workers. */
  close(): Promise<void>;
}

function createListener({ tls }: ServerOptions): Server {
  try {
    return tls ? createSecureServer({ ...tls, IncomingMessage: Request }) : createServer({ IncomingMessage: Request });
  } catch {
    throw new MedpunctError(
      "BAD_OPTION",
      "The certificate or the key cannot be used. Give a matching pair, in PEM, with no passphrase.",
    );
  }
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { port = 8080, host = "127.0.0.1", workers = Math.max(2, Math.min(4, availableParallelism())) } = options;
  if (wholeNumber("The port", port, 0) > 65535)
    throw new MedpunctError("BAD_OPTION", "The port must be at most 65535.");
  const capacity = wholeNumber("The queue's length", options.queue ?? 256, 1);
  const grace = wholeNumber("The grace period", options.grace ?? GRACE_MS, 0);
  const guard = createGuard(options);
  const server = createListener(options);
  const { closeIdle, closeAll } = trackConnections(server);
  // `close` calls Node's own, which takes a reply that is written for one that is sent, and cuts it short.
  server.closeIdleConnections = closeIdle;
  const metrics = createMetrics();
  // A worker's own variables never reach native code, so the backend cannot set this from there.
  process.env.ORT_DISABLE_TELEMETRY ??= "1";
  const pool = await startPool(options.loader, wholeNumber("The number of workers", workers, 1), (): void => {
    metrics.restarts.inc();
    options.log?.("A worker died. Starting another.");
  });
  const services = { options, guard, pool, metrics, capacity };
  const finishStreams = serveStreams(server, services);
  try {
    server.on("request", getRequestListener((await createApp(services)).fetch, { overrideGlobalObjects: false }));
    await once(server.listen(port, host), "listening");
  } catch (error) {
    await pool.stop();
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (syscall !== "listen" && syscall !== "getaddrinfo") throw error;
    throw new MedpunctError(
      "BAD_OPTION",
      `Cannot listen on ${host} port ${port} (${code}). Choose another port or address.`,
    );
  }

  async function close(): Promise<void> {
    const closed = once(server.close(), "close");
    finishStreams();
    // A kept-alive connection falls idle only once its request has been answered.
    const sweep = setInterval(closeIdle, 50);
    const deadline = setTimeout(closeAll, grace);
    await closed;
    clearTimeout(deadline);
    clearInterval(sweep);
    await pool.stop();
  }
  let closing: Promise<void> | undefined;
  return {
    url: `${options.tls ? "https" : "http"}://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    close(): Promise<void> {
      closing ??= close();
      return closing;
    },
  };
}
