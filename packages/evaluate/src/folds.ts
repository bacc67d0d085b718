import { MedpunctError, wholeNumber } from "@medpunct/tagger";

export interface Fold<T> {
  train: T[];
  test: T[];
}

/**
 * Splits items into `count` folds of consecutive documents. Items with the same `documentOf` stay
 * together; without it, each item is a document.
 */
export function splitFolds<T>(items: readonly T[], count: number, documentOf?: (item: T) => unknown): Fold<T>[] {
  wholeNumber("The number of folds", count, 2);
  const order = new Map<unknown, number>();
  const ranks = items.map((item: T, i: number): number => {
    const key = documentOf?.(item) ?? i;
    if (!order.has(key)) order.set(key, order.size);
    return order.get(key) as number;
  });
  if (order.size < count) {
    throw new MedpunctError(
      "BAD_OPTION",
      `${count} folds need as many documents, and there are ${order.size}. Use fewer folds.`,
    );
  }
  const foldOf = (i: number): number => Math.floor((ranks[i] * count) / order.size);
  return Array.from({ length: count }, (_: unknown, fold: number) => ({
    train: items.filter((_, i): boolean => foldOf(i) !== fold),
    test: items.filter((_, i): boolean => foldOf(i) === fold),
  }));
}
