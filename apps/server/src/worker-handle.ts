import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { type Failure, fromFailure } from "./errors.js";
import type { Loader } from "./options.js";
import type { Tasks } from "./tasks.js";

export interface WorkerHandle {
  call<Task extends keyof Tasks>(task: Task, ...args: Parameters<Tasks[Task]>): ReturnType<Tasks[Task]>;
  /** Calls under way. */
  load(): number;
  stop(): Promise<unknown>;
}

/** Resolves when the worker has loaded its model. If it dies later, its calls fail and `onExit` is called. */
export async function startWorker(
  { module, argument }: Loader,
  onExit: (handle: WorkerHandle) => void,
): Promise<WorkerHandle> {
  const worker = new Worker(new URL("./worker.js", import.meta.url), {
    workerData: { module: String(module), argument },
  });
  await once(worker, "message");
  const calls = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
  let count = 0;
  let isAlive = true;
  const handle: WorkerHandle = {
    call: (task, ...args) =>
      new Promise((resolve, reject): void => {
        if (!isAlive) throw fromFailure();
        calls.set(++count, { resolve, reject });
        worker.postMessage({ id: count, task, args });
      }) as never,
    load: (): number => calls.size,
    stop: () => worker.terminate(),
  };
  worker.on("message", ({ id, result, failure }: { id: number; result?: unknown; failure?: Failure }): void => {
    if (failure) calls.get(id)?.reject(fromFailure(failure));
    else calls.get(id)?.resolve(result);
    calls.delete(id);
  });
  // The exit follows, and is reported. The error itself might quote the text.
  worker.on("error", (): void => {});
  worker.on("exit", (): void => {
    isAlive = false;
    onExit(handle);
    for (const { reject } of calls.values()) reject(fromFailure());
  });
  return handle;
}
