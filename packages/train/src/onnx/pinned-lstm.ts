import type { Graph } from "./graph.js";
import { quantize, WEIGHT_LEVELS } from "./quantize.js";

/*
 * DynamicQuantizeLSTM takes its scales from the least and greatest values in the whole batch. Here two
 * extra input channels and two extra hidden units always hold the extremes, and have no weights in or
 * out. The scales are then constants, and a window's result cannot depend on what else is in the batch.
 */

const GATES = 4;
const CANDIDATE_GATE = 3;
/** As a gate's bias or a cell's value, this saturates the sigmoid and the tanh. */
const SATURATED = 30;

export interface LstmWeights {
  /** [2, 4 × hidden, input], [2, 4 × hidden, hidden] and [2, 4 × hidden]. */
  w: Float32Array;
  r: Float32Array;
  b: Float32Array;
}

/** Where each of a bidirectional layer's states lies once each direction has two more units. */
export const pinnedChannels = (hidden: number): number[] =>
  Array.from({ length: 2 * hidden }, (_, i: number): number => (i < hidden ? i : i + 2));

/** Clips `x` [time, batch, width] to ±`limit`, and adds the two channels that hold those limits. */
export function pinInput(g: Graph, x: string, limit: number): string {
  const [low, high] = [-limit, limit].map((value: number): string => g.constant(Float32Array.of(value), []));
  const append = (to: string, value: string): string => g.op("Pad", [to, g.ints(0, 0, 0, 0, 0, 1), value]);
  return append(append(g.op("Clip", [x, low, high]), low), high);
}

/** The kernel's three inputs for one matrix: its values [2, width, 4 × (hidden + 2)], scales and zero points. */
function packed(g: Graph, matrix: Float32Array, hidden: number, channels: readonly number[], width: number): string[] {
  const columns = GATES * (hidden + 2);
  const [values, scales] = [new Int8Array(2 * width * columns), new Float32Array(2 * columns)];
  for (const direction of [0, 1]) {
    const spread = new Float32Array(width * columns);
    for (let row = 0; row < GATES * hidden; row++) {
      const [from, column] = [(direction * GATES * hidden + row) * channels.length, row + 2 * Math.floor(row / hidden)];
      for (const [i, channel] of channels.entries()) spread[channel * columns + column] = matrix[from + i];
    }
    const rounded = quantize(spread, columns, "column", WEIGHT_LEVELS);
    values.set(rounded.values, direction * spread.length);
    scales.set(rounded.scales, direction * columns);
  }
  return [
    g.constant(values, [2, width, columns]),
    g.constant(scales, [2, columns]),
    g.constant(new Int8Array(2 * columns), [2, columns]),
  ];
}

/** A bidirectional int8 layer. `x` is pinned and `width` wide, with the trained inputs at `channels`. */
export function pinnedLstm(
  g: Graph,
  x: string,
  { w, r, b }: LstmWeights,
  channels: readonly number[],
  width: number,
): string {
  const hidden = b.length / (2 * GATES);
  const units = hidden + 2;
  const bias = new Float32Array(2 * 2 * GATES * units);
  for (const direction of [0, 1]) {
    for (let gate = 0; gate < GATES; gate++) {
      const from = (direction * GATES + gate) * hidden;
      const pins = [SATURATED, gate === CANDIDATE_GATE ? -SATURATED : SATURATED];
      bias.set([...b.subarray(from, from + hidden), ...pins], (2 * direction * GATES + gate) * units);
    }
  }
  const batch = g.op("Concat", [g.ints(2), g.op("Shape", ["lengths"]), g.ints(units)], { axis: 0 });
  const initial = (pin: number): string =>
    g.op("Expand", [g.constant(Float32Array.of(...Array(hidden).fill(0), pin, -pin), [units]), batch]);
  const [inputs, ...inputScales] = packed(g, w, hidden, channels, width);
  const [states, ...stateScales] = packed(g, r, hidden, pinnedChannels(hidden).slice(0, hidden), units);
  return g.op(
    "com.microsoft.DynamicQuantizeLSTM",
    [
      x,
      inputs,
      states,
      g.constant(bias, [2, 2 * GATES * units]),
      "lengths",
      initial(1),
      initial(SATURATED),
      "",
      ...inputScales,
      ...stateScales,
    ],
    { hidden_size: units, direction: "bidirectional" },
  );
}
