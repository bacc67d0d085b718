import { MARKS, type Mark, MedpunctError } from "@medpunct/tagger";

/** Counts, which add up across documents and folds, with the percentages that follow from them. */
export interface Score {
  correct: number;
  expected: number;
  predicted: number;
  precision: number;
  recall: number;
  f1: number;
}

export interface MarkScores {
  colon: Score;
  comma: Score;
  period: Score;
  /** All three marks pooled. */
  overall: Score;
  /** Substitutions, deletions and insertions, as a percentage of the gold marks. */
  slotErrorRate: number;
  /** `confusion[gold][predicted]`. */
  confusion: Record<Mark, Record<Mark, number>>;
}

export const percent = (part: number, whole: number): number => (whole ? (100 * part) / whole : 0);

export function checkSameLength(gold: readonly unknown[], predicted: readonly unknown[]): void {
  if (gold.length === predicted.length) return;
  const message = `There are ${gold.length} gold words and ${predicted.length} predicted. Give one prediction a word.`;
  throw new MedpunctError("BAD_INPUT", message, Math.min(gold.length, predicted.length));
}

export function scoreCounts(counts: Pick<Score, "correct" | "expected" | "predicted">): Score {
  return {
    ...counts,
    precision: percent(counts.correct, counts.predicted),
    recall: percent(counts.correct, counts.expected),
    f1: percent(2 * counts.correct, counts.expected + counts.predicted),
  };
}

/** Precision, recall and F1 over the positions where `label` finds one. */
export function scoreLabels<T>(gold: readonly T[], predicted: readonly T[], label: (item: T) => unknown): Score {
  checkSameLength(gold, predicted);
  const counts = { correct: 0, expected: 0, predicted: 0 };
  gold.forEach((item: T, i: number): void => {
    const [want, have] = [label(item), label(predicted[i])];
    if (want) counts.expected++;
    if (have) counts.predicted++;
    if (want && want === have) counts.correct++;
  });
  return scoreCounts(counts);
}

export function scoreMarks(gold: readonly Mark[], predicted: readonly Mark[]): MarkScores {
  const overall = scoreLabels(gold, predicted, (mark: Mark) => mark !== "NONE" && mark);
  const only = (wanted: Mark): Score => scoreLabels(gold, predicted, (mark: Mark): boolean => mark === wanted);
  const byMark = <T>(make: () => T): Record<Mark, T> =>
    Object.fromEntries(MARKS.map((mark: Mark) => [mark, make()])) as Record<Mark, T>;
  const confusion = byMark(() => byMark((): number => 0));
  let errors = 0;
  gold.forEach((mark: Mark, i: number): void => {
    confusion[mark][predicted[i]]++;
    if (mark !== predicted[i]) errors++;
  });
  const slotErrorRate = percent(errors, overall.expected);
  return { colon: only("COLON"), comma: only("COMMA"), period: only("PERIOD"), overall, slotErrorRate, confusion };
}
