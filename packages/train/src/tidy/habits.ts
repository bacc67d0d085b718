import { CASE_SIGNS, type Habit, MARK_SIGNS } from "@medpunct/mend/fitting";
import { CASES, MARKS } from "@medpunct/tagger";
import type { Random } from "../random.js";
import type { Observation } from "./observations.js";

type Stretch = readonly Observation[];

const ROUNDS = 25;
/** What each sign counts for before any is seen. */
const SMOOTHING = 0.05;

const toShares = (counts: readonly number[]): number[] => {
  const total = counts.reduce((sum: number, count: number): number => sum + count, 0);
  return counts.map((count: number): number => count / total);
};

/** The habit that these stretches show, each counting for its weight. */
export function countHabit(stretches: readonly Stretch[], weights: readonly number[] = stretches.map(() => 1)): Habit {
  const marks = MARKS.map(() => MARK_SIGNS.map((): number => SMOOTHING));
  const cases = CASES.map(() => CASE_SIGNS.map((): number => SMOOTHING));
  for (const [k, stretch] of stretches.entries()) {
    for (const word of stretch) {
      if (word.mark !== undefined) marks[word.mark][word.signs.mark] += weights[k];
      if (word.case !== undefined) cases[word.case][word.signs.case] += weights[k];
    }
  }
  const share = weights.reduce((sum: number, weight: number): number => sum + weight, 0) / stretches.length;
  return { share, marks: marks.map(toShares), cases: cases.map(toShares) };
}

const logLikelihood = (stretch: Stretch, { share, marks }: Habit): number =>
  stretch.reduce(
    (sum, { mark, signs }) => sum + (mark === undefined ? 0 : Math.log(marks[mark][signs.mark])),
    Math.log(share),
  );

/** The share of a stretch's stops that the input has, as a stop or a command. It orders the first guess. */
function careOf(stretch: Stretch): number {
  const stops = stretch.filter(({ mark }): boolean => mark === MARKS.indexOf("PERIOD"));
  const countOf = (sign: (typeof MARK_SIGNS)[number]): number =>
    stops.filter(({ signs }) => MARK_SIGNS[signs.mark] === sign).length;
  return (countOf("stop") + 2 * countOf("dictated") + 0.3 * countOf("comma")) / (stops.length + 1);
}

/** Sorts stretches into so many habits, by expectation and maximisation. */
export function findHabits(stretches: readonly Stretch[], count: number): Habit[] {
  const sorted = stretches.toSorted((a, b) => careOf(a) - careOf(b));
  let shares = sorted.map((_, k) =>
    Array.from({ length: count }, (_, habit) => Number(Math.floor((k * count) / sorted.length) === habit)),
  );
  let habits: Habit[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    habits = shares[0].map(
      (_, habit: number): Habit =>
        countHabit(
          sorted,
          shares.map((row) => row[habit]),
        ),
    );
    shares = sorted.map((stretch: Stretch): number[] => {
      const scores = habits.map((habit: Habit): number => logLikelihood(stretch, habit));
      return toShares(scores.map((score: number): number => Math.exp(score - Math.max(...scores))));
    });
  }
  return habits;
}

/** A habit that follows `other` for a share of its words. */
export function blend(habit: Habit, other: Habit, part: number, share: number = habit.share): Habit {
  const mix = (rows: number[][], others: number[][]): number[][] =>
    rows.map((row, tag) => row.map((value, sign) => (1 - part) * value + part * others[tag][sign]));
  return { share, marks: mix(habit.marks, other.marks), cases: mix(habit.cases, other.cases) };
}

function draw(probabilities: readonly number[], random: Random): number {
  let left = random.next();
  const found = probabilities.findIndex((probability: number): boolean => {
    left -= probability;
    return left < 0;
  });
  return Math.max(0, found);
}

/** The simulator: typed words with the signs that a recogniser of one of these habits might give them. */
export function simulateSigns(stretch: Stretch, habits: readonly Habit[], random: Random): Observation[] {
  const { marks, cases } = habits[draw(toShares(habits.map(({ share }): number => share)), random)];
  return stretch.map((word: Observation): Observation => {
    const signs = {
      ...word.signs,
      mark: draw(marks[word.mark ?? 0], random),
      case: draw(cases[word.case ?? 0], random),
    };
    return { ...word, signs };
  });
}
