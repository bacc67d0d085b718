import { CrfError } from "./errors.js";
import type { Features } from "./model.js";

export interface LabelledSequence {
  features: Features;
  labels: readonly string[];
}

/** Training data with strings replaced by numbers. */
export interface Dataset {
  labels: string[];
  features: string[];
  /** How often each feature occurs. */
  counts: Int32Array;
  /** Position `t`'s features are `rows[starts[t]]` up to `rows[starts[t + 1]]`. */
  rows: Int32Array;
  starts: Int32Array;
  gold: Int32Array;
  lengths: number[];
}

function growing(): { add(value: number): void; size(): number; done(): Int32Array } {
  let values = new Int32Array(1024);
  let size = 0;
  return {
    add(value: number): void {
      if (size === values.length) {
        const larger = new Int32Array(2 * size);
        larger.set(values);
        values = larger;
      }
      values[size++] = value;
    },
    size: (): number => size,
    done: (): Int32Array => values.subarray(0, size),
  };
}

function idOf(ids: Map<string, number>, name: string): number {
  const known = ids.get(name);
  if (known !== undefined) return known;
  ids.set(name, ids.size);
  return ids.size - 1;
}

/** Drops the features seen fewer than `minCount` times. */
function dropRare(data: Dataset, minCount: number): Dataset {
  const { rows, starts, counts } = data;
  let kept = 0;
  const newRow = counts.map((count: number): number => (count >= minCount ? kept++ : -1));
  let size = 0;
  for (let t = 0, k = 0; t + 1 < starts.length; t++) {
    for (; k < starts[t + 1]; k++) if (newRow[rows[k]] >= 0) rows[size++] = newRow[rows[k]];
    starts[t + 1] = size;
  }
  const isKept = (_: unknown, row: number): boolean => newRow[row] >= 0;
  return {
    ...data,
    rows: rows.subarray(0, size),
    features: data.features.filter(isKept),
    counts: counts.filter(isKept),
  };
}

/** Reads the sequences once, so a generator need never hold all of their strings. */
export function indexDataset(
  sequences: Iterable<LabelledSequence>,
  minCount: number,
  labels: readonly string[] = [],
): Dataset {
  const labelIds = new Map<string, number>();
  for (const label of labels) idOf(labelIds, label);
  const featureIds = new Map<string, number>();
  const [rows, starts, gold] = [growing(), growing(), growing()];
  const lengths: number[] = [];
  starts.add(0);
  for (const sequence of sequences) {
    if (sequence.features.length !== sequence.labels.length) {
      throw new CrfError("BAD_INPUT", `Sequence ${lengths.length + 1} needs exactly one label for each position.`);
    }
    sequence.features.forEach((names: readonly string[], t: number): void => {
      for (const name of names) rows.add(idOf(featureIds, name));
      starts.add(rows.size());
      gold.add(idOf(labelIds, sequence.labels[t]));
    });
    lengths.push(sequence.labels.length);
  }
  if (gold.size() === 0)
    throw new CrfError("BAD_INPUT", "There is nothing to train on. Give at least one labelled position.");
  const counts = new Int32Array(featureIds.size);
  for (const row of rows.done()) counts[row]++;
  const data = {
    labels: [...labelIds.keys()],
    features: [...featureIds.keys()],
    counts,
    rows: rows.done(),
    starts: starts.done(),
    gold: gold.done(),
    lengths,
  };
  return minCount > 1 ? dropRare(data, minCount) : data;
}
