import { existsSync, readFileSync } from "node:fs";
import * as tf from "@tensorflow/tfjs-core";
import { withGradient } from "../recurrent/fused-layers.js";

/** TensorFlow's codes for the two types. */
const [FLOAT32, BFLOAT16] = [1, 14];
const PROCESSOR_FILE = "/proc/cpuinfo";

/** Whether Linux says that the processor multiplies in bfloat16. Any other would imitate it, slowly. */
export const hasBfloat16 = (): boolean =>
  existsSync(PROCESSOR_FILE) && /\b(avx512|amx)_bf16\b/.test(readFileSync(PROCESSOR_FILE, "utf8"));

interface NativeTensor {
  id: number;
}

/** tfjs has no bfloat16 tensors, so these live only inside tfjs-node's binding. */
interface NativeBackend {
  binding: {
    TF_ATTR_TYPE: number;
    TF_ATTR_BOOL: number;
    executeOp(name: string, attributes: object[], inputs: number[], outputs: number): NativeTensor[];
    deleteTensor(id: number): void;
  };
  getInputTensorIds(tensors: tf.Tensor[]): number[];
  createOutputTensor(tensor: NativeTensor): tf.Tensor;
}

function multiply(a: tf.Tensor, b: tf.Tensor, transposeA: boolean, transposeB: boolean): tf.Tensor {
  const backend = tf.backend() as unknown as NativeBackend;
  const { binding } = backend;
  const run = (name: string, attributes: Record<string, number | boolean>, inputs: number[]): NativeTensor => {
    const typed = Object.entries(attributes).map(([key, value]) => ({
      name: key,
      type: typeof value === "boolean" ? binding.TF_ATTR_BOOL : binding.TF_ATTR_TYPE,
      value,
    }));
    return binding.executeOp(name, typed, inputs, 1)[0];
  };
  const halves = backend
    .getInputTensorIds([a, b])
    .map((id: number): number => run("Cast", { SrcT: FLOAT32, DstT: BFLOAT16 }, [id]).id);
  const product = run("MatMul", { T: BFLOAT16, transpose_a: transposeA, transpose_b: transposeB }, halves).id;
  const result = run("Cast", { SrcT: BFLOAT16, DstT: FLOAT32 }, [product]);
  for (const id of [...halves, product]) binding.deleteTensor(id);
  return backend.createOutputTensor(result);
}

/** The product of two matrices, with it and its gradients worked out in bfloat16. */
export function bfloat16Product(input: tf.Tensor, weight: tf.Tensor): tf.Tensor {
  return withGradient([input, weight], ([x, w], save) => {
    save([x, w]);
    return {
      value: multiply(x, w, false, false),
      gradFunc: (dy, [rows, matrix]) => [multiply(dy, matrix, false, true), multiply(rows, dy, true, false)],
    };
  });
}
