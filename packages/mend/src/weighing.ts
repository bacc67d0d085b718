import type { Draft, Notes } from "@medpunct/language";
import { CASES, MARKS, type Probabilities } from "@medpunct/tagger";
import { bandOf, type Habits } from "./habits.js";
import { FROM_LEXICON } from "./signs.js";

export type Signs = NonNullable<Notes["signs"]>;

/** A word in lower case with nothing after it, as most are. */
const PLAIN: Signs = { mark: 0, case: 0 };

/** How likely a word of each of `CASES` is to be in the lexicon in lower case. A heading may put any word in capitals. */
const IN_LEXICON = [1, 0.01, 0.7, 0.01];

export const signsOf = (draft: Draft): Signs => draft.notes?.signs ?? PLAIN;

/** The tagger's probabilities for each word's mark, tempered, and weighed with the pause after it. */
function marksBeforeSigns(model: Habits, signs: readonly Signs[], marks: Float32Array): Float32Array {
  const weighed = marks.slice(0, signs.length * MARKS.length);
  if (model.taggerWeight !== 1) for (let i = 0; i < weighed.length; i++) weighed[i] **= model.taggerWeight;
  for (const [row, { pause }] of signs.entries()) {
    const band = bandOf(pause ?? 0);
    // No pause says nothing: Whisper stretches a word's times over the silence beside it, and starts a phrase where the last ended.
    for (let tag = 0; band > 0 && tag < MARKS.length; tag++)
      weighed[row * MARKS.length + tag] *= model.pauses[tag][band] ** model.pauseWeight;
  }
  return weighed;
}

/** The tables of all habits as one array for each sign, by habit and then by tag. */
const bySign = (tables: readonly number[][][]): Float64Array[] =>
  tables[0][0].map((_, sign: number) => Float64Array.from(tables.flatMap((table) => table.map((row) => row[sign]))));

/** Multiplies row `row` by the probability of its sign under each tag, given these odds on the habits. */
function applySign(rows: Float32Array, row: number, table: Float64Array, odds: Float64Array): void {
  const width = table.length / odds.length;
  let total = 0;
  for (let tag = 0; tag < width; tag++) {
    let likelihood = 0;
    for (let habit = 0; habit < odds.length; habit++) likelihood += odds[habit] * table[habit * width + tag];
    rows[row * width + tag] *= likelihood;
    total += rows[row * width + tag];
  }
  for (let tag = 0; tag < width; tag++) rows[row * width + tag] /= total;
}

/** Takes the signs and the tagger's probabilities of the next words. Rows after the first `count` come again. */
export type SignWeigher = (signs: readonly Signs[], probabilities: Probabilities, count: number) => Probabilities;

/**
 * Weighs signs with a hidden Markov model whose state is the habit of punctuation. How well the signs round a word
 * agree with the tagger tells the habit, and the habit tells what the word's own signs are worth.
 */
export function createSignWeigher(model: Habits): SignWeigher {
  const { habits, change } = model;
  const size = habits.length;
  const shares = Float64Array.from(habits, ({ share }): number => share);
  const [markTables, caseTables] = [bySign(habits.map(({ marks }) => marks)), bySign(habits.map(({ cases }) => cases))];
  caseTables[FROM_LEXICON] = Float64Array.from(habits.flatMap(() => IN_LEXICON));
  const trusted = bySign(habits.map(({ marks, trust = 1 }) => marks.map((row) => row.map((value) => value ** trust))));
  let belief = shares.slice();

  /** The probability of each word's sign under each habit. */
  function fitsOf(signs: readonly Signs[], marks: Float32Array, tables: readonly Float64Array[]): Float64Array {
    const fits = new Float64Array(signs.length * size);
    for (let row = 0; row < signs.length; row++) {
      const table = tables[signs[row].mark];
      for (let habit = 0; habit < size; habit++)
        for (let tag = 0; tag < MARKS.length; tag++)
          fits[row * size + habit] += marks[row * MARKS.length + tag] * table[habit * MARKS.length + tag];
    }
    return fits;
  }

  /** Takes a word's sign into the belief, and lets the habit change. */
  function advance(odds: Float64Array, fits: Float64Array, row: number): void {
    let total = 0;
    for (let habit = 0; habit < size; habit++) total += odds[habit] * fits[row * size + habit];
    for (let habit = 0; habit < size; habit++)
      odds[habit] = ((1 - change) * odds[habit] * fits[row * size + habit]) / total + change * shares[habit];
  }

  return (signs, probabilities, count) => {
    const marks = marksBeforeSigns(model, signs, probabilities.marks);
    const cases = probabilities.case?.slice(0, signs.length * CASES.length);
    const [fits, trustedFits] = [fitsOf(signs, marks, markTables), fitsOf(signs, marks, trusted)];
    const fromBefore = new Float64Array(fits.length);
    const forward = belief.slice();
    for (let row = 0; row < signs.length; row++) {
      fromBefore.set(forward, row * size);
      advance(forward, fits, row);
      if (row === count - 1) belief = forward.slice();
    }
    const [backward, odds] = [shares.slice(), shares.slice()];
    for (let row = signs.length - 1; row >= 0; row--) {
      for (let habit = 0; habit < size; habit++)
        odds[habit] = (fromBefore[row * size + habit] * backward[habit]) / shares[habit];
      if (cases) applySign(cases, row, caseTables[signs[row].case], odds);
      // Trusting a habit less must not make the habit itself likelier.
      for (let habit = 0; habit < size; habit++)
        odds[habit] *= fits[row * size + habit] / trustedFits[row * size + habit];
      applySign(marks, row, trusted[signs[row].mark], odds);
      advance(backward, fits, row);
    }
    return { ...probabilities, marks, ...(cases && { case: cases }) };
  };
}
