import type { NetworkShape } from "@medpunct/tagger";
import * as tf from "@tensorflow/tfjs-core";
import { readWithNext, scoresOf, weightShapes } from "./architectures.js";
import { type Batch, type Runner, toTensors, type Values } from "./runner.js";

/*
 * The `bilstm` network for backends with no LSTM kernel. Slicing and gathering are what cost most there, so
 * a sequence is a list of steps, and each gate has a matrix of its own. The matrices are laid out once,
 * which lets WebAssembly keep them packed for multiplying.
 *
 * Its sigmoid is vectorised and its tanh is not. Since tanh(x) / 2 = sigmoid(2x) − 1/2, cells and states
 * are kept at half their value, and the weights that read them are doubled.
 */

/** A layer's input or output at one time: tensors [1, batch, width] that belong side by side. */
type Step = tf.Tensor[];
/** A matrix [1, input + hidden, hidden] and its bias. */
type Gate = [matrix: tf.Tensor, bias: tf.Tensor];
/** For each step at which some sequence has ended, [1, batch, 1] with 0 for those. */
type Masks = (tf.Tensor | undefined)[];

const GATES = 4;

/** For each direction of a layer, its gates i, o, f and c. `inputScale` is 2 where the input is a layer's halved states. */
function gatesOf([w, r, b]: tf.Tensor[], inputScale: number): Gate[][] {
  const matrices = tf.split(tf.transpose(tf.concat([tf.mul(w, inputScale), tf.mul(r, 2)], 2), [0, 2, 1]), 2);
  return tf.unstack(b).map((biases: tf.Tensor, direction: number): Gate[] => {
    const [matrix, bias] = [tf.split(matrices[direction], GATES, 2), tf.split(biases, GATES)];
    return [1, 1, 1, 2].map(
      (scale: number, gate: number): Gate => [tf.mul(matrix[gate], scale), tf.mul(bias[gate], scale)],
    );
  });
}

/** `tf.fused.matMul` without its reshaping and its gradient, which add a third to a product this small. */
const open = (a: tf.Tensor, [b, bias]: Gate): tf.Tensor =>
  tf
    .engine()
    .runKernel(tf._FusedMatMul, { a, b, bias }, { transposeA: false, transposeB: false, activation: "sigmoid" });

/** One direction's halved state at each step, visiting the steps in the given order. */
function scan(steps: Step[], order: number[], [i, o, f, c]: Gate[], masks: Masks): tf.Tensor[] {
  const [half, four] = [tf.scalar(0.5), tf.scalar(4)];
  const states: tf.Tensor[] = new Array(steps.length);
  let state: tf.Tensor = tf.zeros([1, steps[0][0].shape[1] as number, i[1].size]);
  let cell = tf.clone(state);
  for (const t of order) {
    const [previous, mask] = [cell, masks[t]];
    [state, cell] = tf.tidy((): tf.Tensor[] => {
      const x = tf.concat([...steps[t], state], 2);
      const sum = tf.add(tf.mul(open(x, f), previous), tf.mul(open(x, i), tf.sub(open(x, c), half)));
      const next = mask ? tf.mul(sum, mask) : sum;
      return [tf.mul(open(x, o), tf.sub(tf.sigmoid(tf.mul(next, four)), half)), next];
    });
    previous.dispose();
    states[t] = state;
  }
  return states;
}

function bothWays(steps: Step[], [forward, backward]: Gate[][], masks: Masks): Step[] {
  const order = [...steps.keys()];
  const [ahead, behind] = [scan(steps, order, forward, masks), scan(steps, order.toReversed(), backward, masks)];
  return order.map((t: number): Step => [ahead[t], behind[t]]);
}

/** Sums each position's rows of the table, which thus need not fit in the backend's memory. */
function embed(table: Float32Array, width: number, { tokens }: Batch): Step[] {
  const [batch, time, slots] = tokens.shape;
  return Array.from({ length: time }, (_, t: number): Step => {
    const sums = new Float32Array(batch * width);
    for (let row = 0; row < batch; row++) {
      for (let slot = 0; slot < slots; slot++) {
        const from = tokens.data[(row * time + t) * slots + slot] * width;
        for (let k = 0; k < width; k++) sums[row * width + k] += table[from + k];
      }
    }
    return [tf.tensor(sums, [1, batch, width])];
  });
}

function masksOf({ tokens, lengths }: Batch): Masks {
  const shortest = Math.min(...lengths.data);
  const maskAt = (t: number): tf.Tensor =>
    tf.tensor(
      Float32Array.from(lengths.data, (length: number): number => Number(t < length)),
      [1, lengths.data.length, 1],
    );
  return Array.from({ length: tokens.shape[1] }, (_, t: number) => (t < shortest ? undefined : maskAt(t)));
}

/** Joins each direction's steps as [time, batch, hidden], and then the two directions. */
const joinSteps = (steps: Step[]): tf.Tensor =>
  tf.concat(
    [0, 1].map((direction: number): tf.Tensor => tf.concat(steps.map((step: Step): tf.Tensor => step[direction]))),
    2,
  );

export function steppedBilstm(shape: NetworkShape, values: Values): Runner {
  const shapes = weightShapes(shape);
  const weightsOf = (layer: string): tf.Tensor[] =>
    ["w", "r", "b"].map((part: string) => tf.tensor(values[`${layer}.${part}`], shapes[`${layer}.${part}`]));
  const [lower, upper] = tf.tidy(() => [gatesOf(weightsOf("lower"), 1), gatesOf(weightsOf("upper"), 2)]);
  const above = Object.entries(shapes).filter(([name]): boolean => !/^(?:embedding|lower|upper)\b/.test(name));
  const weights = toTensors(Object.fromEntries(above), values);
  const table = values.embedding;
  return {
    score(batch: Batch): Record<string, tf.Tensor> {
      const masks = masksOf(batch);
      const steps = bothWays(bothWays(embed(table, shape.embedding, batch), lower, masks), upper, masks);
      return scoresOf(shape, weights, readWithNext(weights, tf.mul(joinSteps(steps), 2)));
    },
    dispose: (): void => tf.dispose([lower, upper, weights]),
  };
}
