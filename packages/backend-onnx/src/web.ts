import { type Backend, warnOfSlips, wholeNumber } from "@medpunct/tagger";
import { backendOf, type OnnxOptions, openSession, type Runtime } from "./session.js";

export interface OnnxWebOptions extends OnnxOptions {
  /** In a browser, the folder that serves ONNX Runtime's `.wasm` and `.mjs` files. */
  wasmPaths?: string;
}

/** ONNX Runtime's WebAssembly build, which runs in browsers and in Node. */
export function createBackend(options: OnnxWebOptions = {}): Required<Backend> {
  warnOfSlips("createBackend", options, ["threads", "wasmPaths"]);
  const { threads = 1, wasmPaths } = options;
  wholeNumber("The number of threads", threads, 1);
  return backendOf(async (onnx: Uint8Array) => {
    const ort = await import("#runtime");
    ort.env.wasm.numThreads = threads;
    if (wasmPaths) ort.env.wasm.wasmPaths = wasmPaths;
    return openSession(ort as unknown as Runtime, "onnxruntime-web", onnx, {});
  });
}
