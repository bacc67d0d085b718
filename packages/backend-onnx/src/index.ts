import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import { type Backend, wholeNumber } from "@medpunct/tagger";
import { backendOf, type OnnxOptions, openSession, type Runtime } from "./session.js";

export type { OnnxOptions };

export interface OnnxNodeOptions extends OnnxOptions {
  /** Called, with the reason, when the native runtime cannot load and WebAssembly takes over. */
  onFallback?: (reason: string) => void;
}

/** ONNX Runtime: `onnxruntime-node` where it loads, and its WebAssembly build elsewhere. */
export function createBackend({ threads, onFallback }: OnnxNodeOptions = {}): Required<Backend> {
  // The runtime's own default counts the host's cores, whatever a container's limit.
  const intraOpNumThreads = wholeNumber("The number of threads", threads ?? Math.min(4, availableParallelism()), 1);
  return backendOf(async (onnx: Uint8Array) => {
    // Otherwise the native runtime reports its use to its vendor, outside Windows. It reads this once, on loading.
    process.env.ORT_DISABLE_TELEMETRY ??= "1";
    let ort: Runtime;
    try {
      ort = createRequire(import.meta.url)("onnxruntime-node");
    } catch (error) {
      const isAbsent = (error as Error).message.startsWith("Cannot find module 'onnxruntime-node'");
      onFallback?.(isAbsent ? "onnxruntime-node is not installed" : "onnxruntime-node does not load on this system");
      return (await import("./web.js")).createBackend().loadGraph(onnx);
    }
    // A memory pattern is one more block for each shape of batch, and gains no speed here.
    return openSession(ort, "onnxruntime-node", onnx, {
      intraOpNumThreads,
      interOpNumThreads: 1,
      enableMemPattern: false,
    });
  });
}
