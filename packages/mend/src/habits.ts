export const HABITS_VERSION: number = 1;

/** One way of punctuating: a typist's, a careful recogniser's, one that stops at every pause, one that gives no marks. */
export interface Habit {
  /** Its probability before any text is seen. */
  share: number;
  /** The power to which the probabilities of its marks are raised when a word's mark is weighed. Default 1. */
  trust?: number;
  /** For each of `MARKS` as the right one, the probability of each of `MARK_SIGNS`. */
  marks: number[][];
  /** For each of `CASES` as the right one, the probability of each of `CASE_SIGNS`. */
  cases: number[][];
}

/** How far to trust what comes with a recogniser's words. */
export interface Habits {
  version: number;
  habits: Habit[];
  /** The probability that the habit changes at a word. */
  change: number;
  /** For each of `MARKS`, the probability of a pause in each band that `PAUSE_BANDS` ends. */
  pauses: number[][];
  /** The powers to which the tagger's probabilities and a pause's are raised. */
  taggerWeight: number;
  pauseWeight: number;
}

/** In seconds. */
export const PAUSE_BANDS: readonly number[] = [0.05, 0.15, 0.3, 0.5, 0.8, 1.5, Infinity];

export const bandOf = (pause: number): number => PAUSE_BANDS.findIndex((end: number): boolean => pause < end);

export const loadHabits = async (): Promise<Habits> => (await import("../model/habits.json")).default as Habits;
