import { dense, type Weights } from "@medpunct/backend-tfjs/network";
import * as tf from "@tensorflow/tfjs-core";
import { crossEntropy } from "./fused-layers.js";

/** It predicts the commonest ids, through a narrow layer, to stay cheap. */
const CLASSES = 2000;
const WIDTH = 64;

/** The side loss's own weights, which are dropped at export. */
export const sideShapes = (hidden: number): Record<string, number[]> => ({
  "next.narrow": [hidden, WIDTH],
  "next.w": [WIDTH, CLASSES],
  "previous.narrow": [hidden, WIDTH],
  "previous.w": [WIDTH, CLASSES],
});

/** Each direction predicts the word it meets next, over the third of the stretch where it has read the most. */
export function sideLoss(weights: Weights, firstLayer: tf.Tensor[], words: Int32Array): tf.Tensor {
  const [time, batch] = firstLayer[0].shape;
  const span = Math.floor(time / 3);
  const predict = (side: string, states: tf.Tensor, from: number, target: number): tf.Tensor => {
    const narrow = tf.tanh(dense(tf.slice(states, from, span), weights[`${side}.narrow`]));
    const labels = words.slice(target * batch, (target + span) * batch).map((id) => (id < CLASSES ? id : 0));
    return crossEntropy(tf.matMul(tf.reshape(narrow, [-1, WIDTH]), weights[`${side}.w`]), tf.tensor1d(labels, "int32"));
  };
  const both = tf.add(
    predict("next", firstLayer[0], time - span - 1, time - span),
    predict("previous", firstLayer[1], 1, 0),
  );
  return tf.div(both, 2 * span * batch);
}
