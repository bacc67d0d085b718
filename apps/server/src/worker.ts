import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { toFailure } from "./errors.js";
import { createTasks, type Tasks } from "./tasks.js";

const port = parentPort as MessagePort;
const { loadPunctuator } = await import(workerData.module);
const tasks = createTasks(await loadPunctuator(workerData.argument));

port.on("message", async ({ id, task, args }: { id: number; task: keyof Tasks; args: unknown[] }): Promise<void> => {
  try {
    const result = await Reflect.apply(tasks[task], tasks, args);
    port.postMessage(
      { id, result },
      result?.chunks?.map(({ buffer }: Uint8Array) => buffer),
    );
  } catch (error) {
    port.postMessage({ id, failure: toFailure(error) });
  }
});
port.postMessage("ready");
