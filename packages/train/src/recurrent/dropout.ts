import * as tf from "@tensorflow/tfjs-core";
import { createRandom, type Random } from "../random.js";

/** Drawing fresh masks would take longer than the step, so they are cut from one long mask for each rate. */
export function createDropout(
  largest: number,
  seed: number,
): (x: tf.Tensor, rate: number, random: Random) => tf.Tensor {
  const pools = new Map<number, Float32Array>();
  return (x, rate, random) => {
    let pool = pools.get(rate);
    if (!pool) {
      const noise = createRandom(seed, -1);
      pool = new Float32Array(2 * largest).map(() => (noise.chance(rate) ? 0 : 1 / (1 - rate)));
      pools.set(rate, pool);
    }
    const from = random.below(pool.length - x.size);
    return tf.mul(x, tf.tensor(pool.slice(from, from + x.size), x.shape));
  };
}
