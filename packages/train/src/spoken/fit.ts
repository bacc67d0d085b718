import {
  CLASSES,
  CONTEXT,
  featuresOf,
  indexOfNames,
  LINKS,
  mayGoOn,
  type Network,
  OUTPUTS,
  softmax,
  TRAILS,
  type Weights,
  WINDOW,
} from "@medpunct/spoken/tagging";
import { memoize } from "@medpunct/tagger";
import type { Random } from "../random.js";
import type { Utterance } from "./say-text.js";

/** The share of plain words that are learnt from where nothing near them is in question. */
const PLAIN_SHARE = 0.15;
const WORD_DROPOUT = 0.08;

/** Features seen often enough to learn, and the pairs that a hyphen or a command joined. */
export function chooseFeatures(utterances: readonly Utterance[], most: number): Pick<Network, "features" | "pairs"> {
  const [forms, features, pairs] = [0, 1, 2].map(() => new Map<string, number>());
  const bump = (counts: Map<string, number>, key: string, by = 1): unknown =>
    counts.set(key, (counts.get(key) ?? 0) + by);
  for (const words of utterances) {
    words.forEach(({ form, kind, link }, i: number): void => {
      bump(forms, form);
      if (link === "hyphen" || (link === "inside" && /^(?:command|letters|dotted)$/.test(kind)))
        bump(pairs, `${words[i - 1].form} ${form}`);
    });
  }
  for (const [form, count] of forms.set("", 1e6)) for (const name of featuresOf(form)) bump(features, name, count);
  const commonest = (counts: Map<string, number>, size: number): string[] =>
    [...counts]
      .sort((a, b) => b[1] - a[1])
      .slice(0, size)
      .map(([key]) => key);
  return { features: commonest(features, most), pairs: commonest(pairs, most / 3) };
}

export function initialNetwork(shape: Omit<Network, "weights">, random: Random): Network {
  const { width, hidden, features, pairs } = shape;
  const matrix = (size: number, spread: number): Float32Array =>
    Float32Array.from({ length: size }, (): number => spread * (2 * random.next() - 1));
  const weights: Weights = {
    embeddings: matrix(features.length * width, 0.1),
    projection: matrix(width * WINDOW * hidden, 0.15),
    trails: matrix(WINDOW * TRAILS.length * hidden, 0),
    pairs: matrix(2 * pairs.length * hidden, 0),
    output: matrix((hidden + 1) * OUTPUTS, 0.1),
  };
  return { ...shape, weights };
}

/** Makes a function that takes one step of gradient descent on one word, and changes the network in place. */
export function createLearner(
  { width, hidden, features, pairs, weights }: Network,
  random: Random,
): (words: Utterance, i: number, rate: number) => void {
  const [featureIds, pairIds] = [indexOfNames(features), indexOfNames(pairs)];
  const idsOf = memoize((form: string): number[] =>
    featuresOf(form).map((name: string): number => featureIds.get(name) ?? -1),
  );
  const { embeddings, projection, output } = weights;
  const [inputs, state, error, scores] = [WINDOW * width, hidden, hidden, OUTPUTS].map(
    (size: number) => new Float32Array(size),
  );

  return (words, i, rate) => {
    const ids: number[][] = [];
    const extras: Float32Array[] = [];
    const rowOf = (matrix: Float32Array, row: number): Float32Array =>
      matrix.subarray(row * hidden, (row + 1) * hidden);
    inputs.fill(0);
    state.fill(0);
    for (let place = 0; place < WINDOW; place++) {
      const word = words[i + place - CONTEXT];
      const isHidden = word && !mayGoOn(word.form) && word.kind === "word" && random.chance(WORD_DROPOUT);
      ids.push(idsOf(word?.form ?? "").filter((id: number, k: number): boolean => id >= 0 && !(isHidden && k === 0)));
      for (const id of ids[place])
        for (let d = 0; d < width; d++) inputs[place * width + d] += embeddings[id * width + d];
      for (let d = 0; d < width; d++) {
        const value = inputs[place * width + d];
        for (let h = 0, at = (d * WINDOW + place) * hidden; h < hidden; h++) state[h] += value * projection[at + h];
      }
      if (word && word.mark !== "NONE")
        extras.push(rowOf(weights.trails, place * TRAILS.length + TRAILS.indexOf(word.mark)));
    }
    for (let side = 0; side < 2; side++) {
      const pair = pairIds.get(`${words[i + side - 1]?.form} ${words[i + side]?.form}`);
      if (pair !== undefined && !random.chance(2 * WORD_DROPOUT)) extras.push(rowOf(weights.pairs, 2 * pair + side));
    }
    for (const row of extras) for (let h = 0; h < hidden; h++) state[h] += row[h];
    scores.set(output.subarray(hidden * OUTPUTS));
    for (let h = 0; h < hidden; h++)
      if (state[h] > 0) for (let k = 0; k < OUTPUTS; k++) scores[k] += state[h] * output[h * OUTPUTS + k];
    softmax(scores, 0, CLASSES.length);
    softmax(scores, CLASSES.length, OUTPUTS);

    scores[CLASSES.indexOf(words[i].kind)] -= 1;
    scores[CLASSES.length + LINKS.indexOf(words[i].link)] -= 1;
    // Most words are already right, and going back costs twice as much as going forward.
    if (scores.every((difference: number): boolean => Math.abs(difference) < 0.002)) return;
    error.fill(0);
    for (let k = 0; k < OUTPUTS; k++) output[hidden * OUTPUTS + k] -= rate * scores[k];
    for (let h = 0; h < hidden; h++) {
      for (let k = 0; k < OUTPUTS && state[h] > 0; k++) {
        error[h] += rate * scores[k] * output[h * OUTPUTS + k];
        output[h * OUTPUTS + k] -= 0.5 * rate * scores[k] * state[h];
      }
    }
    for (const row of extras) for (let h = 0; h < hidden; h++) row[h] -= 4 * error[h];
    for (let place = 0; place < WINDOW; place++) {
      for (let d = 0; d < width; d++) {
        const value = 0.5 * inputs[place * width + d];
        let step = 0;
        for (let h = 0, at = (d * WINDOW + place) * hidden; h < hidden; h++) {
          step += error[h] * projection[at + h];
          projection[at + h] -= error[h] * value;
        }
        for (const id of ids[place]) embeddings[id * width + d] -= step;
      }
    }
  };
}

/** The words of these utterances to learn from, shuffled. Their share of plain words is less than the text's. */
export function drawPositions(
  utterances: readonly Utterance[],
  { pairs }: Network,
  random: Random,
): [Utterance, number][] {
  const known = new Set(pairs);
  const inQuestion = new Set(
    utterances.flatMap((words) => words.filter(({ kind }): boolean => kind !== "word").map(({ form }) => form)),
  );
  const positions: [Utterance, number][] = [];
  for (const words of utterances) {
    words.forEach(({ form, link }, i: number): void => {
      if (
        link === "opens" &&
        !inQuestion.has(form) &&
        !known.has(`${words[i - 1]?.form} ${form}`) &&
        !random.chance(PLAIN_SHARE)
      )
        return;
      const at = random.below(positions.length + 1);
      positions.push(positions[at]);
      positions[at] = [words, i];
    });
  }
  return positions;
}
