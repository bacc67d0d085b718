import { weightShapes } from "@medpunct/backend-tfjs/network";
import type { NetworkShape } from "@medpunct/tagger";
import { createGraph, type Graph, type Precision } from "./graph.js";

export type Values = Readonly<Record<string, Float32Array>>;

/** A graph under construction, with the trained weights at hand by name. */
export interface Builder extends Graph {
  shapes: Readonly<Record<string, number[]>>;
  values: Values;
  /** Adds a weight to the file, and gives it as it is stored. */
  stored(name: string): string;
  /** The same as 32-bit floats. */
  named(name: string): string;
  dense(x: string, weight: string, bias?: string): string;
}

export function createBuilder(shape: NetworkShape, values: Values, precision: Precision): Builder {
  const shapes = weightShapes(shape);
  const graph = createGraph(precision);
  const stored = (name: string): string => graph.weight(name, shapes[name], values[name]);
  const named = (name: string): string => graph.widen(stored(name));
  const dense = (x: string, weight: string, bias?: string): string => {
    const product = graph.op("MatMul", [x, named(weight)]);
    return bias ? graph.op("Add", [product, named(bias)]) : product;
  };
  return { ...graph, shapes, values, stored, named, dense };
}

export const SWAP = { perm: [1, 0, 2] };

/** From a recurrent node's [time, directions, batch, hidden] to [time, batch, directions × hidden]. */
export const joinDirections = (g: Graph, states: string): string =>
  g.op("Reshape", [g.op("Transpose", [states], { perm: [0, 2, 1, 3] }), g.ints(0, 0, -1)]);

/** A mark lies between two words, so it is read off the states of both. */
export function readWithNext(g: Builder, project: (weight: string) => string): string {
  const padded = g.op("Pad", [project("head.next"), g.ints(0, 0, 0, 1, 0, 0)]);
  const next = g.op("Slice", [padded, g.ints(1), g.ints(2 ** 31), g.ints(0)]);
  return g.op(
    "Transpose",
    [g.op("Relu", [g.op("Add", [g.op("Add", [project("head.this"), g.named("head.b")]), next])])],
    SWAP,
  );
}
