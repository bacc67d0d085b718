import { spokenForm } from "@medpunct/normalize";
import { UNKNOWN_ID } from "@medpunct/pipeline";
import type { NetworkShape } from "@medpunct/tagger";
import { speakCommands } from "../augment/commands.js";
import { varyNames } from "../augment/names.js";
import { simulateErrors } from "../augment/recognition-errors.js";
import type { Row } from "../augment/row.js";
import { speakNumbers } from "../augment/speak.js";
import type { Random } from "../random.js";
import type { Phase, Recipe } from "./recipe.js";
import { rightTags } from "./targets.js";
import type { Stream } from "./training-data.js";

/** All arrays are time-major. */
export interface Batch {
  /** [time, batch, slots] */
  ids: Int32Array;
  /** [time, batch]: each position's word, before any was hidden. */
  words: Int32Array;
  /** [time, batch, tags] for each output: 1 for each tag that counts as right. */
  targets: Record<string, Float32Array>;
}

export interface BatchSource {
  recipe: Recipe;
  shape: NetworkShape;
  streams: Record<string, Stream>;
  encode: (word: string) => number[];
}

function pickSource(mix: Phase["mix"], random: Random): string {
  const shares = Object.entries(mix);
  let draw = random.next() * shares.reduce((sum: number, [, share]): number => sum + share, 0);
  for (const [name, share] of shares) {
    draw -= share;
    if (draw < 0) return name;
  }
  return shares[0][0];
}

/** A random stretch, augmented. It has a word to spare at each end, for the labels that look at neighbours. */
function drawStretch({ rows, anchors }: Stream, { length, augment }: Recipe, random: Random): Row[] {
  const anchored = anchors.length > 0;
  const start = anchored ? random.pick(anchors) - 4 - random.below(length * 0.7) : random.below(rows.length);
  const count = Math.ceil(length * 1.2) + 2;
  let stretch: Row[] = Array.from({ length: count }, (_, i) => rows[(start + i + count * rows.length) % rows.length]);
  if (random.chance(augment.names)) stretch = varyNames(stretch, random);
  if (random.chance(augment.spoken)) stretch = speakNumbers(stretch, random);
  if (random.chance(augment.errors)) stretch = simulateErrors(stretch, random.next() * 0.2, random);
  return random.chance(anchored ? 0.9 : augment.commands) ? speakCommands(stretch, random) : stretch;
}

export function drawBatch({ recipe, shape, streams, encode }: BatchSource, phase: Phase, random: Random): Batch {
  const { batch, length } = recipe;
  const { slots } = shape;
  const outputs = Object.entries(shape.outputs);
  const ids = new Int32Array(length * batch * slots);
  const words = new Int32Array(length * batch);
  const targets = Object.fromEntries(
    outputs.map(([output, tags]) => [output, new Float32Array(length * batch * tags).fill(1)]),
  );
  for (let column = 0; column < batch; column++) {
    const stream = streams[pickSource(phase.mix, random)];
    const rows = drawStretch(stream, recipe, random);
    for (let i = 1, time = 0; i < rows.length && time < length; i++) {
      const encoded = encode(spokenForm(rows[i].text));
      for (let piece = 0; piece < encoded.length && time < length; piece += slots, time++) {
        const at = time * batch + column;
        for (let slot = 0; slot < slots; slot++) ids[at * slots + slot] = encoded[piece + slot];
        words[at] = encoded[piece];
        if (!rows[i].command && random.chance(recipe.wordDropout)) ids[at * slots] = UNKNOWN_ID;
        if (piece + slots < encoded.length) continue;
        for (const [output, tags] of outputs) {
          const right = rightTags(output, rows, i, stream.prose ?? false);
          if (right.length > 0) targets[output].fill(0, at * tags, (at + 1) * tags);
          for (const tag of right) targets[output][at * tags + tag] = 1;
        }
      }
    }
  }
  return { ids, words, targets };
}
