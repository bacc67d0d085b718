import { loadNativeTensorFlow } from "@medpunct/backend-tfjs/network";
import * as tf from "@tensorflow/tfjs-core";
import { expect, test } from "vitest";
import { bfloat16Product } from "./bfloat16.js";

test.runIf(process.env.TEST_TENSORFLOW)("a bfloat16 product and its gradients are close to float32's", () => {
  loadNativeTensorFlow();
  const [x, w, dy] = [
    [3, 5],
    [5, 4],
    [3, 4],
  ].map((shape, seed) => tf.randomUniform(shape, -1, 1, "float32", seed + 1));
  const [near, exact] = [bfloat16Product, tf.matMul].map((product) => {
    const { value, grads } = tf.valueAndGrads((a, b) => product(a, b))([x, w], dy);
    return [value, ...grads].flatMap((tensor) => [...tensor.dataSync()]);
  });
  expect(near).toEqual(exact.map((value) => expect.closeTo(value, 1.5)));
});
