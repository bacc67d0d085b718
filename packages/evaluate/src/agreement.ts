import { spokenForm } from "@medpunct/normalize";
import type { Mark } from "@medpunct/tagger";
import type { Annotations } from "./annotations.js";

export interface TypicalWord {
  word: string;
  /** This annotator's lone commas beside the word, and all other annotators' together. */
  count: number;
  others: number;
}

export interface AnnotatorSummary {
  name: string;
  marks: Record<Mark, number>;
  /** Commas that nobody else gave. */
  loneCommas: number;
  /** Words that stand before, and after, this annotator's lone commas more often than the others'. */
  before: TypicalWord[];
  after: TypicalWord[];
}

/** Positions that exactly these annotators gave the mark. */
export interface Overlap {
  annotators: string[];
  count: number;
}

/** Pauses from `from` seconds up to the next bin, with each annotator's marks at them. */
export interface PauseBin {
  from: number;
  total: number;
  marks: Record<Mark, number>[];
}

export interface Agreement {
  words: number;
  annotators: AnnotatorSummary[];
  commaOverlaps: Overlap[];
  periodOverlaps: Overlap[];
  /** Empty where no pause is known. */
  pauses: PauseBin[];
}

const PAUSE_BINS = [0, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1, 1.5, 2];
const noMarks = (): Record<Mark, number> => ({ NONE: 0, COLON: 0, COMMA: 0, PERIOD: 0 });
const bump = (counts: Map<string, number>, key: string): unknown => counts.set(key, (counts.get(key) ?? 0) + 1);
const sum = (values: Iterable<number>): number => [...values].reduce((total, value): number => total + value, 0);

/** Ranks words by how far this annotator's count exceeds their share of everyone's, in standard deviations. */
function typicalWords(tables: readonly Map<string, number>[], own: number): TypicalWord[] {
  const share = sum(tables[own].values()) / sum(tables.flatMap((table) => [...table.values()]));
  const excess = ({ count, others }: TypicalWord): number =>
    (count - share * (count + others)) / Math.sqrt(count + others);
  return [...tables[own]]
    .map(([word, count]) => ({ word, count, others: sum(tables.map((table) => table.get(word) ?? 0)) - count }))
    .filter((entry: TypicalWord): boolean => excess(entry) > 0 || entry.others === 0)
    .sort((a, b) => excess(b) - excess(a) || b.count - a.count)
    .slice(0, 8);
}

/** Section 3 of Akita and Kawahara (2011): how annotators differ, and how their marks go with pauses. */
export function measureAgreement({ annotators, sequences }: Annotations): Agreement {
  const marks = annotators.map(noMarks);
  const [before, after] = [0, 1].map(() => annotators.map(() => new Map<string, number>()));
  const overlaps = { COMMA: new Map<string, number>(), PERIOD: new Map<string, number>() };
  const pauses = PAUSE_BINS.map((from: number): PauseBin => ({ from, total: 0, marks: annotators.map(noMarks) }));
  for (const { words } of sequences) {
    words.forEach(({ text, pause, marks: given }, i: number): void => {
      const bin = pause === undefined ? undefined : pauses.findLast(({ from }): boolean => from <= Math.max(0, pause));
      if (bin) bin.total++;
      given.forEach((mark: Mark, k: number): void => {
        marks[k][mark]++;
        if (bin) bin.marks[k][mark]++;
      });
      for (const mark of ["COMMA", "PERIOD"] as const) {
        const givers = given.flatMap((other: Mark, k: number): number[] => (other === mark ? [k] : []));
        if (givers.length > 0) bump(overlaps[mark], givers.join());
        if (mark !== "COMMA" || givers.length !== 1) continue;
        bump(before[givers[0]], spokenForm(text));
        if (words[i + 1]) bump(after[givers[0]], spokenForm(words[i + 1].text));
      }
    });
  }
  const listed = (counts: Map<string, number>): Overlap[] =>
    [...counts]
      .sort(([a], [b]) => a.length - b.length || (a < b ? -1 : 1))
      .map(([key, count]) => ({ annotators: key.split(",").map((k: string): string => annotators[Number(k)]), count }));
  return {
    words: sum(sequences.map(({ words }): number => words.length)),
    annotators: annotators.map((name: string, k: number) => ({
      name,
      marks: marks[k],
      loneCommas: sum(before[k].values()),
      before: typicalWords(before, k),
      after: typicalWords(after, k),
    })),
    commaOverlaps: listed(overlaps.COMMA),
    periodOverlaps: listed(overlaps.PERIOD),
    pauses: pauses.some(({ total }): boolean => total > 0) ? pauses : [],
  };
}
