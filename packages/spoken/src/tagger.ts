import { CONTEXT } from "./context.js";
import { CLASSES } from "./grammars/classes.js";
import { featuresOf, type Network, OUTPUTS, openNetwork, type StoredNetwork, TRAILS, WINDOW } from "./network.js";
import { GRAMMATICAL } from "./tables/alternatives.js";

/** A word as the tagger sees it. */
export interface Heard {
  form: string;
  mark: (typeof TRAILS)[number];
}

/** The probability of each of `CLASSES` for word `i`, then of each of `LINKS`. */
export type SpanTagger = ((words: readonly Heard[], i: number) => Float32Array) & {
  /** False where it would never put a hyphen between two plain words, which then need no tagging. */
  mayJoin?(first: string, second: string): boolean;
};

const LEAST_PAIRS = 3;
const MOST_CACHED = 12_000;

/** Turns the scores from `from` to `to` into probabilities. */
export function softmax(scores: Float32Array, from: number, to: number): void {
  let [top, total] = [Number.NEGATIVE_INFINITY, 0];
  for (let k = from; k < to; k++) top = Math.max(top, scores[k]);
  for (let k = from; k < to; k++) {
    scores[k] = scores[k] < top - 12 ? 0 : Math.exp(scores[k] - top);
    total += scores[k];
  }
  for (let k = from; k < to; k++) scores[k] /= total;
}

export const indexOfNames = (names: readonly string[]): Map<string, number> =>
  new Map(names.map((name: string, i: number) => [name, i]));

/** The words that stand on one side of several pairs, and so may pair with words never seen beside them. */
function productive(pairs: readonly string[], side: number): Set<string> {
  const counts = new Map<string, number>();
  for (const pair of pairs) counts.set(pair.split(" ")[side], (counts.get(pair.split(" ")[side]) ?? 0) + 1);
  return new Set([...counts.keys()].filter((word) => (counts.get(word) ?? 0) >= LEAST_PAIRS && !GRAMMATICAL.has(word)));
}

export function createSpanTagger({ width, hidden, features, pairs, weights }: Network): SpanTagger {
  const [featureIds, pairIds] = [indexOfNames(features), indexOfNames(pairs)];
  const cache = new Map<string, Float32Array>();
  const state = new Float32Array(hidden);
  const active = new Int32Array(hidden);

  /** What a word adds to the hidden layer from each place in the window. It is most of the work, so it is kept. */
  function project(form: string): Float32Array {
    const known = cache.get(form);
    if (known) return known;
    const ids = featuresOf(form).flatMap((name: string) => featureIds.get(name) ?? []);
    const rows = new Float32Array(WINDOW * hidden);
    const { embeddings, projection } = weights;
    const size = rows.length;
    for (let d = 0; d < width; d++) {
      let value = 0;
      for (const id of ids) value += embeddings[id * width + d];
      for (let k = 0, at = d * size; k < size; k++) rows[k] += value * projection[at + k];
    }
    if (cache.size >= MOST_CACHED) cache.clear();
    cache.set(form, rows);
    return rows;
  }

  function add(matrix: Float32Array, row: number): void {
    for (let h = 0, at = row * hidden; h < hidden; h++) state[h] += matrix[at + h];
  }

  /** Adds three of the window's nine places at once, which saves two passes over the state. */
  function addThree(words: readonly Heard[], first: number, place: number): void {
    const a = project(words[first]?.form ?? "");
    const b = project(words[first + 1]?.form ?? "");
    const c = project(words[first + 2]?.form ?? "");
    for (let h = 0, at = place * hidden; h < hidden; h++, at++) state[h] += a[at] + b[at + hidden] + c[at + 2 * hidden];
  }

  /** Few units are active, so only their rows are read, two at a time. */
  function readOut(): Float32Array {
    const { output } = weights;
    let count = 0;
    for (let h = 0; h < hidden; h++) {
      active[count] = h;
      count += Number(state[h] > 0);
    }
    const scores = output.slice(hidden * OUTPUTS);
    for (let n = 0; n < count; n += 2) {
      const one = active[n];
      const other = active[Math.min(n + 1, count - 1)];
      const x = state[one];
      const y = n + 1 < count ? state[other] : 0;
      for (let k = 0; k < OUTPUTS; k++) scores[k] += x * output[one * OUTPUTS + k] + y * output[other * OUTPUTS + k];
    }
    return scores;
  }

  const tag = (words: readonly Heard[], i: number): Float32Array => {
    state.fill(0);
    for (let place = 0; place < WINDOW; place++) {
      const word = words[i + place - CONTEXT];
      if (place % 3 === 0) addThree(words, i + place - CONTEXT, place);
      if (word && word.mark !== "NONE") add(weights.trails, place * TRAILS.length + TRAILS.indexOf(word.mark));
    }
    for (let side = 0; side < 2; side++) {
      const pair = pairIds.get(`${words[i + side - 1]?.form} ${words[i + side]?.form}`);
      if (pair !== undefined) add(weights.pairs, 2 * pair + side);
    }
    const scores = readOut();
    softmax(scores, 0, CLASSES.length);
    softmax(scores, CLASSES.length, OUTPUTS);
    return scores;
  };
  const [firsts, seconds] = [productive(pairs, 0), productive(pairs, 1)];
  const mayJoin = (first: string, second: string): boolean =>
    firsts.has(first) || seconds.has(second) || /\d/.test(first) || pairIds.has(`${first} ${second}`);
  return Object.assign(tag, { mayJoin });
}

let shipped: Promise<SpanTagger> | undefined;

/** The tagger that comes with this package. Its weights are imported when it is first asked for. */
export function loadSpanTagger(): Promise<SpanTagger> {
  shipped ??= import("../model/tagger.json").then((stored) =>
    createSpanTagger(openNetwork(stored.default as StoredNetwork)),
  );
  return shipped;
}
