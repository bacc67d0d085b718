import type { NetworkShape, Session, Tensor } from "@medpunct/tagger";
import * as tf from "@tensorflow/tfjs-core";
import { forward, weightShapes } from "./architectures.js";
import { NATIVE_LAYERS } from "./fused.js";
import { PLAIN_LAYERS } from "./layers.js";

/** Turns named arrays into tensors of the named shapes. */
export function toTensors(
  shapes: Readonly<Record<string, number[]>>,
  values: Readonly<Record<string, Float32Array>>,
): Record<string, tf.Tensor> {
  return Object.fromEntries(Object.entries(shapes).map(([name, shape]) => [name, tf.tensor(values[name], shape)]));
}

/** A session on the current tfjs backend. */
export function createSession(shape: NetworkShape, values: Readonly<Record<string, Float32Array>>): Session {
  const weights = toTensors(weightShapes(shape), values);
  const isNative = tf.getBackend() === "tensorflow";
  return {
    runtime: isNative ? "tfjs-node" : `tfjs-${tf.getBackend()}`,
    async run({ tokens, lengths }): Promise<Record<string, Tensor<Float32Array>>> {
      const [batch, time] = tokens.shape;
      const present = new Float32Array(time * batch).map((_, i) =>
        Number(Math.floor(i / batch) < lengths.data[i % batch]),
      );
      const results: Record<string, Tensor<Float32Array>> = {};
      tf.tidy((): void => {
        const ids = tf.transpose(tf.tensor(tokens.data, [...tokens.shape], "int32"), [1, 0, 2]);
        const mask = present.includes(0) ? tf.tensor(present, [time, batch, 1]) : undefined;
        for (const [output, scores] of Object.entries(
          forward(shape, weights, ids, isNative ? NATIVE_LAYERS : PLAIN_LAYERS, mask).scores,
        )) {
          const byBatch = tf.transpose(scores, [1, 0, 2]);
          results[output] = { data: byBatch.dataSync<"float32">(), shape: byBatch.shape };
        }
      });
      return results;
    },
    dispose: async (): Promise<void> => tf.dispose(weights),
  };
}
