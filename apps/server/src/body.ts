import type { IncomingMessage } from "node:http";
import type { HttpBindings } from "@hono/node-server";
import { busy, HttpError } from "./errors.js";

/** What bodies of one kind may take up. Text and audio each have their own, so neither can crowd out the other. */
export interface Allowance {
  largest: number;
  tooLarge: string;
  /** Bytes that more bodies may still hold, however many requests the queue has room for. */
  room: number;
}

export interface Body {
  chunks: Buffer[];
  allowance: Allowance;
}

/** A body must come at this many bytes a second, after its first allowance of time. */
const SLOWEST = 10_000;
/** A body that is too large is still read to its end, up to this many times the limit, since many clients cannot hear an answer sooner. */
const FORBEARANCE = 3;

async function* chunksOf(request: IncomingMessage, patience: number): AsyncGenerator<Buffer> {
  const source = request.iterator({ destroyOnReturn: false });
  const began = Date.now();
  for (let size = 0; ; ) {
    let timer: NodeJS.Timeout | undefined;
    const stalled = new Promise<never>((_, reject): void => {
      const wait = Math.min(patience, began + patience + (1000 * size) / SLOWEST - Date.now());
      timer = setTimeout(reject, wait, new HttpError(408, "TIMEOUT", "The body stopped coming. Send it again."));
    });
    const { done, value } = await Promise.race([source.next(), stalled]).finally(() => clearTimeout(timer));
    if (done) return;
    size += value.length;
    yield value;
  }
}

export interface BodyRules {
  /** Milliseconds that a body may stall for. */
  patience?: number;
  /** The allowances that a body might fall under, and a function that picks one by its first bytes. */
  kinds: readonly Allowance[];
  choose?(head: Uint8Array): Allowance;
}

/** Reads a request's body, which counts against its allowance until the response has ended. */
export async function readBody(
  { incoming, outgoing }: HttpBindings,
  { patience = 10_000, kinds, choose = () => kinds[0] }: BodyRules,
): Promise<Body> {
  if (/^multipart\//i.test(incoming.headers["content-type"] ?? ""))
    throw new HttpError(
      400,
      "BAD_INPUT",
      "The body is a multipart form. Send the file itself as the body, as with curl --data-binary.",
    );
  const declared = Number(incoming.headers["content-length"] ?? 0);
  const tooLarge = (allowance: Allowance): HttpError => new HttpError(413, "TOO_LARGE", allowance.tooLarge);
  if (kinds.every(({ largest }): boolean => declared > FORBEARANCE * largest)) throw tooLarge(choose(new Uint8Array()));
  const chunks: Buffer[] = [];
  let allowance: Allowance | undefined;
  let [size, held] = [0, 0];
  outgoing.once("close", (): void => {
    if (allowance) allowance.room += held;
  });
  for await (const chunk of chunksOf(incoming, patience)) {
    if (outgoing.closed) throw new HttpError(400, "CLOSED", "The client has left.");
    allowance ??= choose(chunk);
    size += chunk.length;
    if (Math.max(size, declared) > FORBEARANCE * allowance.largest) throw tooLarge(allowance);
    if (Math.max(size, declared) > allowance.largest) continue;
    if (chunk.length > allowance.room) throw busy();
    allowance.room -= chunk.length;
    held += chunk.length;
    chunks.push(chunk);
  }
  allowance ??= choose(new Uint8Array());
  if (size > allowance.largest) throw tooLarge(allowance);
  return { chunks, allowance };
}
