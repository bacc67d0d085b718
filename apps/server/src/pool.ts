import { setTimeout as sleep } from "node:timers/promises";
import type { Loader } from "./options.js";
import { startWorker, type WorkerHandle } from "./worker-handle.js";

export interface Pool {
  /**
   * Runs `work` on the least busy worker. Long work waits for a worker that has none, and leaves one
   * worker free of it where there are several, so short work never queues behind it.
   */
  run<T>(isLong: boolean, work: (worker: WorkerHandle) => Promise<T>): Promise<T>;
  /** Workers that are ready. */
  size(): number;
  stop(): Promise<void>;
}

const RETRY_MS = 1000;

export async function startPool(loader: Loader, size: number, onRestart: () => void): Promise<Pool> {
  const workers = new Set<WorkerHandle>();
  const onLong = new Set<WorkerHandle>();
  let waiting: (() => void)[] = [];
  let stopped = false;

  function wake(): void {
    for (const resume of waiting) resume();
    waiting = [];
  }

  async function add(): Promise<void> {
    const worker = await startWorker(loader, replace);
    if (stopped) await worker.stop();
    else workers.add(worker);
    wake();
  }

  async function replace(dead: WorkerHandle): Promise<void> {
    workers.delete(dead);
    if (!stopped) onRestart();
    while (!stopped && (await add().catch(() => sleep(RETRY_MS, true, { ref: false })))) onRestart();
  }

  function choose(isLong: boolean): WorkerHandle | undefined {
    if (isLong && onLong.size >= Math.max(1, size - 1)) return undefined;
    const free = [...workers].filter((worker: WorkerHandle): boolean => !onLong.has(worker));
    return (free.length > 0 || isLong ? free : [...workers]).sort((a, b) => a.load() - b.load())[0];
  }

  const pool: Pool = {
    async run(isLong, work) {
      let worker = choose(isLong);
      for (; !worker; worker = choose(isLong)) await new Promise<void>((resume) => waiting.push(resume));
      if (!isLong) return work(worker);
      onLong.add(worker);
      try {
        return await work(worker);
      } finally {
        onLong.delete(worker);
        wake();
      }
    },
    size: (): number => workers.size,
    async stop(): Promise<void> {
      stopped = true;
      await Promise.all([...workers].map((worker: WorkerHandle) => worker.stop()));
    },
  };
  await Promise.all(Array.from({ length: size }, add)).catch(async (error: Error): Promise<never> => {
    await pool.stop();
    throw error;
  });
  return pool;
}
