import {
  blockLstm,
  blockLstmInputs,
  gateBlock,
  kernel,
  type Layers,
  LSTM_GATES,
  type RecurrentWeights,
} from "@medpunct/backend-tfjs/network";
import * as tf from "@tensorflow/tfjs-core";

type Differentiable = (
  inputs: tf.Tensor[],
  save: tf.GradSaveFunc,
) => {
  value: tf.Tensor;
  gradFunc: (dy: tf.Tensor, saved: tf.Tensor[]) => tf.Tensor[];
};

export function withGradient(inputs: tf.Tensor[], run: Differentiable): tf.Tensor {
  return tf.customGrad((...given) => run(given.slice(0, -1) as tf.Tensor[], given.at(-1) as tf.GradSaveFunc))(
    ...inputs,
  );
}

function lstm(input: tf.Tensor, weights: RecurrentWeights): tf.Tensor {
  return withGradient([input, ...gateBlock(weights, 4, LSTM_GATES)], ([x, w, b], save) => {
    const gates = blockLstm(x, w, b);
    save([x, w, b, ...gates]);
    return {
      value: gates[6],
      gradFunc(dy, [sequence, matrix, bias, ...saved]) {
        const inputs = [...blockLstmInputs(sequence, matrix, bias), ...saved, tf.zerosLike(dy), dy];
        const gradients = kernel("BlockLSTMGradV2", { use_peephole: false }, inputs, 8);
        return [gradients[0], gradients[3], gradients[7]];
      },
    };
  });
}

function gru(input: tf.Tensor, weights: RecurrentWeights): tf.Tensor {
  const hidden = weights.r.shape[1] as number;
  const [matrix, bias] = gateBlock(weights, 3, [1, 0, 2]);
  const parameters = [...tf.split(matrix, [2 * hidden, hidden], 1), ...tf.split(bias, [2 * hidden, hidden])];
  return withGradient([input, ...parameters], ([x, ...cell], save) => {
    const steps: tf.Tensor[][] = [];
    let state: tf.Tensor = tf.zeros([x.shape[1] as number, hidden]);
    for (const xt of tf.unstack(x)) {
      const [reset, update, candidate, next] = kernel("GRUBlockCell", {}, [xt, state, ...cell], 4);
      steps.push([xt, state, reset, update, candidate]);
      state = next;
    }
    save([...cell, ...steps.flat()]);
    return {
      value: tf.stack([...steps.slice(1).map((step: tf.Tensor[]): tf.Tensor => step[1]), state]),
      gradFunc(dy, saved) {
        const stepAt = (t: number): tf.Tensor[] => saved.slice(4 + 5 * t, 9 + 5 * t);
        const dys = tf.unstack(dy);
        const back: tf.Tensor[][] = [];
        for (let t = dys.length - 1; t >= 0; t--) {
          const [xt, previous, ...gates] = stepAt(t);
          const total = back[t + 1] ? tf.add(dys[t], back[t + 1][1]) : dys[t];
          back[t] = kernel("GRUBlockCellGrad", {}, [xt, previous, ...saved.slice(0, 4), ...gates, total], 4);
        }
        const [xs, states, resets] = [0, 1, 2].map((i) => tf.concat(dys.map((_, t) => stepAt(t)[i])));
        const [dCandidate, dGates] = [2, 3].map((i) => tf.concat(back.map((step) => step[i])));
        return [
          tf.stack(back.map((step) => step[0])),
          tf.matMul(tf.concat([xs, states], 1), dGates, true),
          tf.matMul(tf.concat([xs, tf.mul(states, resets)], 1), dCandidate, true),
          tf.sum(dGates, 0),
          tf.sum(dCandidate, 0),
        ];
      },
    };
  });
}

function embed(weights: tf.Tensor, ids: tf.Tensor): tf.Tensor {
  return withGradient([weights], ([table], save) => {
    const bySlot = tf.transpose(ids, [2, 0, 1]);
    save([bySlot]);
    return {
      value: tf.addN(tf.unstack(bySlot).map((slot: tf.Tensor): tf.Tensor => tf.gather(table, slot))),
      gradFunc(dy, [rows]) {
        const inputs = [tf.stack(Array(rows.shape[0]).fill(dy)), rows, tf.scalar(weights.shape[0], "int32")];
        return kernel("UnsortedSegmentSum", { Tindices: "int32", Tnumsegments: "int32" }, inputs, 1);
      },
    };
  });
}

/** Summed cross-entropy of `scores` [rows, classes] against `labels` [rows]. */
export function crossEntropy(logits: tf.Tensor, labels: tf.Tensor): tf.Tensor {
  return withGradient([logits], ([scores], save) => {
    const [loss, gradient] = kernel("SparseSoftmaxCrossEntropyWithLogits", { Tlabels: "int32" }, [scores, labels], 2);
    save([gradient]);
    return { value: tf.sum(loss), gradFunc: (dy, [saved]) => [tf.mul(saved, dy)] };
  });
}

/** The same layers as `PLAIN_LAYERS`, on TensorFlow's fused kernels, which train several times as fast. They take no mask. */
export const FUSED_LAYERS: Omit<Layers, "dropout"> = { embed, gru, lstm };
