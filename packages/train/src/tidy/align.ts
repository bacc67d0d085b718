/** Places in two lists that stand for each other. A missing place is an item that the other list lacks. */
export type Link = readonly [number | undefined, number | undefined];

/** The cheapest way to turn one list into the other, where `cost` prices each link. */
export function align(
  length: number,
  otherLength: number,
  cost: (...link: Link) => number,
): { links: Link[]; total: number } {
  const width = otherLength + 1;
  const rest = new Float64Array((length + 1) * width);
  const stepsAt = (i: number, j: number): [number, number, number] => [
    i < length && j < otherLength ? cost(i, j) + rest[(i + 1) * width + j + 1] : Infinity,
    i < length ? cost(i, undefined) + rest[(i + 1) * width + j] : Infinity,
    j < otherLength ? cost(undefined, j) + rest[i * width + j + 1] : Infinity,
  ];
  for (let i = length; i >= 0; i--)
    for (let j = i === length ? otherLength - 1 : otherLength; j >= 0; j--)
      rest[i * width + j] = Math.min(...stepsAt(i, j));
  const links: Link[] = [];
  for (let i = 0, j = 0; i < length || j < otherLength; ) {
    const step = stepsAt(i, j).indexOf(rest[i * width + j]);
    links.push([step === 2 ? undefined : i++, step === 1 ? undefined : j++]);
  }
  return { links, total: rest[0] };
}

/** Aligns two lists of words, with one edit for each that differs. */
export const alignWords = (words: readonly string[], others: readonly string[]): { links: Link[]; total: number } =>
  align(words.length, others.length, (i, j) => Number(i === undefined || j === undefined || words[i] !== others[j]));

/** A run of words that differs between two lists, by where it starts and ends in each. */
export interface Difference {
  from: number;
  to: number;
  otherFrom: number;
  otherTo: number;
}

export function differencesOf(words: readonly string[], others: readonly string[]): Difference[] {
  const differences: Difference[] = [];
  let [from, otherFrom] = [0, 0];
  for (const [to, otherTo] of [...alignWords(words, others).links, [words.length, others.length]]) {
    if (to === undefined || otherTo === undefined || words[to] !== others[otherTo]) continue;
    if (to > from || otherTo > otherFrom) differences.push({ from, to, otherFrom, otherTo });
    [from, otherFrom] = [to + 1, otherTo + 1];
  }
  return differences;
}
