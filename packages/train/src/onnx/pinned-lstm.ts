import type { Axis } from "@medpunct/model";
import type { Builder } from "./builder.js";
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

export const PINS: number = 2;

/** A layer's input: `groups` runs of `size` trained channels, each run followed by its pins. */
export interface Channels {
  groups: number;
  size: number;
}

/** Clips `x` [time, batch, width] to ±`limit`, and adds the two channels that hold those limits. */
export function pinInput(g: Graph, x: string, limit: number): string {
  const [low, high] = [-limit, limit].map((value: number): string => g.constant(Float32Array.of(value), []));
  const append = (to: string, value: string): string => g.op("Pad", [to, g.ints(0, 0, 0, 0, 0, 1), value]);
  return append(append(g.op("Clip", [x, low, high]), low), high);
}

/** The kernel's three inputs for one matrix: its values [2, pinned channels, 4 × (hidden + 2)], scales and zero points. */
function packed(g: Builder, name: string, hidden: number, { groups, size }: Channels): string[] {
  const [width, units] = [groups * (size + PINS), hidden + PINS];
  const columns = GATES * units;
  const [values, scales] = [new Int8Array(2 * width * columns), new Float32Array(2 * columns)];
  const skippingPins = (at: number, run: number): number => at + PINS * Math.floor(at / run);
  for (const direction of [0, 1]) {
    const spread = new Float32Array(width * columns);
    for (let row = 0; row < GATES * hidden; row++) {
      const from = (direction * GATES * hidden + row) * groups * size;
      for (let i = 0; i < groups * size; i++)
        spread[skippingPins(i, size) * columns + skippingPins(row, hidden)] = g.values[name][from + i];
    }
    const rounded = quantize(spread, columns, "column", WEIGHT_LEVELS);
    values.set(rounded.values, direction * spread.length);
    scales.set(rounded.scales, direction * columns);
  }
  const axes: Axis[] = [
    [2, width * columns, columns],
    [GATES, units, units],
    [hidden, 1, 1],
    [groups, (size + PINS) * columns, 0],
    [size, columns, 0],
  ];
  return [
    ...g.quantized(name, axes, { values, scales }, [2, width, columns], [2, columns]),
    g.constant(new Int8Array(2 * columns), [2, columns]),
  ];
}

/** The named bidirectional layer in int8, from a pinned `x` to [time, 2, batch, hidden + 2]. */
export function pinnedLstm(g: Builder, name: string, x: string, channels: Channels): string {
  // No node reads the bias in this form. It is for backends that run the weights and not the graph.
  g.stored(`${name}.b`);
  const b = g.values[`${name}.b`];
  const hidden = b.length / (2 * GATES);
  const units = hidden + PINS;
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
  const [inputs, ...inputScales] = packed(g, `${name}.w`, hidden, channels);
  const [states, ...stateScales] = packed(g, `${name}.r`, hidden, { groups: 1, size: hidden });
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
