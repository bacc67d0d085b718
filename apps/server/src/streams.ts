import { type IncomingMessage, type Server, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { busy, fromFailure, HttpError, toFailure } from "./errors.js";
import { LARGEST_MESSAGE } from "./options.js";
import { readOptions } from "./schemas.js";
import type { Services } from "./services.js";

const SETTLE = '{"settle":true}';
const GOING_AWAY = 1001;
const SERVER_ERROR = 1011;
const PING_MS = 30_000;
/** How long a client has to take its last words when the server stops. */
const FAREWELL_MS = 2000;

function refuse(socket: Duplex, error: unknown): void {
  const { status } = error instanceof HttpError ? error : fromFailure(toFailure(error));
  const body = JSON.stringify({ error: toFailure(error) });
  const headers = [
    "Connection: close",
    "Content-Type: application/json",
    `Content-Length: ${Buffer.byteLength(body)}`,
    ...(status === 503 ? ["Retry-After: 1"] : []),
  ];
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${headers.join("\r\n")}\r\n\r\n${body}`, () =>
    socket.destroy(),
  );
}

/** Answers one socket's messages in order, all on one worker. Returns a function that finishes its text and closes it. */
function converse(socket: WebSocket, id: number, query: Record<string, string>, { pool }: Services): () => void {
  const assigned = pool.run(false, async (worker) => worker);
  let queue: Promise<unknown> = assigned;
  let unanswered = 0;
  let heard = true;
  let idle: NodeJS.Timeout | undefined;
  const { idleFlush } = readOptions(query);

  async function answer(message: string): Promise<void> {
    if (socket.readyState === socket.CLOSED) return;
    let isLost = false;
    const reply = await (await assigned).call("update", id, message, query).catch((error: HttpError): string => {
      isLost = error.status === 500;
      return JSON.stringify({ error: toFailure(error) });
    });
    // Nobody asked for an idle flush, so one with no words is not sent.
    if (message !== SETTLE || !idleFlush || !reply.startsWith('{"final":""'))
      await new Promise((sent) => socket.send(reply, sent));
    if (isLost) socket.close(SERVER_ERROR);
    if (--unanswered === 0) socket.resume();
  }
  function take(message: string): void {
    // Reading stops until the answers have gone, so a fast sender cannot fill memory.
    unanswered++;
    socket.pause();
    queue = queue.then(() => answer(message));
  }

  const pings = setInterval((): void => {
    if (!heard && unanswered === 0) socket.terminate();
    else socket.ping();
    heard = false;
  }, PING_MS);
  socket.on("pong", (): void => {
    heard = true;
  });
  socket.on("message", (data): void => {
    clearTimeout(idle);
    if (idleFlush) idle = setTimeout(take, idleFlush, SETTLE);
    take(String(data));
  });
  // `ws` closes the socket itself, with the code that fits.
  socket.on("error", (): void => {});
  socket.on("close", (): void => {
    clearInterval(pings);
    clearTimeout(idle);
    queue.then(async () => (await assigned).call("forget", id)).catch((): void => {});
  });
  return (): void => {
    socket.removeAllListeners("message");
    take('{"flush":true}');
    clearTimeout(idle);
    queue.then((): void => {
      socket.close(GOING_AWAY);
      setTimeout(() => socket.terminate(), FAREWELL_MS).unref();
    });
  };
}

/** Serves `/v1/stream`. Returns a function that finishes and closes every open stream. */
export function serveStreams(server: Server, services: Services): () => void {
  const { guard, metrics, capacity } = services;
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LARGEST_MESSAGE });
  const open = new Set<() => void>();
  let count = 0;
  server.on("upgrade", (request: IncomingMessage, socket: Duplex, head: Buffer): void => {
    socket.on("error", () => socket.destroy());
    try {
      guard.checkSource(request.headers);
      guard.checkToken(request.headers);
      const url = new URL(request.url ?? "", "http://localhost");
      if (url.pathname !== "/v1/stream") throw new HttpError(404, "NOT_FOUND", "The WebSocket is at /v1/stream.");
      if (open.size >= capacity || !server.listening) throw busy();
      const query = Object.fromEntries(url.searchParams);
      readOptions(query);
      sockets.handleUpgrade(request, socket, head, (client: WebSocket): void => {
        const finish = converse(client, ++count, query, services);
        metrics.streams.set(open.add(finish).size);
        client.on("close", (): void => {
          open.delete(finish);
          metrics.streams.set(open.size);
        });
      });
    } catch (error) {
      refuse(socket, error);
    }
  });
  return (): void => {
    for (const finish of open) finish();
  };
}
