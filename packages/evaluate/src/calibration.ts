import { checkSameLength, percent } from "./scores.js";

/** Expected calibration error in percentage points: the gap between confidence and accuracy, averaged over ten bins. */
export function calibrationError(confidences: readonly number[], correct: readonly boolean[]): number {
  checkSameLength(correct, confidences);
  const gaps = new Float64Array(10);
  confidences.forEach((confidence: number, i: number): void => {
    gaps[Math.min(9, Math.floor(confidence * 10))] += confidence - Number(correct[i]);
  });
  return percent(
    gaps.reduce((sum: number, gap: number): number => sum + Math.abs(gap), 0),
    confidences.length,
  );
}
