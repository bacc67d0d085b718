import type { NetworkShape } from "@medpunct/tagger";
import * as tf from "@tensorflow/tfjs-core";
import { dense, type Layers, type Recurrent } from "./layers.js";

export type Weights = Readonly<Record<string, tf.Tensor>>;

export interface Activations {
  /** Scores [time, batch, tags] for each output. */
  scores: Record<string, tf.Tensor>;
  /** The first layer's forward and backward states, each of which has seen only one side of a word. */
  firstLayer: tf.Tensor[];
}

/** The name and shape of every weight tensor of a network. */
export function weightShapes(shape: NetworkShape): Record<string, number[]> {
  const { embedding, hidden, head } = shape;
  const shapes: Record<string, number[]> = { embedding: [shape.vocabulary, embedding] };
  const recurrent = (name: string, directions: number, gates: number, input: number): void => {
    shapes[`${name}.w`] = [directions, gates * hidden, input];
    shapes[`${name}.r`] = [directions, gates * hidden, hidden];
    shapes[`${name}.b`] = [directions, gates * hidden];
  };
  if (shape.architecture === "bilstm") {
    recurrent("lower", 2, 4, embedding);
    recurrent("upper", 2, 4, 2 * hidden);
    Object.assign(shapes, { "head.this": [2 * hidden, head], "head.next": [2 * hidden, head], "head.b": [head] });
  } else {
    recurrent("lower", 2, 3, embedding);
    recurrent("upper", 1, 3, 2 * hidden);
    Object.assign(shapes, {
      "attention.key": [2 * hidden, head],
      "attention.query": [hidden, head],
      "attention.score": [head, 1],
      "attention.value": [2 * hidden, hidden],
      "fusion.context": [hidden, hidden],
      "fusion.state": [hidden, hidden],
      "fusion.b": [hidden],
    });
  }
  for (const [output, tags] of Object.entries(shape.outputs)) {
    shapes[`${output}.w`] = [shape.architecture === "bilstm" ? head : hidden, tags];
    shapes[`${output}.b`] = [tags];
  }
  return shapes;
}

/** The states of each direction of the named layer. */
function directions(layer: Recurrent, weights: Weights, name: string, x: tf.Tensor, mask?: tf.Tensor): tf.Tensor[] {
  // tfjs has no gradient for unstacking a single tensor.
  const split = (both: tf.Tensor): tf.Tensor[] => (both.shape[0] > 1 ? tf.unstack(both) : [tf.squeeze(both, [0])]);
  const [ws, rs, bs] = ["w", "r", "b"].map((part: string): tf.Tensor[] => split(weights[`${name}.${part}`]));
  return ws.map((w: tf.Tensor, i: number): tf.Tensor => {
    const own = { w, r: rs[i], b: bs[i] };
    if (i === 0) return tf.tidy(() => layer(x, own, mask));
    return tf.tidy(() => tf.reverse(layer(tf.reverse(x, 0), own, mask && tf.reverse(mask, 0)), 0));
  });
}

/** Additive attention of each state over all contexts, then late fusion. Both are [time, batch, width]. */
function attendAndFuse(weights: Weights, contexts: tf.Tensor, states: tf.Tensor, mask?: tf.Tensor): tf.Tensor {
  const swap = (x: tf.Tensor): tf.Tensor => tf.transpose(x, [1, 0, 2]);
  const [time, batch] = states.shape;
  const keys = tf.expandDims(swap(dense(contexts, weights["attention.key"])), 1);
  const queries = tf.expandDims(swap(dense(states, weights["attention.query"])), 2);
  let energy = tf.reshape(dense(tf.tanh(tf.add(keys, queries)), weights["attention.score"]), [batch, time, time]);
  if (mask) energy = tf.add(energy, tf.mul(tf.sub(tf.transpose(mask, [1, 2, 0]), 1), 1e9));
  const attended = swap(tf.matMul(tf.softmax(energy), swap(dense(contexts, weights["attention.value"]))));
  const gate = tf.add(
    dense(attended, weights["fusion.context"], weights["fusion.b"]),
    dense(states, weights["fusion.state"]),
  );
  return tf.add(states, tf.mul(attended, tf.sigmoid(gate)));
}

/** A mark lies between two words, so it is read off the states of both. */
export function readWithNext(weights: Weights, states: tf.Tensor): tf.Tensor {
  const padded = tf.pad(dense(states, weights["head.next"]), [
    [0, 1],
    [0, 0],
    [0, 0],
  ]);
  return tf.relu(tf.add(dense(states, weights["head.this"], weights["head.b"]), tf.slice(padded, 1)));
}

/** Each output's scores, from the top layer's states. */
export function scoresOf({ outputs }: NetworkShape, weights: Weights, top: tf.Tensor): Record<string, tf.Tensor> {
  const scores: Record<string, tf.Tensor> = {};
  for (const output in outputs) scores[output] = dense(top, weights[`${output}.w`], weights[`${output}.b`]);
  return scores;
}

/** Runs a network on `ids` [time, batch, slots]. `mask` [time, batch, 1] is 0 at padding. */
export function forward(
  shape: NetworkShape,
  weights: Weights,
  ids: tf.Tensor,
  layers: Layers,
  mask?: tf.Tensor,
): Activations {
  const layer = shape.architecture === "bilstm" ? layers.lstm : layers.gru;
  const embedded = layers.dropout(layers.embed(weights.embedding, ids));
  const firstLayer = directions(layer, weights, "lower", embedded, mask);
  const contexts = layers.dropout(tf.concat(firstLayer, 2));
  const upper = directions(layer, weights, "upper", contexts, mask);
  const top =
    shape.architecture === "bilstm"
      ? readWithNext(weights, layers.dropout(tf.concat(upper, 2)))
      : layers.dropout(attendAndFuse(weights, contexts, upper[0], mask));
  return { scores: scoresOf(shape, weights, top), firstLayer };
}
