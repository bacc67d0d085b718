import { toTensors, type Weights } from "@medpunct/backend-tfjs/network";
import * as tf from "@tensorflow/tfjs-core";
import type { Batch } from "./batches.js";
import type { Arrays } from "./optimizer.js";

const OUTPUT_WEIGHTS: Readonly<Record<string, number>> = { marks: 1, stops: 0.5, case: 0.5, breaks: 0.7, role: 0.3 };

/** The mean loss of a position: cross-entropy with the teacher for its share, and for the rest, the right tags' log-likelihood. */
export function taggingLoss(scores: Readonly<Record<string, tf.Tensor>>, targets: Batch["targets"]): tf.Tensor {
  const losses = Object.entries(scores).map(([output, logits]): tf.Tensor => {
    const shape = [logits.size / (logits.shape.at(-1) as number), logits.shape.at(-1) as number];
    const [right, taught] = [tf.tensor(targets[output].right, shape), tf.tensor(targets[output].taught, shape)];
    const probabilities = tf.softmax(tf.reshape(logits, shape));
    const log = (x: tf.Tensor): tf.Tensor => tf.log(tf.add(x, 1e-9));
    const own = tf.mul(tf.sub(1, tf.sum(taught, 1)), log(tf.sum(tf.mul(probabilities, right), 1)));
    const both = tf.add(tf.sum(own), tf.sum(tf.mul(taught, log(probabilities))));
    return tf.mul(both, -OUTPUT_WEIGHTS[output] / shape[0]);
  });
  return tf.addN(losses);
}

export interface Gradients {
  loss: number;
  gradients: Arrays;
}

/** A loss at these values, and its gradient for each of the named weights. */
export function differentiate(
  shapes: Readonly<Record<string, number[]>>,
  values: Arrays,
  lossOf: (weights: Weights) => tf.Tensor,
): Gradients {
  const names = Object.keys(shapes);
  const gradients: Arrays = {};
  const loss = tf.tidy((): number => {
    const { value, grads } = tf.valueAndGrads((...tensors: tf.Tensor[]) =>
      lossOf(Object.fromEntries(names.map((name: string, i: number) => [name, tensors[i]]))),
    )(Object.values(toTensors(shapes, values)));
    for (const [i, name] of names.entries()) gradients[name] = grads[i].dataSync<"float32">();
    return value.dataSync()[0];
  });
  return { loss, gradients };
}
