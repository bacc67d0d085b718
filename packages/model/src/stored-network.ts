import type { Network, NetworkShape, WeightEntry } from "@medpunct/tagger";

/** How many values lie along an axis, and how far one step along it moves among the values and among the scales. */
export type Axis = readonly [size: number, valueStride: number, scaleStride: number];

/** A weight that the ONNX file holds only as int8 values and float32 scales, in whatever layout its operator needs. */
export interface QuantizedEntry {
  name: string;
  shape: readonly number[];
  /** Where in the file the values start, and where the scales do. */
  offset: number;
  scalesOffset: number;
  /** Walking these, the last fastest, visits the weight's values in order. */
  axes: readonly Axis[];
}

/** What a manifest says of a network's file. */
export interface StoredNetwork {
  shape: NetworkShape;
  weights: readonly WeightEntry[];
  quantized?: readonly QuantizedEntry[];
}

/** Opens a protocol buffer field that ONNX does not use, and so skips: number 1000, of a length that follows. */
const SPARE_FIELD = [0xc2, 0x3e];
/** A length as a varint that always takes five bytes. */
const varint = (length: number): number[] =>
  [0, 7, 14, 21, 28].map((shift: number): number => ((length >>> shift) & 0x7f) | (shift < 28 ? 0x80 : 0));

const bytesAsFloats = ({ axes }: QuantizedEntry): number => axes.reduce((bytes, [size]: Axis) => bytes * size, 4);

function dequantize(file: DataView, { offset, scalesOffset, axes }: QuantizedEntry, to: number): void {
  function walk(depth: number, value: number, scale: number): void {
    const [size, valueStride, scaleStride] = axes[depth];
    for (let i = 0; i < size; i++, value += valueStride, scale += 4 * scaleStride) {
      if (depth + 1 < axes.length) walk(depth + 1, value, scale);
      else {
        file.setFloat32(to, file.getInt8(value) * file.getFloat32(scale, true), true);
        to += 4;
      }
    }
  }
  walk(0, offset, scalesOffset);
}

/** The same ONNX file with these weights added as floats. */
function withFloats(graph: Uint8Array, entries: readonly QuantizedEntry[]): Omit<Network, "shape"> {
  const added = entries.reduce((bytes: number, entry: QuantizedEntry): number => bytes + bytesAsFloats(entry), 0);
  const header = [...SPARE_FIELD, ...varint(added)];
  const onnx = new Uint8Array(graph.length + header.length + added);
  onnx.set(graph);
  onnx.set(header, graph.length);
  const weights: WeightEntry[] = [];
  let offset = graph.length + header.length;
  for (const entry of entries) {
    dequantize(new DataView(onnx.buffer), entry, offset);
    weights.push({ name: entry.name, shape: entry.shape, type: "float32", offset });
    offset += bytesAsFloats(entry);
  }
  return { onnx, weights };
}

/**
 * A stored network as backends take it. They are promised every weight as floats, so int8 ones are
 * widened, but only if a backend asks: one that runs the `graph` never does.
 */
export function openNetwork({ shape, weights, quantized = [] }: StoredNetwork, graph: Uint8Array): Network {
  const lacking = quantized.filter((entry): boolean => !weights.some(({ name }): boolean => name === entry.name));
  if (lacking.length === 0) return { shape, weights, onnx: graph };
  let widened: Omit<Network, "shape"> | undefined;
  const widen = (): Omit<Network, "shape"> => (widened ??= withFloats(graph, lacking));
  return {
    shape,
    graph,
    get onnx(): Uint8Array {
      return widen().onnx;
    },
    get weights(): readonly WeightEntry[] {
      return [...weights, ...widen().weights];
    },
  };
}
