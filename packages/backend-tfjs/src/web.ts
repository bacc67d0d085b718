import type { Backend, Network, Session } from "@medpunct/tagger";
import { checkWebOptions, chooseBackend, type TfjsWebOptions } from "./choose-backend.js";
import { createPortableSession } from "./portable-session.js";
import { readWeights } from "./read-weights.js";

export type { TfjsWebOptions };

/** TensorFlow.js for browsers and their workers: on the backend that the app has registered, or else on WebAssembly. */
export function createBackend(options: TfjsWebOptions = {}): Backend {
  checkWebOptions(options);
  return {
    async load(network: Network): Promise<Session> {
      await chooseBackend(options);
      return createPortableSession(network.shape, readWeights(network));
    },
  };
}
