import type { Mark } from "@medpunct/tagger";

/** Keeps corrections on their words through an edit. Those inside the edited stretch are dropped. */
export function followEdit(corrections: ReadonlyMap<number, Mark>, before: string, after: string): Map<number, Mark> {
  const shortest = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shortest && before[head] === after[head]) head++;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const moved = new Map<number, Mark>();
  for (const [start, mark] of corrections) {
    if (start >= before.length - tail) moved.set(start + after.length - before.length, mark);
    else if (start + before.slice(start).search(/\s|$/) <= head) moved.set(start, mark);
  }
  return moved;
}
