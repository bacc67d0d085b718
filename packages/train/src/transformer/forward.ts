import { dense, type Weights } from "@medpunct/backend-tfjs/network";
import * as tf from "@tensorflow/tfjs-core";
import { withGradient } from "../recurrent/fused-layers.js";
import type { EncoderShape } from "./pretrained.js";

function gelu(input: tf.Tensor): tf.Tensor {
  return withGradient([input], ([x], save) => {
    const below = tf.add(tf.mul(tf.erf(tf.mul(x, Math.SQRT1_2)), 0.5), 0.5);
    save([x, below]);
    return {
      value: tf.mul(x, below),
      gradFunc(dy, [saved, share]) {
        const density = tf.exp(tf.sub(tf.mul(tf.square(saved), -0.5), Math.log(2 * Math.PI) / 2));
        return [tf.mul(dy, tf.add(share, tf.mul(saved, density)))];
      },
    };
  });
}

/** Gives each row a mean of 0 and a variance of 1. */
function standardize(input: tf.Tensor, epsilon: number): tf.Tensor {
  const mean = (x: tf.Tensor): tf.Tensor => tf.mean(x, 1, true);
  return withGradient([input], ([x], save) => {
    const centred = tf.sub(x, mean(x));
    const scale = tf.rsqrt(tf.add(mean(tf.square(centred)), epsilon));
    const value = tf.mul(centred, scale);
    save([value, scale]);
    return {
      value,
      gradFunc: (dy, [y, by]) => [tf.mul(by, tf.sub(tf.sub(dy, mean(dy)), tf.mul(y, mean(tf.mul(dy, y)))))],
    };
  });
}

/** The encoder's states [batch × time, width] for `ids` [batch, time], which hold no padding. */
export function encode(
  { layers, width, heads, epsilon }: EncoderShape,
  weights: Weights,
  ids: tf.Tensor,
  product: (x: tf.Tensor, weight: tf.Tensor) => tf.Tensor = dense,
): tf.Tensor {
  const [batch, time] = ids.shape;
  const size = width / heads;
  const linear = (x: tf.Tensor, name: string): tf.Tensor =>
    tf.add(product(x, weights[`${name}.w`]), weights[`${name}.b`]);
  const norm = (x: tf.Tensor, name: string): tf.Tensor =>
    tf.add(tf.mul(standardize(x, epsilon), weights[`${name}.w`]), weights[`${name}.b`]);
  const swap = (x: tf.Tensor, shape: number[]): tf.Tensor => tf.transpose(tf.reshape(x, shape), [0, 2, 1, 3]);

  const embedded = tf.add(tf.gather(weights.words, ids), tf.slice(weights.positions, 0, time));
  let states = norm(tf.reshape(embedded, [-1, width]), "embedded");
  for (let layer = 0; layer < layers; layer++) {
    const [query, key, value] = ["query", "key", "value"].map(
      (part: string): tf.Tensor =>
        tf.reshape(swap(linear(states, `${layer}.${part}`), [batch, time, heads, size]), [-1, time, size]),
    );
    const attended = tf.matMul(tf.softmax(tf.matMul(tf.mul(query, size ** -0.5), key, false, true)), value);
    const joined = tf.reshape(swap(attended, [batch, heads, time, size]), [-1, width]);
    states = norm(tf.add(states, linear(joined, `${layer}.mix`)), `${layer}.mixed`);
    states = norm(tf.add(states, linear(gelu(linear(states, `${layer}.up`)), `${layer}.down`)), `${layer}.out`);
  }
  return states;
}

/** Scores [batch, time, tags] for each output. A mark lies between two words, so it is read off a subword and the next. */
export function score(
  weights: Weights,
  states: tf.Tensor,
  time: number,
  outputs: readonly string[],
): Record<string, tf.Tensor> {
  const rows = tf.reshape(states, [-1, time, states.shape[1] as number]);
  const next = tf.slice(
    tf.pad(dense(rows, weights["head.next"]), [
      [0, 0],
      [0, 1],
      [0, 0],
    ]),
    [0, 1],
  );
  const top = tf.relu(tf.add(dense(rows, weights["head.this"], weights["head.b"]), next));
  return Object.fromEntries(outputs.map((name) => [name, dense(top, weights[`${name}.w`], weights[`${name}.b`])]));
}
