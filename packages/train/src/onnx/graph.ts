import { create, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import type { Axis, QuantizedEntry } from "@medpunct/model";
import type { WeightEntry } from "@medpunct/tagger";
import {
  type AttributeProtoSchema,
  AttributeProto_AttributeType as AttributeType,
  TensorProto_DataType as DataType,
  ModelProtoSchema,
  type NodeProtoSchema,
  type TensorProtoSchema,
  type ValueInfoProtoSchema,
} from "onnx-buf";
import type { Quantized } from "./quantize.js";

/** With `int8` the large products run on whole numbers, and other weights are stored as `float16`. */
export type Precision = WeightEntry["type"] | "int8";

type Attribute = number | string | readonly number[] | { float: number };
type Constant = Float32Array | BigInt64Array | Int32Array | Int8Array | Uint8Array;
type Axes = readonly (number | string)[];

export const DATA_TYPE = {
  float32: DataType.FLOAT,
  float16: DataType.FLOAT16,
  int32: DataType.INT32,
  int64: DataType.INT64,
} as const;
const IR_VERSION = 8n;
const OPSET = 17n;

function typeOf(values: Constant): DataType {
  if (values instanceof Float32Array) return DataType.FLOAT;
  if (values instanceof Int8Array) return DataType.INT8;
  if (values instanceof Uint8Array) return DataType.UINT8;
  return values instanceof Int32Array ? DataType.INT32 : DataType.INT64;
}

function attribute([name, value]: [string, Attribute]): MessageInitShape<typeof AttributeProtoSchema> {
  if (typeof value === "number") return { name, type: AttributeType.INT, i: BigInt(value) };
  if (typeof value === "string") return { name, type: AttributeType.STRING, s: new TextEncoder().encode(value) };
  if ("float" in value) return { name, type: AttributeType.FLOAT, f: value.float };
  return { name, type: AttributeType.INTS, ints: value.map(BigInt) };
}

function valueInfo(name: string, elemType: DataType, axes: Axes): MessageInitShape<typeof ValueInfoProtoSchema> {
  const dim = axes.map((axis) => ({
    value:
      typeof axis === "number"
        ? { case: "dimValue" as const, value: BigInt(axis) }
        : { case: "dimParam" as const, value: axis },
  }));
  return { name, type: { value: { case: "tensorType", value: { elemType, shape: { dim } } } } };
}

function toFloat16(value: number): number {
  const size = Math.min(Math.abs(value), 65504);
  const exponent = Math.max(-14, Math.floor(Math.log2(size)));
  // A fraction that rounds up to 1024 carries into the exponent, as it should.
  return (value < 0 ? 0x8000 : 0) | (((exponent + 14) << 10) + Math.round(size * 2 ** (10 - exponent)));
}

const bytesOf = (array: ArrayBufferView): Uint8Array<ArrayBuffer> =>
  new Uint8Array(array.buffer as ArrayBuffer, array.byteOffset, array.byteLength);

/** Builds an ONNX file. Each method returns the name of the value that it adds. */
export interface Graph {
  input(name: string, axes: Axes, type?: "int32" | "int64"): string;
  output(name: string, value: string, axes: Axes): void;
  /** A trained tensor, in the precision that it is stored in. */
  weight(name: string, shape: readonly number[], values: Float32Array): string;
  /** A trained tensor as int8 values and their scales. `axes` say how to read it back. */
  quantized(name: string, axes: readonly Axis[], rounded: Quantized, shape: number[], scalesShape: number[]): string[];
  /** A weight, or a part of one, as 32-bit floats. */
  widen(value: string): string;
  constant(values: Constant, shape: readonly number[]): string;
  ints(...values: number[]): string;
  /** An operator outside the standard has its domain in front, as in `com.microsoft.Gelu`. */
  op(type: string, inputs: readonly string[], attributes?: Record<string, Attribute>): string;
  finish(): { onnx: Uint8Array; weights: WeightEntry[]; quantized: Omit<QuantizedEntry, "shape">[] };
}

export function createGraph(precision: Precision): Graph {
  const floats = precision === "float32" ? "float32" : "float16";
  const node: MessageInitShape<typeof NodeProtoSchema>[] = [];
  const initializer: MessageInitShape<typeof TensorProtoSchema>[] = [];
  const [input, output]: MessageInitShape<typeof ValueInfoProtoSchema>[][] = [[], []];
  const stored: { name: string; shape: readonly number[]; bytes: Uint8Array }[] = [];
  const rounded: ({ name: string; axes: readonly Axis[] } & Quantized)[] = [];
  const addNode = (
    type: string,
    from: readonly string[],
    to: string,
    attributes: Record<string, Attribute> = {},
  ): string => {
    const dot = type.lastIndexOf(".");
    const [domain, opType] = [type.slice(0, Math.max(0, dot)), type.slice(dot + 1)];
    node.push({ opType, domain, input: [...from], output: [to], attribute: Object.entries(attributes).map(attribute) });
    return to;
  };
  const addTensor = (name: string, dataType: DataType, shape: readonly number[], values: ArrayBufferView): string => {
    initializer.push({ name, dataType, dims: shape.map(BigInt), rawData: bytesOf(values) });
    return name;
  };
  const graph: Graph = {
    input(name, axes, type = "int32") {
      input.push(valueInfo(name, DATA_TYPE[type], axes));
      return name;
    },
    output(name, value, axes) {
      output.push(valueInfo(addNode("Identity", [value], name), DataType.FLOAT, axes));
    },
    weight(name, shape, values) {
      const kept = floats === "float16" ? new Uint16Array(values.length).map((_, i) => toFloat16(values[i])) : values;
      stored.push({ name, shape, bytes: bytesOf(kept) });
      return addTensor(name, DATA_TYPE[floats], shape, kept);
    },
    quantized(name, axes, { values, scales }, shape, scalesShape) {
      rounded.push({ name, axes, values, scales });
      return [graph.constant(values, shape), graph.constant(scales, scalesShape)];
    },
    widen: (value) => (floats === "float16" ? graph.op("Cast", [value], { to: DataType.FLOAT }) : value),
    constant: (values, shape) => addTensor(`constant${initializer.length}`, typeOf(values), shape, values),
    ints: (...values) => graph.constant(BigInt64Array.from(values, BigInt), [values.length]),
    op: (type, from, attributes) => addNode(type, from, `value${node.length}`, attributes),
    finish() {
      const domains = new Set(node.map(({ domain }) => domain));
      const model = create(ModelProtoSchema, {
        irVersion: IR_VERSION,
        producerName: "medpunct",
        opsetImport: [...domains].map((domain) => ({ domain, version: domain ? 1n : OPSET })),
        graph: { name: "medpunct", node, initializer, input, output },
      });
      const onnx = Buffer.from(toBinary(ModelProtoSchema, model));
      const weights = stored.map(
        ({ name, shape, bytes }): WeightEntry => ({ name, shape, type: floats, offset: onnx.indexOf(bytes) }),
      );
      const quantized = rounded.map(({ name, axes, values, scales }) => ({
        name,
        axes,
        offset: onnx.indexOf(bytesOf(values)),
        scalesOffset: onnx.indexOf(bytesOf(scales)),
      }));
      return { onnx, weights, quantized };
    },
  };
  return graph;
}
