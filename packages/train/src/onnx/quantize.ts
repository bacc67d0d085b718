/**
 * Weights take 7 bits. With 8, pairs of products overflow in the instruction that processors
 * without VNNI use, and a model would give other results there.
 */
export const WEIGHT_LEVELS: number = 63;

export interface Quantized {
  values: Int8Array;
  scales: Float32Array;
}

/** Rounds a matrix to whole multiples of one scale for each column, or for each row. */
export function quantize(matrix: Float32Array, columns: number, by: "column" | "row", levels: number): Quantized {
  const rows = matrix.length / columns;
  const scales = new Float32Array(by === "column" ? columns : rows).fill(1e-12);
  const values = new Int8Array(matrix.length);
  const each = (visit: (at: number, group: number) => void): void => {
    for (let row = 0, at = 0; row < rows; row++)
      for (let column = 0; column < columns; column++) visit(at++, by === "column" ? column : row);
  };
  each((at, group) => {
    scales[group] = Math.max(scales[group], Math.abs(matrix[at]) / levels);
  });
  each((at, group) => {
    values[at] = Math.round(matrix[at] / scales[group]);
  });
  return { values, scales };
}
