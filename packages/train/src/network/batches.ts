import { spokenForm } from "@medpunct/normalize";
import { KNOWN_OUTPUTS } from "@medpunct/tagger";
import { createHeadingVarier } from "../augment/headings.js";
import { simulateMishearing } from "../augment/mishearing.js";
import { createDrugVarier, varyNames } from "../augment/names.js";
import { simulateErrors } from "../augment/recognition-errors.js";
import type { Row } from "../augment/row.js";
import { speakNumbers } from "../augment/speak.js";
import { pickByShare, type Random } from "../random.js";
import type { Phase, Recipe } from "./recipe.js";
import { rightTags } from "./targets.js";
import type { Stream, TrainingData } from "./training-data.js";

/** What one output should give, as [positions, tags]. */
export interface Targets {
  /** 1 for each tag that counts as right. */
  right: Float32Array;
  /** The teacher's probabilities, times its share. */
  taught: Float32Array;
}

/** A run of words for one row of a batch. */
export interface Stretch {
  /** As a tagger sees them. */
  words: string[];
  /** Makes word `i`'s tags the targets of one position in the batch. */
  label(i: number, position: number): void;
}

export interface Batch {
  stretches: Stretch[];
  targets: Record<string, Targets>;
}

/** Makes a function that draws the augmented stretches of one step. Positions start with no label. */
export function createBatchDrawer(recipe: Recipe, data: TrainingData): (phase: Phase, random: Random) => Batch {
  const { batch, length, augment, outputs } = recipe;
  const varyDrugs = createDrugVarier(data.lists);
  const reports = Object.values(data.streams).filter(
    ({ prose, generate, uncounted }): boolean => !prose && !generate && !uncounted,
  );
  const varyHeadings = createHeadingVarier(reports.flatMap(({ rows }): Row[] => rows));

  /** It has a word to spare at each end, for the labels that look at neighbours. */
  function drawRows(stream: Stream, { headings }: Phase, isTaught: boolean, random: Random): Row[] {
    const { rows, taught } = stream;
    const total = isTaught ? Math.min(rows.length, taught as number) : rows.length;
    const start = random.below(total);
    const count = Math.ceil(length * 1.2) + 2;
    let drawn = Array.from({ length: count }, (_, i: number): Row => {
      const at = (start + i + count * total) % total;
      return isTaught ? { ...rows[at], taughtAt: at } : rows[at];
    });
    if (headings && reports.includes(stream) && random.chance(headings)) drawn = varyHeadings(drawn, random);
    if (random.chance(augment.names)) drawn = varyNames(drawn, data.lists, random);
    if (augment.drugs && random.chance(augment.drugs)) drawn = varyDrugs(drawn, random);
    if (random.chance(augment.spoken)) drawn = speakNumbers(drawn, random);
    if (augment.misheard && random.chance(augment.misheard))
      return simulateMishearing(drawn, random.next() * 0.15, random);
    return random.chance(augment.errors) ? simulateErrors(drawn, random.next() * 0.2, random) : drawn;
  }

  return (phase: Phase, random: Random): Batch => {
    const targets: Batch["targets"] = {};
    for (const output of outputs) {
      const size = batch * length * KNOWN_OUTPUTS[output].length;
      targets[output] = { right: new Float32Array(size).fill(1), taught: new Float32Array(size) };
    }
    const stretches = Array.from({ length: batch }, (): Stretch => {
      const stream = data.streams[pickByShare(phase.mix, random)];
      const share = stream.teacher ? (phase.teacher ?? 0) : 0;
      const rows = drawRows(stream, phase, share > 0, random);
      return {
        words: rows.slice(1).map(({ text }: Row): string => spokenForm(text)),
        label(i: number, position: number): void {
          const { taughtAt } = rows[i + 1];
          for (const output of outputs) {
            const tags = rightTags(output, rows, i + 1, stream);
            if (tags.length === 0) continue;
            const { right, taught } = targets[output];
            const width = KNOWN_OUTPUTS[output].length;
            right.fill(0, position * width, (position + 1) * width);
            for (const tag of tags) right[position * width + tag] = 1;
            const soft = stream.teacher?.[output];
            if (!soft || taughtAt === undefined) continue;
            for (let tag = 0; tag < width; tag++) taught[position * width + tag] = share * soft[taughtAt * width + tag];
          }
        },
      };
    });
    return { stretches, targets };
  };
}
