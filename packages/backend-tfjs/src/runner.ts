import type { NetworkShape, Session, Tensor } from "@medpunct/tagger";
import * as tf from "@tensorflow/tfjs-core";
import { forward, weightShapes } from "./architectures.js";
import type { Layers } from "./layers.js";

export type Values = Readonly<Record<string, Float32Array>>;
export type Batch = Parameters<Session["run"]>[0];

/** A network whose weights are on the current tfjs backend. */
export interface Runner {
  /** Scores [time, batch, tags] for each output. The caller frees every tensor that this makes. */
  score(batch: Batch): Record<string, tf.Tensor>;
  dispose(): void;
}

/** Turns named arrays into tensors of the named shapes. */
export function toTensors(shapes: Readonly<Record<string, number[]>>, values: Values): Record<string, tf.Tensor> {
  return Object.fromEntries(Object.entries(shapes).map(([name, shape]) => [name, tf.tensor(values[name], shape)]));
}

/** Runs a network as training does, a whole layer at a time. */
export function layerByLayer(shape: NetworkShape, values: Values, layers: Layers): Runner {
  const weights = toTensors(weightShapes(shape), values);
  return {
    score({ tokens, lengths }: Batch): Record<string, tf.Tensor> {
      const [batch, time] = tokens.shape;
      const present = new Float32Array(time * batch).map((_, i) =>
        Number(Math.floor(i / batch) < lengths.data[i % batch]),
      );
      const ids = tf.transpose(tf.tensor(tokens.data, [...tokens.shape], "int32"), [1, 0, 2]);
      const mask = present.includes(0) ? tf.tensor(present, [time, batch, 1]) : undefined;
      return forward(shape, weights, ids, layers, mask).scores;
    },
    dispose: (): void => tf.dispose(weights),
  };
}

export function sessionOf(runtime: string, runner: Runner): Session {
  return {
    runtime,
    async run(batch: Batch): Promise<Record<string, Tensor<Float32Array>>> {
      const scores = tf.tidy(() =>
        Object.fromEntries(
          Object.entries(runner.score(batch)).map(([output, byTime]) => [output, tf.transpose(byTime, [1, 0, 2])]),
        ),
      );
      try {
        const results: Record<string, Tensor<Float32Array>> = {};
        for (const [output, tensor] of Object.entries(scores))
          results[output] = { data: await tensor.data<"float32">(), shape: tensor.shape };
        return results;
      } finally {
        tf.dispose(scores);
      }
    },
    dispose: async (): Promise<void> => runner.dispose(),
  };
}
