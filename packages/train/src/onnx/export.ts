import { weightShapes } from "@medpunct/backend-tfjs/network";
import { MedpunctError, type Network, type NetworkShape } from "@medpunct/tagger";
import { createGraph, DATA_TYPE, type Graph, type Precision } from "./graph.js";
import { pinInput, pinnedChannels, pinnedLstm } from "./pinned-lstm.js";

/** A graph under construction, with the trained weights at hand by name. */
interface Builder extends Graph {
  shapes: Readonly<Record<string, number[]>>;
  values: Readonly<Record<string, Float32Array>>;
  named(name: string): string;
  dense(x: string, weight: string, bias?: string): string;
}

const SWAP = { perm: [1, 0, 2] };

const joinDirections = (g: Graph, states: string): string =>
  g.op("Reshape", [g.op("Transpose", [states], { perm: [0, 2, 1, 3] }), g.ints(0, 0, -1)]);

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

/** A mark lies between two words, so it is read off the states of both. */
function readWithNext(g: Builder, project: (weight: string) => string): string {
  const padded = g.op("Pad", [project("head.next"), g.ints(0, 0, 0, 1, 0, 0)]);
  const next = g.op("Slice", [padded, g.ints(1), g.ints(2 ** 31), g.ints(0)]);
  return g.op(
    "Transpose",
    [g.op("Relu", [g.op("Add", [g.op("Add", [project("head.this"), g.named("head.b")]), next])])],
    SWAP,
  );
}

function bilstm(g: Builder, embedded: string, shape: NetworkShape): string {
  const states = recurrent(g, "LSTM", "upper", recurrent(g, "LSTM", "lower", embedded, shape), shape);
  return readWithNext(g, (weight: string): string => g.dense(states, weight));
}

/** Sums of embeddings are clipped at this many times the largest single value. */
const INPUT_RANGE = 1.5;

function int8Bilstm(g: Builder, embedded: string, { embedding, hidden }: NetworkShape): string {
  const layer = (name: string, x: string, channels: number[], width: number): string => {
    const [w, r, b] = ["w", "r", "b"].map((part: string): Float32Array => g.values[`${name}.${part}`]);
    // No node reads these. They are for backends that run the weights and not the graph.
    for (const part of ["w", "r", "b"])
      g.weight(`${name}.${part}`, g.shapes[`${name}.${part}`], g.values[`${name}.${part}`]);
    return joinDirections(g, pinnedLstm(g, x, { w, r, b }, channels, width));
  };
  const largest = g.values.embedding.reduce((most: number, value: number): number => Math.max(most, Math.abs(value)));
  const channels = pinnedChannels(hidden);
  const lower = layer(
    "lower",
    pinInput(g, embedded, INPUT_RANGE * largest),
    [...Array(embedding).keys()],
    embedding + 2,
  );
  const states = layer("upper", lower, channels, 2 * (hidden + 2));
  // The pinned units get rows of zeros.
  const rows = Int32Array.from({ length: 2 * (hidden + 2) }, (_, at: number): number => channels.indexOf(at));
  const spread = (weight: string): string =>
    g.op("Gather", [g.op("Pad", [g.named(weight), g.ints(0, 0, 1, 0)]), g.constant(rows, [rows.length])]);
  return readWithNext(g, (weight: string): string => g.op("MatMul", [states, spread(weight)]));
}

/** Writes a network as a standard ONNX file, which also serves as the weights file of the tfjs backend. */
export function exportNetwork(
  shape: NetworkShape,
  values: Readonly<Record<string, Float32Array>>,
  precision: Precision = "float16",
): Network {
  if (precision === "int8" && shape.architecture !== "bilstm")
    throw new MedpunctError("BAD_OPTION", "ONNX Runtime has no int8 GRU. Store this network as float16 or float32.");
  const shapes = weightShapes(shape);
  const graph = createGraph(precision);
  const stored = (name: string): string => graph.weight(name, shapes[name], values[name]);
  const named = (name: string): string => graph.widen(stored(name));
  const dense = (x: string, weight: string, bias?: string): string => {
    const product = graph.op("MatMul", [x, named(weight)]);
    return bias ? graph.op("Add", [product, named(bias)]) : product;
  };
  const g: Builder = { ...graph, shapes, values, named, dense };
  const tokens = g.input("tokens", ["batch", "time", shape.slots]);
  g.input("lengths", ["batch"]);
  // Widening only the rows in use spares start-up the whole table.
  const rows = g.widen(g.op("Gather", [stored("embedding"), g.op("Transpose", [tokens], { perm: [2, 1, 0] })]));
  const embedded = g.op("ReduceSum", [rows, g.ints(0)], { keepdims: 0 });
  const top = (shape.architecture !== "bilstm" ? attentionGru : precision === "int8" ? int8Bilstm : bilstm)(
    g,
    embedded,
    shape,
  );
  for (const [output, tags] of Object.entries(shape.outputs))
    g.output(output, dense(top, `${output}.w`, `${output}.b`), ["batch", "time", tags]);
  return { shape, ...g.finish() };
}
