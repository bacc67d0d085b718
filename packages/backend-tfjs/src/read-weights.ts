import type { Network } from "@medpunct/tagger";

function fromFloat16(bits: number): number {
  const exponent = (bits >> 10) & 31;
  const fraction = bits & 1023;
  const size = exponent === 0 ? fraction * 2 ** -24 : (1024 + fraction) * 2 ** (exponent - 25);
  return bits & 0x8000 ? -size : size;
}

/** Reads a network's weights out of its ONNX file. */
export function readWeights({ onnx, weights }: Network): Record<string, Float32Array> {
  const view = new DataView(onnx.buffer, onnx.byteOffset, onnx.byteLength);
  const halves = new Float32Array(65536).map((_: number, bits: number): number => fromFloat16(bits));
  const values: Record<string, Float32Array> = {};
  for (const { name, shape, type, offset } of weights) {
    const array = new Float32Array(shape.reduce((size: number, axis: number): number => size * axis, 1));
    for (let i = 0; i < array.length; i++) {
      array[i] =
        type === "float16" ? halves[view.getUint16(offset + 2 * i, true)] : view.getFloat32(offset + 4 * i, true);
    }
    values[name] = array;
  }
  return values;
}
