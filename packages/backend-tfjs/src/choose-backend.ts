import { MedpunctError, warnOfSlips } from "@medpunct/tagger";
import * as tf from "@tensorflow/tfjs-core";

export interface TfjsWebOptions {
  /** The name of a tfjs backend: `wasm`, or one that the app has registered, such as `webgl`. */
  backend?: string;
  /** In a browser, a folder that serves the `.wasm` files of `@tensorflow/tfjs-backend-wasm`. Default: a copy in this package. */
  wasmPaths?: string;
}

const registered = (): string[] => Object.keys(tf.engine().registryFactory);

export function checkWebOptions(options: TfjsWebOptions): void {
  warnOfSlips("createBackend", options, ["backend", "wasmPaths", "native", "onFallback"]);
  const { backend, wasmPaths } = options;
  for (const [name, value] of Object.entries({ backend, wasmPaths })) {
    if (value !== undefined && typeof value !== "string")
      throw new MedpunctError("BAD_OPTION", `${name} must be a string.`);
  }
}

async function registerWasm(folder: string | undefined): Promise<void> {
  const { setWasmPaths } = await import("@tensorflow/tfjs-backend-wasm");
  if (tf.env().getBool("IS_NODE")) return;
  // A step's products are too small to share between threads, and the threaded build breaks when it is minified.
  tf.env().set("WASM_HAS_MULTITHREAD_SUPPORT", false);
  if (folder) return setWasmPaths(folder.replace(/\/?$/, "/"));
  const { WASM_URL } = await import("./wasm-binary.js");
  // It wants a path for each of its three builds.
  const builds = ["", "-simd", "-threaded-simd"].map((build: string) => [`tfjs-backend-wasm${build}.wasm`, WASM_URL]);
  setWasmPaths(Object.fromEntries(builds));
}

async function start(backend: string): Promise<void> {
  if (!registered().includes(backend)) {
    throw new MedpunctError(
      "NO_RUNTIME",
      `TensorFlow.js has no backend "${backend}". Import its package first, such as @tensorflow/tfjs-backend-webgl.`,
    );
  }
  if (await tf.setBackend(backend)) return;
  const remedy =
    backend === "wasm"
      ? "It needs WebAssembly with SIMD. Under a Content-Security-Policy, allow 'wasm-unsafe-eval', serve the .wasm files of @tensorflow/tfjs-backend-wasm, and give their folder as wasmPaths."
      : 'Use backend: "wasm".';
  throw new MedpunctError("NO_RUNTIME", `TensorFlow.js cannot start its ${backend} backend here. ${remedy}`);
}

/** Starts the named backend. With no name, it keeps to the app's own choice, or starts WebAssembly if there is none. */
export async function chooseBackend({ backend, wasmPaths }: TfjsWebOptions): Promise<void> {
  if (backend === undefined && registered().some((name: string): boolean => name !== "wasm")) {
    return tf.ready().catch((): Promise<void> => chooseBackend({ backend: "wasm", wasmPaths }));
  }
  if ((backend ?? "wasm") === "wasm" && !registered().includes("wasm")) await registerWasm(wasmPaths);
  await start(backend ?? "wasm");
}
