import type { Axis } from "@medpunct/model";
import type { NetworkShape } from "@medpunct/tagger";
import { type Builder, joinDirections, readWithNext } from "./builder.js";
import { DATA_TYPE } from "./graph.js";
import { type Channels, PINS, pinInput, pinnedLstm } from "./pinned-lstm.js";
import { quantize, WEIGHT_LEVELS } from "./quantize.js";

/** Sums of embeddings are clipped at this many times the largest single value. */
const INPUT_RANGE = 1.5;
/** Embeddings are only added up, so they can take all 8 bits. */
const EMBEDDING_LEVELS = 127;

/** The sum of each position's rows, pinned, as [time, batch, embedding + 2]. */
function embed(g: Builder, tokens: string, { vocabulary, embedding, slots }: NetworkShape): string {
  const rounded = quantize(g.values.embedding, embedding, "row", EMBEDDING_LEVELS);
  const axes: Axis[] = [
    [vocabulary, embedding, 1],
    [embedding, 1, 0],
  ];
  const [table, scales] = g.quantized("embedding", axes, rounded, [vocabulary, embedding], [vocabulary, 1]);
  const bySlot = g.op("Transpose", [tokens], { perm: [2, 1, 0] });
  // A slot at a time is faster than one sum over all slots, and takes less memory.
  const rows = Array.from({ length: slots }, (_, slot: number): string => {
    const ids = g.op("Gather", [bySlot, g.constant(Int32Array.of(slot), [])]);
    const values = g.op("Cast", [g.op("Gather", [table, ids])], { to: DATA_TYPE.float32 });
    return g.op("Mul", [values, g.op("Gather", [scales, ids])]);
  });
  const sum = rows.reduce((total: string, row: string): string => g.op("Add", [total, row]));
  const largest = EMBEDDING_LEVELS * rounded.scales.reduce((most: number, scale: number) => Math.max(most, scale));
  return pinInput(g, sum, INPUT_RANGE * largest);
}

/** Makes a function that multiplies the top layer's states [time, 2, batch, hidden + 2] by one of the head's matrices. */
function projector(g: Builder, states: string, { hidden, head }: NetworkShape): (name: string) => string {
  const units = hidden + PINS;
  // States lie between -1 and 1, so their scale is fixed.
  const [scale, zero] = [g.constant(Float32Array.of(1 / 127), []), g.constant(Uint8Array.of(128), [])];
  const whole = joinDirections(g, g.op("QuantizeLinear", [states, scale, zero]));
  return (name: string): string => {
    // The pinned units get rows of zeros.
    const spread = new Float32Array(2 * units * head);
    for (const direction of [0, 1])
      spread.set(
        g.values[name].subarray(direction * hidden * head, (direction + 1) * hidden * head),
        direction * units * head,
      );
    const axes: Axis[] = [
      [2, units * head, 0],
      [hidden, head, 0],
      [head, 1, 1],
    ];
    const rounded = quantize(spread, head, "column", WEIGHT_LEVELS);
    const [matrix, scales] = g.quantized(name, axes, rounded, [2 * units, head], [head]);
    return g.op("com.microsoft.MatMulIntegerToFloat", [whole, matrix, scale, scales, zero]);
  };
}

/** The `bilstm` network up to its outputs, with every large weight stored once, as int8. */
export function int8Bilstm(g: Builder, tokens: string, shape: NetworkShape): string {
  const words: Channels = { groups: 1, size: shape.embedding };
  const contexts: Channels = { groups: 2, size: shape.hidden };
  const lower = joinDirections(g, pinnedLstm(g, "lower", embed(g, tokens, shape), words));
  return readWithNext(g, projector(g, pinnedLstm(g, "upper", lower, contexts), shape));
}
