import { dense, forward, toTensors, type Weights, weightShapes } from "@medpunct/backend-tfjs/network";
import type { NetworkShape } from "@medpunct/tagger";
import * as tf from "@tensorflow/tfjs-core";
import { createRandom, type Random } from "../random.js";
import type { Batch } from "./batches.js";
import { crossEntropy, FUSED_LAYERS } from "./fused-layers.js";
import type { Arrays } from "./optimizer.js";
import type { Recipe } from "./recipe.js";

const OUTPUT_WEIGHTS: Readonly<Record<string, number>> = { marks: 1, case: 0.5, breaks: 0.7, commands: 1 };
/** The side loss predicts the commonest ids, through a narrow layer, to stay cheap. */
const SIDE_CLASSES = 2000;
const SIDE_WIDTH = 64;

/** The network's weights, and those of the side loss, which are dropped at export. */
export function trainedShapes(shape: NetworkShape, recipe: Recipe): Record<string, number[]> {
  const shapes = weightShapes(shape);
  for (const side of recipe.nextWordLoss > 0 ? ["next", "previous"] : []) {
    shapes[`${side}.narrow`] = [shape.hidden, SIDE_WIDTH];
    shapes[`${side}.w`] = [SIDE_WIDTH, SIDE_CLASSES];
  }
  return shapes;
}

/** Each direction predicts the word it meets next, over the third of the stretch where it has read the most. */
function sideLoss(weights: Weights, firstLayer: tf.Tensor[], words: Int32Array): tf.Tensor {
  const [time, batch] = firstLayer[0].shape;
  const span = Math.floor(time / 3);
  const predict = (side: string, states: tf.Tensor, from: number, target: number): tf.Tensor => {
    const narrow = tf.tanh(dense(tf.slice(states, from, span), weights[`${side}.narrow`]));
    const labels = words.slice(target * batch, (target + span) * batch).map((id) => (id < SIDE_CLASSES ? id : 0));
    return crossEntropy(
      tf.matMul(tf.reshape(narrow, [-1, SIDE_WIDTH]), weights[`${side}.w`]),
      tf.tensor1d(labels, "int32"),
    );
  };
  const both = tf.add(
    predict("next", firstLayer[0], time - span - 1, time - span),
    predict("previous", firstLayer[1], 1, 0),
  );
  return tf.div(both, 2 * span * batch);
}

export type GradientFunction = (
  values: Arrays,
  batch: Batch,
  dropout: number,
  random: Random,
) => { loss: number; gradients: Arrays };

export function createGradientFunction(shape: NetworkShape, recipe: Recipe): GradientFunction {
  const shapes = trainedShapes(shape, recipe);
  const names = Object.keys(shapes);
  const positions = recipe.length * recipe.batch;
  // Drawing fresh dropout masks would take longer than the step, so they are cut from one long mask.
  const poolSize = 2 * positions * Math.max(2 * shape.hidden, shape.embedding);
  const pools = new Map<number, Float32Array>();
  const poolFor = (rate: number): Float32Array => {
    const noise = createRandom(recipe.seed, -1);
    if (!pools.has(rate))
      pools.set(
        rate,
        new Float32Array(poolSize).map(() => (noise.chance(rate) ? 0 : 1 / (1 - rate))),
      );
    return pools.get(rate) as Float32Array;
  };

  return (values, batch, rate, random) => {
    const dropout = (x: tf.Tensor): tf.Tensor => {
      const from = random.below(poolSize - x.size);
      return tf.mul(x, tf.tensor(poolFor(rate).slice(from, from + x.size), x.shape));
    };
    const lossOf = (...tensors: tf.Tensor[]): tf.Tensor => {
      const weights = Object.fromEntries(names.map((name: string, i: number) => [name, tensors[i]]));
      const ids = tf.tensor(batch.ids, [recipe.length, recipe.batch, shape.slots], "int32");
      const { scores, firstLayer } = forward(shape, weights, ids, { ...FUSED_LAYERS, dropout });
      const losses = Object.entries(scores).map(([output, logits]): tf.Tensor => {
        const right = tf.sum(tf.mul(tf.softmax(logits), tf.tensor(batch.targets[output], logits.shape)), 2);
        return tf.mul(tf.sum(tf.log(tf.add(right, 1e-9))), -OUTPUT_WEIGHTS[output] / positions);
      });
      if (recipe.nextWordLoss > 0) losses.push(tf.mul(sideLoss(weights, firstLayer, batch.words), recipe.nextWordLoss));
      return tf.addN(losses);
    };
    const gradients: Arrays = {};
    const loss = tf.tidy((): number => {
      const { value, grads } = tf.valueAndGrads(lossOf)(Object.values(toTensors(shapes, values)));
      for (const [i, name] of names.entries()) gradients[name] = grads[i].dataSync<"float32">();
      return value.dataSync()[0];
    });
    return { loss, gradients };
  };
}
