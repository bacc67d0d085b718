import {
  bandOf,
  createSignWeigher,
  HABITS_VERSION,
  type Habit,
  type Habits,
  MARK_SIGNS,
  PAUSE_BANDS,
} from "@medpunct/mend/fitting";
import { createTagStream, joinRows, MARKS, type Tagger } from "@medpunct/tagger";
import { readTextFile, readTexts } from "../corpus/documents.js";
import { parseMark, parsePause } from "../corpus/tables.js";
import { createRandom } from "../random.js";
import { blend, countHabit, findHabits, simulateSigns } from "./habits.js";
import { readHearings } from "./heard.js";
import { type Observation, observe, stretchesOf } from "./observations.js";
import type { TidyRecipe } from "./recipe.js";

const REPORTS = 60;
/** The shares of input that are typed, heard by a recogniser better than those measured (from a fluent speaker, and a halting one), heard as measured, and bare. */
const SHARES = { typed: 0.15, careful: 0.3, halting: 0.2, heard: 0.25, bare: 0.1 } as const;
/** How much of the measured recognisers' ways a typist has, and a better recogniser. */
const SLIPS = { typed: 0.02, careful: 0.35 } as const;
/** How much each measured habit is drawn toward all of them, since each has few examples. */
const SHRINKAGE = 0.08;
/** How often a halting speaker's pause gives a stop where a typist has no mark, or a comma. */
const HALTS: Readonly<Record<string, number>> = { NONE: 0.05, COMMA: 0.3 };
const CHANGE = 0.01;
const TAGGER_WEIGHTS = [0.6, 0.7, 0.8, 0.9, 1];
/** A real recogniser's marks follow the pauses and simulated ones do not, so more than this would count a pause twice. */
const PAUSE_WEIGHTS = [0, 0.2, 0.4, 0.6];

/** The words of tables of talk that have a `pause`, with no other sign. */
async function readPauses(paths: readonly string[]): Promise<Observation[]> {
  const tables = await Promise.all(paths.map((path: string) => readTextFile(path)));
  return tables.flatMap((table: string): Observation[] => {
    const [header, ...rows] = table.split("\n").map((line: string) => line.split("\t"));
    return rows.flatMap((cells: string[], i: number): Observation[] => {
      const [word, pause, mark] = ["word", "pause", "mark"].map((name: string) => cells[header.indexOf(name)]);
      const signs = { mark: 0, case: 0, pause: parsePause(pause, i + 2) };
      return word ? [{ token: { text: word }, signs, mark: MARKS.indexOf(parseMark(mark, i + 2)) }] : [];
    });
  });
}

/** For each mark, how often a pause of each length follows. Talk has few colons, so they count as stops. */
function countPauses(words: readonly Observation[]): number[][] {
  const counts = MARKS.map(() => PAUSE_BANDS.map((): number => 1));
  for (const { mark = 0, signs } of words) if (signs.pause !== undefined) counts[mark][bandOf(signs.pause)]++;
  counts[MARKS.indexOf("COLON")] = counts[MARKS.indexOf("PERIOD")];
  return counts.map((row) => row.map((count) => count / row.reduce((sum, one): number => sum + one, 0)));
}

async function tag(words: readonly Observation[], tagger: Tagger): Promise<Float32Array> {
  const stream = createTagStream(tagger, {});
  const blocks = [...(await stream.push(words.map(({ token }) => token))), ...(await stream.flush())];
  return joinRows(blocks.map(({ probabilities, count }) => probabilities.marks.subarray(0, count * MARKS.length)));
}

/** The one of `trials` that gives the typists' marks the most probability. */
async function chooseBest(trials: readonly Habits[], texts: readonly Observation[][], tagger: Tagger): Promise<Habits> {
  const losses = trials.map((): number => 0);
  for (const words of texts) {
    const [marks, signs] = [await tag(words, tagger), words.map((word) => word.signs)];
    for (const [k, trial] of trials.entries()) {
      const weighed = createSignWeigher(trial)(signs, { marks }, words.length).marks;
      for (const [row, { mark }] of words.entries())
        if (mark !== undefined) losses[k] -= Math.log(weighed[row * MARKS.length + mark] + 1e-6);
    }
  }
  return trials[losses.indexOf(Math.min(...losses))];
}

