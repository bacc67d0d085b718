import { type MarkScores, scoreMarks } from "@medpunct/evaluate";
import { chooseMark, type Style } from "@medpunct/pipeline";
import { joinRows, MARKS, type Mark, mixRows, type Tagger } from "@medpunct/tagger";
import { type Example, goldMarks, markProbabilities } from "./examples.js";

type Thresholds = NonNullable<Style["thresholds"]>;

/** Values from `from` to `to` in steps of 0.05. */
const grid = (from: number, to: number): number[] =>
  Array.from({ length: Math.round((to - from) * 20) + 1 }, (_, i): number => Math.round((from + i / 20) * 100) / 100);

/** The first of the values with the highest merit. */
function best(values: readonly number[], merit: (value: number) => number): number {
  const merits = values.map(merit);
  return values[merits.indexOf(Math.max(...merits))];
}

export function scoreProbabilities(gold: readonly Mark[], marks: Float32Array, thresholds?: Thresholds): MarkScores {
  return scoreMarks(
    gold,
    gold.map((_: Mark, i: number): Mark => chooseMark(marks, i, thresholds)),
  );
}

/** The right marks of some words, and a tagger's probabilities for them. */
export interface Tagged {
  gold: readonly Mark[];
  marks: Float32Array;
}

export const pool = (sets: readonly Tagged[]): Tagged => ({
  gold: sets.flatMap(({ gold }) => gold),
  marks: joinRows(sets.map(({ marks }) => marks)),
});

const sum = (values: readonly number[]): number => values.reduce((total, value): number => total + value, 0);

/** The threshold of each mark that gives the best overall F1. */
export function tuneThresholds({ gold, marks }: Tagged): Thresholds {
  const thresholds: Thresholds = { COLON: 0.45, COMMA: 0.45, PERIOD: 0.45 };
  for (const mark of ["COMMA", "PERIOD", "COLON"] as const) {
    const f1 = (value: number): number => scoreProbabilities(gold, marks, { ...thresholds, [mark]: value }).overall.f1;
    thresholds[mark] = best([0.45, ...grid(0.3, 0.55)], f1);
  }
  return thresholds;
}

/** Probabilities as they would be with the scores divided by `temperature`. */
export function withTemperature(marks: Float32Array, temperature: number): Float32Array {
  const width = MARKS.length;
  const raised = marks.map((probability: number): number => probability ** (1 / temperature));
  for (let at = 0; at < raised.length; at += width) {
    const total = raised.subarray(at, at + width).reduce((all: number, share: number): number => all + share);
    for (let tag = 0; tag < width; tag++) raised[at + tag] /= total;
  }
  return raised;
}

/** The temperature under which the gold marks are likeliest. */
export function tuneTemperature({ gold, marks }: Tagged): number {
  return best(grid(0.7, 2), (temperature: number): number => {
    const scaled = withTemperature(marks, temperature);
    return sum(gold.map((mark, i): number => Math.log(scaled[i * MARKS.length + MARKS.indexOf(mark)] + 1e-12)));
  });
}

/** The personal model's weight that gives the best F1 on one mark, or overall. */
export function bestWeight(
  gold: readonly Mark[],
  personal: Float32Array,
  general: Float32Array,
  on: "overall" | "comma" = "overall",
): number {
  return best(
    grid(0, 1),
    (weight: number): number => scoreProbabilities(gold, mixRows([personal, general], [weight, 1 - weight]))[on].f1,
  );
}

/** The weight for `interpolate` that scores best on examples that neither tagger was trained on. */
export async function tuneWeight(
  personal: Tagger,
  general: Tagger,
  heldOut: readonly Example[],
  on?: "overall" | "comma",
): Promise<number> {
  return bestWeight(
    goldMarks(heldOut),
    await markProbabilities(personal, heldOut),
    await markProbabilities(general, heldOut),
    on,
  );
}
