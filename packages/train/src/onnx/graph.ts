import type { WeightEntry } from "@medpunct/tagger";
import protobuf from "protobufjs/minimal.js";

export type Precision = WeightEntry["type"];

/** A protocol buffer as [field number, value] pairs. The numbers are those of onnx.proto. */
type Message = readonly (readonly [number, number | string | Uint8Array | Message])[];
type Attribute = number | string | readonly number[];

export const DATA_TYPE = { float32: 1, int32: 6, int64: 7, float16: 10 } as const;
const IR_VERSION = 8;
const OPSET = 17;

function encode(message: Message): Uint8Array {
  const writer = protobuf.Writer.create();
  for (const [field, value] of message) {
    if (typeof value === "number") writer.uint32(field << 3).int64(value);
    else if (typeof value === "string") writer.uint32((field << 3) | 2).string(value);
    else writer.uint32((field << 3) | 2).bytes(value instanceof Uint8Array ? value : encode(value));
  }
  return writer.finish();
}

const repeated = (field: number, values: readonly Message[number][1][]): Message =>
  values.map((value) => [field, value]);

function attribute([name, value]: [string, Attribute]): Message {
  if (typeof value === "number")
    return [
      [1, name],
      [3, value],
      [20, 2],
    ];
  return typeof value === "string"
    ? [
        [1, name],
        [4, value],
        [20, 3],
      ]
    : [[1, name], ...repeated(8, value), [20, 7]];
}

function valueInfo(name: string, type: number, axes: readonly (number | string)[]): Message {
  const dimensions = axes.map((axis): Message => [[typeof axis === "number" ? 1 : 2, axis]]);
  return [
    [1, name],
    [
      2,
      [
        [
          1,
          [
            [1, type],
            [2, repeated(1, dimensions)],
          ],
        ],
      ],
    ],
  ];
}

function toFloat16(value: number): number {
  const size = Math.min(Math.abs(value), 65504);
  const exponent = Math.max(-14, Math.floor(Math.log2(size)));
  // A fraction that rounds up to 1024 carries into the exponent, as it should.
  return (value < 0 ? 0x8000 : 0) | (((exponent + 14) << 10) + Math.round(size * 2 ** (10 - exponent)));
}

const bytesOf = (array: ArrayBufferView): Uint8Array =>
  new Uint8Array(array.buffer, array.byteOffset, array.byteLength);

/** Builds an ONNX file. Each method returns the name of the value that it adds. */
export interface Graph {
  input(name: string, axes: readonly (number | string)[]): string;
  output(name: string, value: string, axes: readonly (number | string)[]): void;
  /** A trained tensor, in the precision that it is stored in. */
  weight(name: string, shape: readonly number[], values: Float32Array): string;
  /** A weight, or a part of one, as 32-bit floats. */
  widen(value: string): string;
  constant(values: Float32Array | BigInt64Array, shape: readonly number[]): string;
  ints(...values: number[]): string;
  op(type: string, inputs: readonly string[], attributes?: Record<string, Attribute>): string;
  finish(): { onnx: Uint8Array; weights: WeightEntry[] };
}

export function createGraph(precision: Precision): Graph {
  const [nodes, initializers, inputs, outputs]: Message[][] = [[], [], [], []];
  const stored: { name: string; shape: readonly number[]; bytes: Uint8Array }[] = [];
  const node = (
    type: string,
    from: readonly string[],
    to: string,
    attributes: Record<string, Attribute> = {},
  ): string => {
    nodes.push([...repeated(1, from), [2, to], [4, type], ...repeated(5, Object.entries(attributes).map(attribute))]);
    return to;
  };
  const initializer = (name: string, type: number, shape: readonly number[], bytes: Uint8Array): string => {
    initializers.push([...repeated(1, shape), [2, type], [8, name], [9, bytes]]);
    return name;
  };
  const graph: Graph = {
    input(name, axes) {
      inputs.push(valueInfo(name, DATA_TYPE.int32, axes));
      return name;
    },
    output(name, value, axes) {
      outputs.push(valueInfo(node("Identity", [value], name), DATA_TYPE.float32, axes));
    },
    weight(name, shape, values) {
      const bytes = bytesOf(precision === "float16" ? Uint16Array.from(values, toFloat16) : values);
      stored.push({ name, shape, bytes });
      return initializer(name, DATA_TYPE[precision], shape, bytes);
    },
    widen: (value) => (precision === "float16" ? graph.op("Cast", [value], { to: DATA_TYPE.float32 }) : value),
    constant: (values, shape) =>
      initializer(
        `constant${initializers.length}`,
        DATA_TYPE[values instanceof Float32Array ? "float32" : "int64"],
        shape,
        bytesOf(values),
      ),
    ints: (...values) => graph.constant(BigInt64Array.from(values, BigInt), [values.length]),
    op: (type, from, attributes) => node(type, from, `${type}${nodes.length}`, attributes),
    finish() {
      const body = [
        ...repeated(1, nodes),
        [2, "medpunct"] as const,
        ...repeated(5, initializers),
        ...repeated(11, inputs),
        ...repeated(12, outputs),
      ];
      const onnx = Buffer.from(
        encode([
          [1, IR_VERSION],
          [2, "medpunct"],
          [7, body],
          [8, [[2, OPSET]]],
        ]),
      );
      return {
        onnx,
        weights: stored.map(({ name, shape, bytes }) => ({
          name,
          shape,
          type: precision,
          offset: onnx.indexOf(bytes),
        })),
      };
    },
  };
  return graph;
}
