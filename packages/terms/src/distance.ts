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

const row = new Float64Array(LONGEST_SOUND + 1);

/** Makes a function that gives the cost of hearing a sound as `heard`, or infinity once it passes `limit`. */
export function costsOfHearing(heard: string, costs: SoundCosts): (said: string, limit: number) => number {
  const places = Array.from(heard, (_, j: number): number => placeOf(heard, j));
  const added = places.map((place: number): number => costs[GAP * WIDTH + place]);
  return (said: string, limit: number): number => {
    row[0] = 0;
    for (let j = 0; j < places.length; j++) row[j + 1] = row[j] + added[j];
    for (let i = 0; i < said.length; i++) {
      const from = placeOf(said, i) * WIDTH;
      const lost = costs[from + GAP];
      let diagonal = row[0];
      let left = diagonal + lost;
      let least = left;
      row[0] = left;
      for (let j = 0; j < places.length; j++) {
        const above = row[j + 1];
        let cost = diagonal + costs[from + places[j]];
        if (above + lost < cost) cost = above + lost;
        if (left + added[j] < cost) cost = left + added[j];
        if (cost < least) least = cost;
        diagonal = above;
        row[j + 1] = left = cost;
      }
      if (least > limit) return Infinity;
    }
    return row[places.length] > limit ? Infinity : row[places.length];
  };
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
