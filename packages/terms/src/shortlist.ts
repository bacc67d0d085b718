import { costsOfHearing, LONGEST_SOUND, type SoundCosts } from "./distance.js";

export interface Found {
  ids: number[];
  cost: number;
  /** Its cost and its handicap. */
  rank: number;
}

/** Gathers the words whose sounds are nearest to one that was heard. */
export interface Shortlist {
  /** Whether a sound of this length is worth comparing. */
  fits(length: number): boolean;
  offer(sound: string, handicap: number, id: number, second?: number): void;
  best(most: number): Found[];
}

const MOST_LENGTH_GAP = 3;
/** No context makes up for being this far behind the best, so comparing stops there. */
const BEAM = 5.5;

export function createShortlist(heard: string, costs: SoundCosts, limit: number): Shortlist {
  const found: Found[] = [];
  let costOf: ReturnType<typeof costsOfHearing> | undefined;
  let worst = Infinity;
  const fits = (length: number): boolean =>
    heard.length <= LONGEST_SOUND && Math.abs(length - heard.length) <= MOST_LENGTH_GAP;
  return {
    fits,
    offer(sound, handicap, id, second) {
      if (!fits(sound.length) || handicap > worst) return;
      costOf ??= costsOfHearing(heard, costs);
      const cost = costOf(sound, Math.min(limit, worst - handicap));
      if (cost === Infinity) return;
      found.push({ ids: second === undefined ? [id] : [id, second], cost, rank: cost + handicap });
      // The word as it was heard costs nothing, and must not crowd out the others.
      worst = Math.min(worst, Math.max(cost, 2) + handicap + BEAM);
    },
    best: (most) =>
      found
        .filter(({ rank }): boolean => rank <= worst)
        .sort((a, b) => a.rank - b.rank)
        .slice(0, most),
  };
}
