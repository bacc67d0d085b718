import * as tf from "@tensorflow/tfjs-core";
import { type Layers, PLAIN_LAYERS, type RecurrentWeights } from "./layers.js";
import { int64Scalar } from "./native.js";

type Attribute = number | boolean | "float32" | "int32";

/** The part of tfjs-node's backend that runs any TensorFlow kernel by name. */
interface NativeBackend {
  binding: Record<string, number>;
  executeMultipleOutputs(name: string, attributes: object[], inputs: unknown[], outputs: number): tf.Tensor[];
}

export function kernel(
  name: string,
  attributes: Record<string, Attribute>,
  inputs: unknown[],
  outputs: number,
): tf.Tensor[] {
  const backend = tf.backend() as unknown as NativeBackend;
  const { TF_ATTR_TYPE, TF_ATTR_BOOL, TF_ATTR_FLOAT, TF_FLOAT, TF_INT32 } = backend.binding;
  const list = Object.entries({ T: "float32", ...attributes }).map(([key, value]: [string, unknown]): object => {
    if (typeof value === "string")
      return { name: key, type: TF_ATTR_TYPE, value: value === "int32" ? TF_INT32 : TF_FLOAT };
    return { name: key, type: typeof value === "boolean" ? TF_ATTR_BOOL : TF_ATTR_FLOAT, value };
  });
  return backend.executeMultipleOutputs(name, list, inputs, outputs);
}

/** Converts from ONNX's layout to TensorFlow's: one matrix [input + hidden, gates × hidden], with the gates reordered. */
export function gateBlock({ w, r, b }: RecurrentWeights, gates: number, order: number[]): tf.Tensor[] {
  const reorder = (x: tf.Tensor): tf.Tensor => {
    const parts = tf.split(x, gates, 0);
    return tf.concat(
      order.map((gate: number): tf.Tensor => parts[gate]),
      0,
    );
  };
  return [tf.transpose(reorder(tf.concat([w, r], 1))), reorder(b)];
}

/** Where each of TensorFlow's LSTM gates lies in ONNX's order. */
export const LSTM_GATES: number[] = [0, 2, 3, 1];

/** What the LSTM kernel and its gradient both take: no initial state, and no peepholes. */
export function blockLstmInputs(x: tf.Tensor, matrix: tf.Tensor, bias: tf.Tensor): unknown[] {
  const [time, batch] = x.shape;
  const [state, peephole] = [tf.zeros([batch, bias.size / 4]), tf.zeros([bias.size / 4])];
  return [int64Scalar(time), x, state, state, matrix, peephole, peephole, peephole, bias];
}

/** A whole LSTM pass in one kernel. The last of its seven results is the states. */
export const blockLstm = (x: tf.Tensor, matrix: tf.Tensor, bias: tf.Tensor): tf.Tensor[] =>
  kernel("BlockLSTMV2", { cell_clip: 0, use_peephole: false }, blockLstmInputs(x, matrix, bias), 7);

/** The layers for inference on native TensorFlow. */
export const NATIVE_LAYERS: Layers = {
  ...PLAIN_LAYERS,
  lstm(x, weights, mask) {
    if (!mask) return blockLstm(x, ...(gateBlock(weights, 4, LSTM_GATES) as [tf.Tensor, tf.Tensor]))[6];
    // The kernel takes no mask. One more input, which is 1 at padding, shuts every gate there and keeps the state at 0.
    const w = tf.pad(
      weights.w,
      [
        [0, 0],
        [0, 1],
      ],
      -1e4,
    );
    return tf.mul(NATIVE_LAYERS.lstm(tf.concat([x, tf.sub(1, mask)], 2), { ...weights, w }), mask);
  },
};
