import type { Subwords } from "@medpunct/transformer";
import type { Pretrained } from "../transformer/pretrained.js";
import { createGraph, DATA_TYPE, type Graph, type Precision } from "./graph.js";
import { quantize, WEIGHT_LEVELS } from "./quantize.js";

const CONTRIB = "com.microsoft";

/** Taggers see lower case only, so the rows of subwords with a capital are left out. */
function embedWords(
  g: Graph,
  { shape, values }: Pretrained,
  subwords: Subwords,
  ids: string,
  precision: Precision,
): string {
  const { width } = shape;
  const special = new Set([...subwords.opening, ...subwords.closing]);
  const kept = [...subwords.vocabulary()].filter(
    ([text, id]) => !/[A-Z]/.test(text) || special.has(id) || /^\[\w+\]$/.test(text),
  );
  const rowOf = new Int32Array(values.words.length / width);
  const table = new Float32Array(kept.length * width);
  kept.forEach(([, id], row: number): void => {
    rowOf[id] = row;
    table.set(values.words.subarray(id * width, (id + 1) * width), row * width);
  });
  const rows = g.op("Gather", [g.constant(rowOf, [rowOf.length]), ids]);
  if (precision !== "int8") return g.widen(g.op("Gather", [g.weight("words", [kept.length, width], table), rows]));
  const { values: whole, scales } = quantize(table, width, "row", 127);
  const picked = g.op("Cast", [g.op("Gather", [g.constant(whole, [kept.length, width]), rows])], {
    to: DATA_TYPE.float32,
  });
  return g.op("Mul", [picked, g.op("Gather", [g.constant(scales, [kept.length, 1]), rows])]);
}

/** Writes a fine-tuned encoder and its head. It takes `input_ids` [1, time], and gives [1, time, tags] for each output. */
export function exportTransformer(
  model: Pretrained,
  subwords: Subwords,
  outputs: readonly string[],
  precision: Precision,
): Uint8Array {
  const { shapes, values } = model;
  const { layers, width, heads, epsilon } = model.shape;
  const g = createGraph(precision);
  const exact = (name: string): string => g.constant(values[name], shapes[name]);
  const scalar = (value: number): string => g.constant(Float32Array.of(value), []);
  const floatProduct = (x: string, name: string): string =>
    g.op("MatMul", [x, g.widen(g.weight(name, shapes[name], values[name]))]);
  const linear = (x: string, name: string): string => {
    if (precision !== "int8") return g.op("Add", [floatProduct(x, `${name}.w`), exact(`${name}.b`)]);
    const axes = shapes[`${name}.w`];
    const { values: whole, scales } = quantize(values[`${name}.w`], axes[1], "column", WEIGHT_LEVELS);
    return g.op(`${CONTRIB}.DynamicQuantizeMatMul`, [
      x,
      g.constant(whole, axes),
      g.constant(scales, [axes[1]]),
      "",
      exact(`${name}.b`),
    ]);
  };
  const norm = (x: string, name: string): string =>
    g.op("LayerNormalization", [x, exact(`${name}.w`), exact(`${name}.b`)], { epsilon: { float: epsilon } });
  const gelu = (x: string): string =>
    g.op("Mul", [
      g.op("Mul", [x, g.op("Add", [g.op("Erf", [g.op("Div", [x, scalar(Math.SQRT2)])]), scalar(1)])]),
      scalar(0.5),
    ]);
  const byHead = (x: string, perm: number[]): string =>
    g.op("Transpose", [g.op("Reshape", [x, g.ints(0, 0, heads, -1)])], { perm });

  const ids = g.input("input_ids", [1, "time"]);
  const time = g.op("Shape", [ids], { start: 1 });
  const positions = g.widen(
    g.op("Slice", [g.weight("positions", shapes.positions, values.positions), g.ints(0), time]),
  );
  let states = norm(g.op("Add", [embedWords(g, model, subwords, ids, precision), positions]), "embedded");
  for (let layer = 0; layer < layers; layer++) {
    const [query, key, value] = ["query", "key", "value"].map((part: string): string =>
      linear(states, `${layer}.${part}`),
    );
    const energy = g.op("Mul", [
      g.op("MatMul", [byHead(query, [0, 2, 1, 3]), byHead(key, [0, 2, 3, 1])]),
      scalar((width / heads) ** -0.5),
    ]);
    const attended = g.op("MatMul", [g.op("Softmax", [energy]), byHead(value, [0, 2, 1, 3])]);
    const joined = g.op("Reshape", [g.op("Transpose", [attended], { perm: [0, 2, 1, 3] }), g.ints(0, 0, -1)]);
    states = norm(g.op("Add", [states, linear(joined, `${layer}.mix`)]), `${layer}.mixed`);
    states = norm(g.op("Add", [states, linear(gelu(linear(states, `${layer}.up`)), `${layer}.down`)]), `${layer}.out`);
  }
  const padded = g.op("Pad", [floatProduct(states, "head.next"), g.ints(0, 0, 0, 0, 1, 0)]);
  const next = g.op("Slice", [padded, g.ints(1), g.ints(2 ** 31), g.ints(1)]);
  const top = g.op("Relu", [g.op("Add", [g.op("Add", [floatProduct(states, "head.this"), exact("head.b")]), next])]);
  for (const name of outputs)
    g.output(name, g.op("Add", [floatProduct(top, `${name}.w`), exact(`${name}.b`)]), [
      1,
      "time",
      shapes[`${name}.b`][0],
    ]);
  return g.finish().onnx;
}
