import { toTensors, type Weights } from "@medpunct/backend-tfjs/network";
import { KNOWN_OUTPUTS } from "@medpunct/tagger";
import { createSubwords } from "@medpunct/transformer";
import * as tf from "@tensorflow/tfjs-core";
import type { Batch } from "../network/batches.js";
import type { Learner } from "../network/learner.js";
import { differentiate, taggingLoss } from "../network/loss.js";
import { randomWeights } from "../network/optimizer.js";
import type { Encoder, Recipe } from "../network/recipe.js";
import { exportTransformer } from "../onnx/transformer.js";
import { bfloat16Product, hasBfloat16 } from "./bfloat16.js";
import { encode, score } from "./forward.js";
import { loadPretrained } from "./pretrained.js";

const [NETWORK_FILE, TOKENIZER_FILE] = ["transformer.onnx", "tokenizer.json"];
/** The head starts from nothing, so it learns this many times as fast as the encoder. */
const HEAD_PACE = 8;

/** Fine-tunes an encoder's upper layers under a new head. Its embeddings stay as they are. */
export async function createTransformerLearner(recipe: Recipe, encoder: Encoder): Promise<Learner> {
  const { batch, length, outputs } = recipe;
  const pretrained = await loadPretrained(encoder);
  const subwords = createSubwords(pretrained.tokenizer);
  const [{ width }, { head }] = [pretrained.shape, recipe.network];
  const headShapes: Record<string, number[]> = {
    "head.this": [width, head],
    "head.next": [width, head],
    "head.b": [head],
  };
  for (const output of outputs) {
    headShapes[`${output}.w`] = [head, KNOWN_OUTPUTS[output].length];
    headShapes[`${output}.b`] = [KNOWN_OUTPUTS[output].length];
  }
  const isTuned = (name: string): boolean => Number.parseInt(name, 10) >= encoder.frozen;
  const only = <T>(all: Record<string, T>, tuned: boolean): Record<string, T> =>
    Object.fromEntries(Object.entries(all).filter(([name]) => isTuned(name) === tuned));
  const trainedShapes = { ...only(pretrained.shapes, true), ...headShapes };
  const product = encoder.bfloat16 && hasBfloat16() ? bfloat16Product : undefined;
  let fixed: Weights | undefined;

  function layOut({ stretches }: Batch): Int32Array {
    const ids = new Int32Array(batch * length);
    const room = length - subwords.closing.length;
    stretches.forEach(({ words, label }, row: number): void => {
      const own = [...subwords.opening];
      for (let i = 0; own.length < room; i++) {
        own.push(...subwords.of(words[i % words.length]));
        // A word with no next one in sight cannot be judged.
        if (own.length < room && i < words.length - 1) label(i, row * length + own.length - 1);
      }
      ids.set([...own.slice(0, room), ...subwords.closing], row * length);
    });
    return ids;
  }

  return {
    description: `The lower ${encoder.layers} layers of ${encoder.name}`,
    pace: { fall: 0.75, of: (name: string): number => (name in headShapes ? HEAD_PACE : 1) },
    initialWeights: (random) => ({ ...only(pretrained.values, true), ...randomWeights(headShapes, random) }),
    gradients(values, drawn) {
      fixed ??= toTensors(only(pretrained.shapes, false), pretrained.values);
      const ids = layOut(drawn);
      return differentiate(trainedShapes, values, (trained: Weights): tf.Tensor => {
        const states = encode(
          pretrained.shape,
          { ...fixed, ...trained },
          tf.tensor(ids, [batch, length], "int32"),
          product,
        );
        return taggingLoss(score(trained, states, length, outputs), drawn.targets);
      });
    },
    export(values, precision = "int8") {
      const tuned = {
        ...pretrained,
        shapes: { ...pretrained.shapes, ...headShapes },
        values: { ...pretrained.values, ...values },
      };
      const heads = Object.fromEntries(
        outputs.map((name) => [name, KNOWN_OUTPUTS[name].map((tag) => ({ [name]: tag }))]),
      );
      const { window, context } = recipe;
      return {
        spec: {
          kind: "transformer",
          file: NETWORK_FILE,
          tokenizer: TOKENIZER_FILE,
          heads,
          positions: length,
          subword: "last",
          window,
          context,
        },
        files: new Map([
          [NETWORK_FILE, exportTransformer(tuned, subwords, outputs, precision)],
          [TOKENIZER_FILE, pretrained.tokenizer],
        ]),
      };
    },
  };
}
