import { type Backend, MedpunctError, type Network, type Session } from "@medpunct/tagger";
import * as tf from "@tensorflow/tfjs-core";
import { loadNativeTensorFlow } from "./native.js";
import { readWeights } from "./read-weights.js";
import { createSession } from "./session.js";

export interface TfjsOptions {
  /** False uses WebAssembly even where native TensorFlow is set up. tfjs has one backend a process. */
  native?: boolean;
  /** Called, with the reason, when native TensorFlow cannot load and WebAssembly takes over. */
  onFallback?: (reason: string) => void;
}

/** TensorFlow.js: `@tensorflow/tfjs-node` where it is set up, and its WebAssembly backend elsewhere. */
export function createBackend({ native = true, onFallback }: TfjsOptions = {}): Backend {
  return {
    async load(network: Network): Promise<Session> {
      const isNative = native && loadNativeTensorFlow();
      if (native && !isNative) onFallback?.("@tensorflow/tfjs-node is not set up");
      if (!isNative) await import("@tensorflow/tfjs-backend-wasm");
      if (!(await tf.setBackend(isNative ? "tensorflow" : "wasm"))) {
        throw new MedpunctError("NO_RUNTIME", "TensorFlow.js cannot start here. Use the ONNX backend.");
      }
      return createSession(network.shape, readWeights(network));
    },
  };
}
