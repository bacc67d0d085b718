// What runs in the worker thread. It is built as one CommonJS file, which starts sooner than modules do.
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { Runtime, RuntimeSession } from "./session.js";
import { type PlainTensor, type Request, throughGate } from "./thread-protocol.js";

const port = parentPort as MessagePort;
const sessions = new Map<number, RuntimeSession>();
let ort: Runtime;
let queue: Promise<unknown> = Promise.resolve();

async function loadRuntime(): Promise<void> {
  ort = require("onnxruntime-node");
  // It sets itself up with its first session, even one that fails. That is better done before the model has come.
  await ort.InferenceSession.create(new Uint8Array(1), { logSeverityLevel: 4 }).catch((): void => {});
}

async function run(session: RuntimeSession, inputs: Record<string, PlainTensor>): Promise<Record<string, PlainTensor>> {
  const feeds = Object.entries(inputs).map(([name, { data, dims }]) => [name, new ort.Tensor(data as never, dims)]);
  const outputs = Object.entries(await session.run(Object.fromEntries(feeds)));
  return Object.fromEntries(outputs.map(([name, { data, dims }]) => [name, { data, dims }]));
}

async function answer(request: Request): Promise<unknown> {
  if ("open" in request) {
    const opened = await ort.InferenceSession.create(request.open, request.options);
    sessions.set(request.session, opened);
    return opened.inputMetadata;
  }
  const session = sessions.get(request.session);
  if ("run" in request) {
    if (!session) throw new Error("This session has been disposed of.");
    return run(session, request.run);
  }
  sessions.delete(request.session);
  return session?.release();
}

function replyInTurn(action: () => Promise<unknown>): void {
  queue = queue
    .then(() => throughGate(workerData, action))
    .then(
      (result: unknown): void => port.postMessage({ result }),
      (error: Error): void => port.postMessage({ error }),
    );
}

replyInTurn(loadRuntime);
port.on("message", (request: Request): void => replyInTurn(() => answer(request)));
