import * as tf from "@tensorflow/tfjs-core";

/**
 * One direction of a recurrent layer, in ONNX's layout: `w` [gates × hidden, input], `r` [gates ×
 * hidden, hidden] and `b` [gates × hidden]. A GRU's gates are z, r, h and an LSTM's are i, o, f, c.
 */
export interface RecurrentWeights {
  w: tf.Tensor;
  r: tf.Tensor;
  b: tf.Tensor;
}

/** Runs forward over `x` [time, batch, input]. Where `mask` [time, batch, 1] is 0, the state is 0. */
export type Recurrent = (x: tf.Tensor, weights: RecurrentWeights, mask?: tf.Tensor) => tf.Tensor;

/** The parts of a network that training replaces with faster or noisier ones. */
export interface Layers {
  /** Sums the rows of `table` named by `ids` [time, batch, slots]. */
  embed(table: tf.Tensor, ids: tf.Tensor): tf.Tensor;
  gru: Recurrent;
  lstm: Recurrent;
  dropout(x: tf.Tensor): tf.Tensor;
}

/** Multiplies the last axis of `x` by `weight` [input, output]. */
export function dense(x: tf.Tensor, weight: tf.Tensor, bias?: tf.Tensor): tf.Tensor {
  const product = tf.matMul(tf.reshape(x, [-1, weight.shape[0]]), weight);
  return tf.reshape(bias ? tf.add(product, bias) : product, [...x.shape.slice(0, -1), -1]);
}

/** Steps through time. The first of the `states` tensors that `step` returns is the layer's output. */
function scan(
  x: tf.Tensor,
  { w, r, b }: RecurrentWeights,
  mask: tf.Tensor | undefined,
  states: number,
  step: (input: tf.Tensor, state: tf.Tensor[]) => tf.Tensor[],
): tf.Tensor {
  const [time, batch] = x.shape as number[];
  const [inputs, masks] = [
    dense(tf.reshape(x, [time * batch, -1]), tf.transpose(w), b),
    mask && tf.reshape(mask, [-1, 1]),
  ];
  const padded = mask?.dataSync();
  let state: tf.Tensor[] = Array(states).fill(tf.zeros([batch, r.shape[1] as number]));
  const outputs = Array.from({ length: time }, (_, t: number): tf.Tensor => {
    // On WebAssembly, `unstack` and `slice` copy the whole tensor for each step, and `gather` does not.
    const rowsOf = (all: tf.Tensor): tf.Tensor => tf.gather(all, tf.range(t * batch, (t + 1) * batch, 1, "int32"));
    const own = padded?.subarray(t * batch, (t + 1) * batch).includes(0) ? masks : undefined;
    state = tf.tidy(() =>
      step(rowsOf(inputs), state).map((next: tf.Tensor) => (own ? tf.mul(next, rowsOf(own)) : next)),
    );
    return state[0];
  });
  return tf.reshape(tf.concat(outputs), [time, batch, -1]);
}

/** Layers made of ordinary operations, which run on every tfjs backend. */
export const PLAIN_LAYERS: Layers = {
  embed: (table, ids) =>
    tf.addN(tf.split(ids, ids.shape[2] as number, 2).map((slot: tf.Tensor) => tf.gather(table, tf.squeeze(slot, [2])))),
  dropout: (x) => x,
  gru(x, weights, mask) {
    const hidden = weights.r.shape[1] as number;
    const [toGates, toCandidate] = tf.split(tf.transpose(weights.r), [2 * hidden, hidden], 1);
    return scan(x, weights, mask, 1, (input, [h]) => {
      const [gates, candidate] = tf.split(input, [2 * hidden, hidden], 1);
      const [update, reset] = tf.split(tf.sigmoid(tf.add(gates, tf.matMul(h, toGates))), 2, 1);
      const proposed = tf.tanh(tf.add(candidate, tf.matMul(tf.mul(reset, h), toCandidate)));
      return [tf.add(proposed, tf.mul(update, tf.sub(h, proposed)))];
    });
  },
  lstm(x, weights, mask) {
    const [hidden, toGates] = [weights.r.shape[1] as number, tf.transpose(weights.r)];
    return scan(x, weights, mask, 2, (input, [h, cell]) => {
      const [gates, candidate] = tf.split(tf.add(input, tf.matMul(h, toGates)), [3 * hidden, hidden], 1);
      const [i, o, f] = tf.split(tf.sigmoid(gates), 3, 1);
      const next = tf.add(tf.mul(f, cell), tf.mul(i, tf.tanh(candidate)));
      return [tf.mul(o, tf.tanh(next)), next];
    });
  },
};
