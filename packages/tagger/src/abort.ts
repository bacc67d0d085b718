import { warnOnce } from "./warnings.js";

/** An `AbortSignal`. One that can only be asked, such as a flag shared between threads, serves too. */
export type Signal = Pick<AbortSignal, "throwIfAborted"> &
  Partial<Pick<AbortSignal, "addEventListener" | "removeEventListener">>;

export interface Abortable {
  /** Stops the work, which then fails with the signal's reason. */
  signal?: Signal;
}

/** The signal that a caller meant, who may have given its controller. Anything else is ignored, with a warning. */
export function signalOf(given: unknown): Signal | undefined {
  if (given === undefined || given === null) return undefined;
  const signal = (given as Abortable).signal ?? (given as Signal);
  if (typeof signal.throwIfAborted === "function") return signal;
  warnOnce("signal is not an AbortSignal, so it is ignored. Give an AbortController's `signal`.");
  return undefined;
}

/** Milliseconds of work after which timers and events get a turn, since one of them may be the abort. */
const LONGEST_TURN = 25;

/** A message comes sooner than a timer, which a hidden page slows to one a second. */
function nextTurn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve): void => {
    port1.onmessage = (): void => resolve(port1.close());
    port2.postMessage(undefined);
  });
}

/** Makes a function for long work to await between its steps. It throws once the signal has aborted. */
export function createAbortCheck(signal: Signal | undefined): () => Promise<void> {
  let since = Date.now();
  return async (): Promise<void> => {
    if (signal?.addEventListener && Date.now() - since > LONGEST_TURN) {
      await nextTurn();
      since = Date.now();
    }
    signal?.throwIfAborted();
  };
}

/** Calls `listener` with the signal's reason when it aborts, or now if it has. Returns a function that stops listening. */
export function onAbort(signal: Signal | undefined, listener: (reason: unknown) => void): () => void {
  function check(): void {
    try {
      signal?.throwIfAborted();
    } catch (reason) {
      listener(reason);
    }
  }
  signal?.addEventListener?.("abort", check, { once: true });
  check();
  return (): void => signal?.removeEventListener?.("abort", check);
}

/** Waits for a promise, but no longer than until the signal aborts. */
export function unlessAborted<T>(promise: Promise<T>, signal: Signal | undefined): Promise<T> {
  if (!signal) return promise;
  return new Promise((resolve, reject): void => {
    const stopListening = onAbort(signal, reject);
    promise.then(resolve, reject).finally(stopListening);
  });
}

/** The same items, from a source that may keep its reader waiting. */
export async function* untilAborted<T>(
  source: AsyncIterable<T> | Iterable<T>,
  signal: Signal | undefined,
): AsyncGenerator<T> {
  if (!signal || !(Symbol.asyncIterator in Object(source))) return yield* source;
  const items = (source as AsyncIterable<T>)[Symbol.asyncIterator]();
  let isWaiting = false;
  try {
    for (;;) {
      signal.throwIfAborted();
      isWaiting = true;
      const { done, value } = await unlessAborted(items.next(), signal);
      isWaiting = false;
      if (done) return;
      yield value;
    }
  } finally {
    // A generator closes only once it has given the item that it is working on, which may be never.
    const closing = items.return?.();
    if (isWaiting) closing?.catch((): void => {});
    else await closing;
  }
}
