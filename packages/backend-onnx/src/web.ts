import type { Backend } from "@medpunct/tagger";
import { backendOn, type OnnxOptions, type Runtime } from "./session.js";

export interface OnnxWebOptions extends OnnxOptions {
  /** In a browser, the folder that serves ONNX Runtime's `.wasm` and `.mjs` files. */
  wasmPaths?: string;
}

/** ONNX Runtime's WebAssembly build, which runs in browsers and in Node. */
export function createBackend({ threads = 1, wasmPaths }: OnnxWebOptions = {}): Backend {
  return {
    async load(network) {
      const ort = await import("onnxruntime-web");
      ort.env.wasm.numThreads = threads;
      if (wasmPaths) ort.env.wasm.wasmPaths = wasmPaths;
      return backendOn(ort as unknown as Runtime, "onnxruntime-web", {}).load(network);
    },
  };
}
