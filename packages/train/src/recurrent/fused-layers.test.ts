import { forward, loadNativeTensorFlow, PLAIN_LAYERS, toTensors, weightShapes } from "@medpunct/backend-tfjs/network";
import * as tf from "@tensorflow/tfjs-core";
import { describe, expect, test } from "vitest";
import { createRandom } from "../random.js";
import { FUSED_LAYERS } from "./fused-layers.js";

describe.runIf(process.env.TEST_TENSORFLOW && loadNativeTensorFlow())("native TensorFlow", () => {
  test.each(["attention-gru", "bilstm"])("fused kernels give the plain %s's scores and gradients", (architecture) => {
    const shape = { architecture, vocabulary: 9, slots: 2, embedding: 5, hidden: 4, head: 3, outputs: { marks: 4 } };
    const random = createRandom(3);
    const shapes = weightShapes(shape);
    const values = Object.fromEntries(
      Object.entries(shapes).map(([name, axes]) => [
        name,
        new Float32Array(axes.reduce((a, b) => a * b)).map(() => 2 * random.next() - 1),
      ]),
    );
    const ids = tf.tensor(
      new Int32Array(36).map(() => random.below(9)),
      [6, 3, 2],
      "int32",
    );
    const [plain, fused] = [PLAIN_LAYERS, { ...PLAIN_LAYERS, ...FUSED_LAYERS }].map((layers) => {
      const loss = (...tensors) => {
        const weights = Object.fromEntries(Object.keys(shapes).map((name, i) => [name, tensors[i]]));
        return tf.sum(tf.square(forward(shape, weights, ids, layers).scores.marks));
      };
      const { value, grads } = tf.valueAndGrads(loss)(Object.values(toTensors(shapes, values)));
      return [value, ...grads].flatMap((tensor) => [...tensor.dataSync()]);
    });
    expect(plain.filter((value) => Math.abs(value) > 0.01).length).toBeGreaterThan(200);
    expect(fused).toEqual(plain.map((value) => expect.closeTo(value, 3)));
  });
});
