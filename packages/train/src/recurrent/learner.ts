import { forward, weightShapes } from "@medpunct/backend-tfjs/network";
import { createEncoder, type NetworkTaggerSettings, UNKNOWN_ID } from "@medpunct/model";
import * as tf from "@tensorflow/tfjs-core";
import type { Batch } from "../network/batches.js";
import type { Learner } from "../network/learner.js";
import { differentiate, taggingLoss } from "../network/loss.js";
import { randomWeights } from "../network/optimizer.js";
import type { Recipe } from "../network/recipe.js";
import { storeTagger } from "../onnx/store-tagger.js";
import type { Random } from "../random.js";
import { createDropout } from "./dropout.js";
import { FUSED_LAYERS } from "./fused-layers.js";
import { sideLoss, sideShapes } from "./side-loss.js";

const NETWORK_FILE = "network.onnx";

export function createRecurrentLearner(recipe: Recipe, settings: NetworkTaggerSettings): Learner {
  const { batch, length, nextWordLoss } = recipe;
  const { shape } = settings;
  const { slots } = shape;
  const shapes = { ...weightShapes(shape), ...(nextWordLoss > 0 && sideShapes(shape.hidden)) };
  const encode = createEncoder(settings.encoder, settings.vocabulary);
  const drop = createDropout(length * batch * Math.max(2 * shape.hidden, shape.embedding), recipe.seed);

  /** Lays the stretches out time-major. `seen` holds each position's word, before any was hidden. */
  function layOut({ stretches }: Batch, random: Random): { ids: Int32Array; seen: Int32Array } {
    const ids = new Int32Array(length * batch * slots);
    const seen = new Int32Array(length * batch);
    stretches.forEach(({ words, label }, column: number): void => {
      for (let i = 0, time = 0; i < words.length && time < length; i++) {
        const encoded = encode(words[i]);
        for (let piece = 0; piece < encoded.length && time < length; piece += slots, time++) {
          const at = time * batch + column;
          for (let slot = 0; slot < slots; slot++) ids[at * slots + slot] = encoded[piece + slot];
          seen[at] = encoded[piece];
          if (random.chance(recipe.wordDropout)) ids[at * slots] = UNKNOWN_ID;
          if (piece + slots === encoded.length) label(i, at);
        }
      }
    });
    return { ids, seen };
  }

  return {
    description: `A network of the ${shape.architecture} kind`,
    pace: { fall: 0.4 },
    initialWeights: (random) => randomWeights(shapes, random),
    gradients(values, drawn, phase, random) {
      const { ids, seen } = layOut(drawn, random);
      const layers = { ...FUSED_LAYERS, dropout: (x: tf.Tensor): tf.Tensor => drop(x, phase.dropout, random) };
      return differentiate(shapes, values, (weights): tf.Tensor => {
        const { scores, firstLayer } = forward(shape, weights, tf.tensor(ids, [length, batch, slots], "int32"), layers);
        const loss = taggingLoss(scores, drawn.targets);
        return nextWordLoss > 0 ? tf.add(loss, tf.mul(sideLoss(weights, firstLayer, seen), nextWordLoss)) : loss;
      });
    },
    export(values, precision) {
      const { onnx, stored } = storeTagger(settings, values, precision);
      return {
        spec: { kind: "network", file: NETWORK_FILE, ...settings, ...stored },
        files: new Map([[NETWORK_FILE, onnx]]),
      };
    },
  };
}
