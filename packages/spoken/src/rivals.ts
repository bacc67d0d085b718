import { numbersOf } from "./grammars/values.js";
import { isGuess } from "./guesses.js";
import type { Lattice, Reading } from "./lattice.js";

/** A rival is plausible if it costs no more than this above the best reading. */
const MARGIN = 3.5;
/** The same beside a dose or a measured value, where it holds whatever the tagger believes. */
const CLINICAL_MARGIN = 4;

/** A stretch of the best path that a person should check, with the likeliest readings that mean something else. */
export interface Contest {
  chosen: readonly Reading[];
  /** None where the chosen readings are a guess, and the only other is the words as said. */
  rival?: readonly Reading[];
}

const total = (path: readonly Reading[], key: "cost" | "evidence"): number =>
  path.reduce((sum: number, reading: Reading): number => sum + reading[key], 0);

/** A list's number means something else than a value only where a name before it could claim one. */
function meaningOf(path: readonly Reading[]): string {
  return path
    .flatMap(({ value, setting }: Reading) =>
      value.type === "item" && !value.isNamed && setting.left.subject() ? [`item ${value.number}`] : numbersOf(value),
    )
    .join(" ");
}

const isNumber = ({ value }: Reading): boolean => numbersOf(value).length > 0;

function isClinical({ value, setting: { left, right, habits } }: Reading): boolean {
  if (value.type === "item") return habits.bareItems > 0;
  const subject = left.subject();
  const isOfValue =
    subject?.isDrug ||
    subject?.name !== undefined ||
    /^(?:dose|count|interval|frequency)$/.test(right.closer()?.kind ?? "");
  return numbersOf(value).length > 0 && isOfValue;
}

/** The two paths less the readings that they share on each side of `reading`. */
function whereTheyDiffer(best: readonly Reading[], other: readonly Reading[], reading: Reading): Required<Contest> {
  const nodes = new Set(best.map(({ from }: Reading): number => from));
  let [first, last] = [other.indexOf(reading), other.indexOf(reading)];
  while (!nodes.has(other[first].from)) first--;
  while (last + 1 < other.length && !nodes.has(other[last].to)) last++;
  const chosen = best.filter(({ from, to }: Reading): boolean => from >= other[first].from && to <= other[last].to);
  return { chosen, rival: other.slice(first, last + 1) };
}

/** How far a rival is from being plausible: below 0, it is. */
function distanceOf({ chosen, rival }: Required<Contest>): number {
  const margin = total(rival, "cost") - total(chosen, "cost");
  if (!chosen.some(isClinical) && !rival.some(isClinical)) return margin - MARGIN;
  return Math.min(margin, total(rival, "evidence") - total(chosen, "evidence")) - CLINICAL_MARGIN;
}

/** The one question of review: where does a plausible rival mean something else? The stretches do not overlap. */
export function contestsOf({ readings, best, through }: Lattice): Contest[] {
  const candidates: [number, Contest][] = [];
  for (const reading of readings) {
    if (best.includes(reading) || (numbersOf(reading.value).length === 0 && reading.setting.words[0] !== "point"))
      continue;
    const contest = whereTheyDiffer(best, through(reading), reading);
    if (meaningOf(contest.chosen) === meaningOf(contest.rival)) continue;
    const distance = distanceOf(contest);
    if (distance < 0) candidates.push([total(contest.rival, "cost") - total(contest.chosen, "cost"), contest]);
  }
  for (const [i, reading] of best.entries()) {
    if (isGuess(reading))
      candidates.push([Number.MAX_VALUE, { chosen: best.slice(i, reading.cut > 0 ? i + 2 : i + 1) }]);
  }
  const taken = new Set<Reading>();
  return candidates
    .sort(([a], [b]) => a - b)
    .flatMap(([, { chosen, rival }]): Contest[] => {
      const free = chosen.filter((reading: Reading): boolean => !taken.has(reading));
      for (const reading of free) taken.add(reading);
      // What an earlier contest has not listed is still in doubt, though its rival no longer fits.
      return free.length === chosen.length
        ? [{ chosen, rival }]
        : free.filter(isNumber).map((one) => ({ chosen: [one] }));
    });
}
