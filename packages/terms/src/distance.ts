import { SOUNDS } from "./sound.js";

/** The row and column of `SoundCosts` that stand for no sound. */
export const GAP: number = SOUNDS.length;
export const WIDTH: number = GAP + 1;

/** At `said * WIDTH + heard`: how much less likely it is that one sound is heard as the other than as itself, in nats. */
export type SoundCosts = ArrayLike<number>;

/** The longest sound that is compared. */
export const LONGEST_SOUND: number = 40;

const PLACES = Uint8Array.from({ length: 128 }, (_, code: number) => SOUNDS.indexOf(String.fromCharCode(code)));
export const placeOf = (sound: string, i: number): number => PLACES[sound.charCodeAt(i)];

/** Many sounds in one array, as places in `SOUNDS`: sound `i` runs from `starts[i]` to `starts[i + 1]`. */
export interface SoundTable {
  places: Uint8Array;
  starts: Int32Array;
}

export function tabulate(sounds: readonly string[]): SoundTable {
  const all = sounds.join("");
  const [places, starts] = [new Uint8Array(all.length), new Int32Array(sounds.length + 1)];
  for (let i = 0; i < all.length; i++) places[i] = placeOf(all, i);
  for (let i = 0; i < sounds.length; i++) starts[i + 1] = starts[i] + sounds[i].length;
  return { places, starts };
}

export const lengthOf = ({ starts }: SoundTable, id: number): number => (id < 0 ? 0 : starts[id + 1] - starts[id]);

/** The cost of hearing a sound, or two run together, as one that was heard. Infinity once it passes `limit`. */
export type CostOfHearing = (limit: number, id: number, second: number) => number;

/** In place of a second sound. */
export const ALONE: number = -1;

/** Costs are compared as whole numbers of this many to a nat. */
const STEPS = 1000;

export const inSteps = (costs: SoundCosts): Int32Array =>
  Int32Array.from(costs, (cost: number): number => Math.round(cost * STEPS));

/** The lesser of two whole numbers. It takes no branch, which the processor would guess wrong half of the time. */
const lesser = (a: number, b: number): number => (b + ((a - b) & ((a - b) >> 31))) | 0;

const row = new Int32Array(LONGEST_SOUND + 1);

export function costsOfHearing(sound: string, { places, starts }: SoundTable, costs: Int32Array): CostOfHearing {
  const [heard, added]: number[][] = [[], []];
  for (let j = 0; j < sound.length; j++) {
    heard.push(placeOf(sound, j));
    added.push(costs[GAP * WIDTH + heard[j]]);
  }
  return (inNats, id, second) => {
    const limit = Math.floor(inNats * STEPS) | 0;
    const size = heard.length;
    row[0] = 0;
    for (let j = 0; j < size; j++) row[j + 1] = row[j] + added[j];
    const end = starts[id + 1];
    if (!advance(places, starts[id], end, heard, added, costs, limit)) return Infinity;
    if (second !== ALONE) {
      const from = starts[second] + Number(places[starts[second]] === places[end - 1]);
      if (!advance(places, from, starts[second + 1], heard, added, costs, limit)) return Infinity;
    }
    return row[size] > limit ? Infinity : row[size] / STEPS;
  };
}

/** Takes `row` past the sounds that were said, and says whether any of it is still within the limit. */
function advance(
  said: Uint8Array,
  start: number,
  end: number,
  heard: readonly number[],
  added: readonly number[],
  costs: Int32Array,
  limit: number,
): boolean {
  for (let i = start; i < end; i++) {
    const from = said[i] * WIDTH;
    const lost = costs[from + GAP];
    let diagonal = row[0];
    let left = diagonal + lost;
    let least = left;
    row[0] = left;
    for (let j = 0; j < heard.length; j++) {
      const above = row[j + 1];
      left = lesser(lesser(diagonal + costs[from + heard[j]], above + lost), left + added[j]);
      least = lesser(least, left);
      diagonal = above;
      row[j + 1] = left;
    }
    if (least > limit) return false;
  }
  return true;
}

/** The fewest letters to add, drop or change to turn one spelling into the other. */
export function spellingDistance(a: string, b: string): number {
  const distances: number[] = [];
  for (let j = 0; j <= b.length; j++) distances.push(j);
  for (let i = 0; i < a.length; i++) {
    let diagonal = distances[0]++;
    for (let j = 0; j < b.length; j++) {
      const above = distances[j + 1];
      distances[j + 1] = Math.min(diagonal + Number(a[i] !== b[j]), above + 1, distances[j] + 1);
      diagonal = above;
    }
  }
  return distances[b.length];
}