/** A recogniser that errs less than those measured. Like them, it writes no colons. */
function carefulOf(typed: Habit, heard: readonly Habit[]): Habit {
  const stopsKept = ({ marks }: Habit): number => marks[MARKS.indexOf("PERIOD")][MARK_SIGNS.indexOf("stop")];
  const best = heard.reduce((one: Habit, other: Habit): Habit => (stopsKept(other) > stopsKept(one) ? other : one));
  const { marks, cases, share } = blend(typed, best, SLIPS.careful, SHARES.careful);
  const colon = MARKS.indexOf("COLON");
  return { share, marks: marks.with(colon, best.marks[colon]), cases: [...cases.slice(0, 2), ...best.cases.slice(2)] };
}

/** The same with a speaker who stops to think, as a synthetic voice never does: a pause becomes a stop. */
function haltingOf({ marks, cases }: Habit): Habit {
  const stop = MARK_SIGNS.indexOf("stop");
  const halted = marks.map((row: number[], tag: number): number[] => {
    const part = HALTS[MARKS[tag]] ?? 0;
    return row.map((value: number, sign: number): number => (1 - part) * value + (sign === stop ? part : 0));
  });
  return { share: SHARES.halting, marks: halted, cases };
}

const rounded = <T>(value: T): T =>
  JSON.parse(JSON.stringify(value, (_, one) => (typeof one === "number" ? Number(one.toPrecision(3)) : one)));

/** Learns the habits of punctuation from real recogniser output, and how far to trust `tagger` beside them. */
export async function fitHabits(recipe: TidyRecipe, tagger: Tagger): Promise<Habits> {
  const random = createRandom(recipe.seed);
  const observeAll = async (pairs: readonly (readonly [string, string])[]): Promise<Observation[][]> => {
    const texts: Observation[][] = [];
    for (const [input, written] of pairs) texts.push(await observe(input, written, tagger));
    return texts;
  };
  const observeTyped = async (paths: readonly string[]): Promise<Observation[][]> => {
    const reports = await readTexts(paths);
    return observeAll(Array.from({ length: REPORTS }, () => random.pick(reports)).map((text) => [text, text]));
  };
  const hearings = await readHearings(recipe.heard.dictations, recipe.heard.recognisers);
  const heard = (await observeAll(hearings.map((one) => [one.heard, one.written]))).flatMap(stretchesOf);
  const bare = (await observeAll([...new Map(hearings.map((one) => [one.spoken, one.written]))])).flatMap(stretchesOf);

  const [all, typed] = [countHabit(heard), countHabit(await observeTyped(recipe.typed))];
  const measured = findHabits(heard, recipe.habits).map((one) => blend(one, all, SHRINKAGE, one.share * SHARES.heard));
  const careful = carefulOf(typed, measured);
  const habits = [
    blend(typed, all, SLIPS.typed, SHARES.typed),
    careful,
    haltingOf(careful),
    ...measured.map((one: Habit): Habit => ({ ...one, trust: recipe.trust })),
    ...findHabits(bare, 2).map((one: Habit): Habit => ({ ...one, share: one.share * SHARES.bare })),
  ];
  const talk = await readPauses(recipe.pauses);
  const pauses = countPauses(talk);
  const model: Habits = { version: HABITS_VERSION, habits, change: CHANGE, pauses, taggerWeight: 1, pauseWeight: 0 };

  // The tagger has seen the reports that were read aloud, so its weight is chosen on others, with simulated signs.
  const unseen = await observeTyped(recipe.dev);
  const simulated = unseen.map((words) => stretchesOf(words).flatMap((one) => simulateSigns(one, measured, random)));
  const tempered = await chooseBest(
    TAGGER_WEIGHTS.map((taggerWeight) => ({ ...model, taggerWeight })),
    simulated,
    tagger,
  );
  // A synthetic voice pauses where it is told to, so the weight of a pause is chosen on real talk.
  const stretches = stretchesOf(talk);
  const real = Array.from({ length: REPORTS }, () => simulateSigns(random.pick(stretches), measured, random));
  return rounded(
    await chooseBest(
      PAUSE_WEIGHTS.map((pauseWeight) => ({ ...tempered, pauseWeight })),
      real,
      tagger,
    ),
  );
}
