/** A tensor as it passes between threads. */
export interface PlainTensor {
  data: unknown;
  dims: readonly number[];
}

export type Request =
  | { open: Uint8Array; options: object; session: number }
  | { run: Record<string, PlainTensor>; session: number }
  | { release: true; session: number };

/** Replies come in the order of the requests, after one that says whether the runtime has loaded. */
export type Reply = { result: unknown } | { error: Error };

/*
 * A thread that is stopped inside the runtime takes the process down with an abort. So it passes a gate
 * on each call, and a process that exits first waits for it to come out, and shuts the gate.
 */
const [OPEN, IN_USE, SHUT] = [0, 1, 2];

export const createGate = (): Int32Array => new Int32Array(new SharedArrayBuffer(4));

/** Runs `action` unless the gate is shut. */
export async function throughGate<T>(gate: Int32Array, action: () => Promise<T>): Promise<T | undefined> {
  if (Atomics.compareExchange(gate, 0, OPEN, IN_USE) === SHUT) return undefined;
  try {
    return await action();
  } finally {
    Atomics.store(gate, 0, OPEN);
    Atomics.notify(gate, 0);
  }
}

/** Blocks until no call is under way, and lets no other start. */
export function shutGate(gate: Int32Array): void {
  while (Atomics.compareExchange(gate, 0, OPEN, SHUT) === IN_USE) Atomics.wait(gate, 0, IN_USE);
}
