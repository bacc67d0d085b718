import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { isMainThread } from "node:worker_threads";
import { type Backend, type GraphSession, warnOfSlips, wholeNumber } from "@medpunct/tagger";
import { backendOf, type OnnxOptions, openSession, type Runtime } from "./session.js";
import { startThread } from "./thread.js";

export type { OnnxOptions };

export interface OnnxNodeOptions extends OnnxOptions {
  /** Called, with the reason, when the native runtime cannot load and WebAssembly takes over. */
  onFallback?: (reason: string) => void;
}

const RUNTIME = "onnxruntime-node";
/** All sessions share one. */
let thread: ReturnType<typeof startThread> | undefined;

/** The runtime's own default counts the host's cores, whatever a container's limit. */
const threadsOf = ({ threads }: OnnxOptions): number =>
  wholeNumber("The number of threads", threads ?? Math.min(4, availableParallelism()), 1);

/** Otherwise the native runtime reports its use to its vendor, outside Windows. It reads this once, on loading. */
function turnOffTelemetry(): void {
  process.env.ORT_DISABLE_TELEMETRY ??= "1";
}

/**
 * The native runtime computes on the thread that calls it, so it is given one of its own, and text is read and
 * written meanwhile. An app that asks for one thread, or is itself in a worker, shares out the cores itself.
 */
function threadFor(threads: number): typeof thread {
  if (threads === 1 || !isMainThread) return undefined;
  turnOffTelemetry();
  try {
    thread ??= startThread();
  } catch {
    // Node's permission model may forbid workers.
  }
  return thread;
}

/** Begins to load the native runtime in the background, so that it is ready by the time that a model is. */
export function warmUp(options: OnnxOptions = {}): void {
  threadFor(threadsOf(options));
}

/** ONNX Runtime: `onnxruntime-node` where it loads, and its WebAssembly build elsewhere. */
export function createBackend(options: OnnxNodeOptions = {}): Required<Backend> {
  warnOfSlips("createBackend", options, ["threads", "onFallback"]);
  const threads = threadsOf(options);
  const settings = {
    intraOpNumThreads: threads,
    interOpNumThreads: 1,
    // A memory pattern is one more block for each shape of batch, and gains no speed here.
    enableMemPattern: false,
    // Threads that spin between runs would take a core from the text.
    extra: { session: { intra_op: { allow_spinning: "0" } } },
  };
  return backendOf(async (onnx: Uint8Array): Promise<GraphSession> => {
    const apart = threadFor(threads);
    if (apart) {
      const [ready, opened] = await Promise.allSettled([
        apart.ready(),
        openSession(apart.runtime, RUNTIME, onnx, settings),
      ]);
      if (opened.status === "fulfilled") return { ...opened.value, overlaps: true };
      if (ready.status === "fulfilled") throw opened.reason;
    }
    // Where no thread can start, as in an app that is bundled into one file, the work is done here.
    turnOffTelemetry();
    let ort: Runtime;
    try {
      ort = createRequire(import.meta.url)(RUNTIME);
    } catch (error) {
      const isAbsent = (error as Error).message.startsWith(`Cannot find module '${RUNTIME}'`);
      options.onFallback?.(`${RUNTIME} ${isAbsent ? "is not installed" : "does not load on this system"}`);
      return (await import("./web.js")).createBackend().loadGraph(onnx);
    }
    return openSession(ort, RUNTIME, onnx, settings);
  });
}
