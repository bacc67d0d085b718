import { openNetwork, type QuantizedEntry, type StoredNetwork } from "@medpunct/model";
import { MedpunctError, type Network, type NetworkShape } from "@medpunct/tagger";
import { type Builder, createBuilder, joinDirections, readWithNext, SWAP, type Values } from "./builder.js";
import { DATA_TYPE, type Precision } from "./graph.js";
import { int8Bilstm } from "./int8-bilstm.js";

/** One native GRU or LSTM node, from [time, batch, input] to [time, batch, directions × hidden]. */
function recurrent(g: Builder, type: "GRU" | "LSTM", name: string, x: string, shape: NetworkShape): string {
  const biasShape = g.shapes[`${name}.b`];
  // ONNX has a second bias, for the recurrent half, which would only be added to the first.
  const bias = g.op(
    "Concat",
    [g.named(`${name}.b`), g.constant(new Float32Array(biasShape[0] * biasShape[1]), biasShape)],
    { axis: 1 },
  );
  const attributes = { hidden_size: shape.hidden, direction: biasShape[0] === 2 ? "bidirectional" : "forward" };
  return joinDirections(g, g.op(type, [x, g.named(`${name}.w`), g.named(`${name}.r`), bias, "lengths"], attributes));
}

/** [batch, 1, time]: 0 within each sequence, and far below any score at padding. */
function paddingPenalty(g: Builder): string {
  const scalar = (value: number): string => g.constant(BigInt64Array.of(BigInt(value)), []);
  const time = g.op("Gather", [g.op("Shape", ["tokens"]), scalar(1)]);
  const lengths = g.op("Reshape", [g.op("Cast", ["lengths"], { to: DATA_TYPE.int64 }), g.ints(-1, 1, 1)]);
  const inside = g.op("Less", [g.op("Range", [scalar(0), time, scalar(1)]), lengths]);
  return g.op("Where", [inside, g.constant(Float32Array.of(0), []), g.constant(Float32Array.of(-1e9), [])]);
}

function attentionGru(g: Builder, embedded: string, shape: NetworkShape): string {
  const lower = recurrent(g, "GRU", "lower", embedded, shape);
  const contexts = g.op("Transpose", [lower], SWAP);
  const states = g.op("Transpose", [recurrent(g, "GRU", "upper", lower, shape)], SWAP);
  // With time as the last axis, [batch, width, query, key], the broadcast runs over long rows.
  const spread = (x: string, axis: number): string =>
    g.op("Unsqueeze", [g.op("Transpose", [x], { perm: [0, 2, 1] }), g.ints(axis)]);
  const pairs = g.op("Tanh", [
    g.op("Add", [spread(g.dense(contexts, "attention.key"), 2), spread(g.dense(states, "attention.query"), 3)]),
  ]);
  const flat = g.op("MatMul", [
    g.op("Transpose", [g.named("attention.score")]),
    g.op("Reshape", [pairs, g.ints(0, 0, -1)]),
  ]);
  const energy = g.op("Reshape", [flat, g.op("Gather", [g.op("Shape", ["tokens"]), g.ints(0, 1, 1)])]);
  const attended = g.op("MatMul", [
    g.op("Softmax", [g.op("Add", [energy, paddingPenalty(g)])]),
    g.dense(contexts, "attention.value"),
  ]);
  const gate = g.op("Add", [g.dense(attended, "fusion.context", "fusion.b"), g.dense(states, "fusion.state")]);
  return g.op("Add", [states, g.op("Mul", [attended, g.op("Sigmoid", [gate])])]);
}

function bilstm(g: Builder, embedded: string, shape: NetworkShape): string {
  const states = recurrent(g, "LSTM", "upper", recurrent(g, "LSTM", "lower", embedded, shape), shape);
  return readWithNext(g, (weight: string): string => g.dense(states, weight));
}

function floatNetwork(g: Builder, tokens: string, shape: NetworkShape): string {
  // Widening only the rows in use spares start-up the whole table.
  const rows = g.widen(g.op("Gather", [g.stored("embedding"), g.op("Transpose", [tokens], { perm: [2, 1, 0] })]));
  const embedded = g.op("ReduceSum", [rows, g.ints(0)], { keepdims: 0 });
  return (shape.architecture === "bilstm" ? bilstm : attentionGru)(g, embedded, shape);
}

/** Writes a network as an ONNX file, and says where its weights lie there, for backends that do not run the graph. */
export function storeNetwork(
  shape: NetworkShape,
  values: Values,
  precision: Precision = "float16",
): { stored: StoredNetwork; onnx: Uint8Array } {
  if (precision === "int8" && shape.architecture !== "bilstm")
    throw new MedpunctError("BAD_OPTION", "ONNX Runtime has no int8 GRU. Store this network as float16 or float32.");
  const g = createBuilder(shape, values, precision);
  const tokens = g.input("tokens", ["batch", "time", shape.slots]);
  g.input("lengths", ["batch"]);
  const top = (precision === "int8" ? int8Bilstm : floatNetwork)(g, tokens, shape);
  for (const [output, tags] of Object.entries(shape.outputs))
    g.output(output, g.dense(top, `${output}.w`, `${output}.b`), ["batch", "time", tags]);
  const { onnx, weights, quantized } = g.finish();
  const shaped = quantized.map((entry): QuantizedEntry => ({ ...entry, shape: g.shapes[entry.name] }));
  return { stored: { shape, weights, quantized: precision === "int8" ? shaped : undefined }, onnx };
}

/** A network as backends take it. */
export function exportNetwork(shape: NetworkShape, values: Values, precision?: Precision): Network {
  const { stored, onnx } = storeNetwork(shape, values, precision);
  return openNetwork(stored, onnx);
}
