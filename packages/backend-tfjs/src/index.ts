import { type Backend, MedpunctError, type Network, type Session } from "@medpunct/tagger";
import { checkWebOptions, chooseBackend, type TfjsWebOptions } from "./choose-backend.js";
import { loadNativeTensorFlow } from "./native.js";
import { readWeights } from "./read-weights.js";
import { createSession } from "./session.js";

export interface TfjsOptions extends TfjsWebOptions {
  /** False uses WebAssembly even where native TensorFlow is set up. tfjs has one backend a process. */
  native?: boolean;
  /** Called, with the reason, when native TensorFlow cannot load and WebAssembly takes over. */
  onFallback?: (reason: string) => void;
}

function bestBackend({ native = true, onFallback }: TfjsOptions): string {
  if (native && loadNativeTensorFlow()) return "tensorflow";
  if (native) onFallback?.("@tensorflow/tfjs-node is not set up");
  return "wasm";
}

/** TensorFlow.js: `@tensorflow/tfjs-node` where it is set up, and its WebAssembly backend elsewhere. */
export function createBackend(options: TfjsOptions = {}): Backend {
  checkWebOptions(options);
  if (typeof (options.native ?? true) !== "boolean")
    throw new MedpunctError("BAD_OPTION", "native must be true or false.");
  return {
    async load(network: Network): Promise<Session> {
      await chooseBackend({ backend: options.backend ?? bestBackend(options) });
      return createSession(network.shape, readWeights(network));
    },
  };
}
