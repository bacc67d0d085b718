import { Worker } from "node:worker_threads";
import type { Runtime, RuntimeSession } from "./session.js";
import { createGate, type PlainTensor, type Reply, type Request, shutGate } from "./thread-protocol.js";

interface Thread {
  ask<Result>(request: Request, transfer?: ArrayBuffer[]): Promise<Result>;
  /** Settles once the runtime has loaded there, or has failed to. */
  ready(): Promise<void>;
}

/** The thread keeps the process alive only while someone waits for it. */
function startWorker(): Thread {
  const gate = createGate();
  const worker = new Worker(new URL("./thread-main.cjs", import.meta.url), {
    workerData: gate,
    // The app's own flags, such as --import, are not meant for it.
    execArgv: [],
    // Its garbage holds tensors, and should not pile up.
    resourceLimits: { maxYoungGenerationSizeMb: 1 },
  });
  const waiting: ((reply: Reply) => void)[] = [];
  let failure: Reply | undefined;
  const nextReply = (): Promise<Reply> =>
    new Promise((resolve) => (failure ? resolve(failure) : waiting.push(resolve)));
  const loaded = nextReply();

  async function resultOf<Result>(replying: Promise<Reply>): Promise<Result> {
    if (waiting.length > 0) worker.ref();
    const reply = await replying;
    if ("error" in reply) throw reply.error;
    return reply.result as Result;
  }

  worker.on("message", (reply: Reply): void => {
    waiting.shift()?.(reply);
    if (waiting.length === 0) worker.unref();
  });
  worker.on("error", (error: Error): void => {
    failure = { error };
    for (const resolve of waiting.splice(0)) resolve(failure);
  });
  worker.unref();
  process.on("exit", (): void => shutGate(gate));
  return {
    ready: () => resultOf(loaded),
    ask(request, transfer) {
      worker.postMessage(request, transfer);
      return resultOf(nextReply());
    },
  };
}

/** ONNX Runtime as if it were in this thread. */
function runtimeOn({ ask }: Thread): Runtime {
  let count = 0;
  const release = (session: number): Promise<void> => ask({ release: true, session });
  // As with the runtime's own, a session that is dropped without being disposed of is freed.
  const dropped = new FinalizationRegistry((session: number) => release(session).catch((): void => {}));
  return {
    Tensor: class implements PlainTensor {
      constructor(
        readonly data: unknown,
        readonly dims: readonly number[],
      ) {}
    },
    InferenceSession: {
      async create(model, options): Promise<RuntimeSession> {
        // A copy that is handed over costs less than one that is serialised.
        const open = new Uint8Array(model);
        const session = count++;
        const opened: RuntimeSession = {
          inputMetadata: await ask({ open, options, session }, [open.buffer]),
          run: (feeds) => ask({ run: feeds as Record<string, PlainTensor>, session }),
          release: () => release(session),
        };
        dropped.register(opened, session);
        return opened;
      },
    },
  };
}

/** Starts a thread for `onnxruntime-node`. Its runtime takes calls at once, which wait there until it has loaded. */
export function startThread(): Pick<Thread, "ready"> & { runtime: Runtime } {
  const thread = startWorker();
  return { ready: thread.ready, runtime: runtimeOn(thread) };
}
