import { ALONE, type CostOfHearing, costsOfHearing, LONGEST_SOUND, lengthOf, type SoundTable } from "./distance.js";

export interface Found {
  ids: number[];
  cost: number;
  /** Its cost and its handicap. */
  rank: number;
}

/** Gathers the words whose sounds are nearest to one that was heard. */
export interface Shortlist {
  /** Whether a word, or a pair, is of a length worth comparing. */
  fits(id: number, second: number): boolean;
  offer(handicap: number, id: number, second: number): void;
  best(most: number): Found[];
}

const MOST_LENGTH_GAP = 3;
/** No context makes up for being this far behind the best, so comparing stops there. */
const BEAM = 5.5;

export function createShortlist(heard: string, table: SoundTable, costs: Int32Array, limit: number): Shortlist {
  const found: Found[] = [];
  let costOf: CostOfHearing | undefined;
  let worst = Infinity;
  return {
    fits: (id, second) =>
      heard.length <= LONGEST_SOUND &&
      Math.abs(lengthOf(table, id) + lengthOf(table, second) - heard.length) <= MOST_LENGTH_GAP,
    offer(handicap, id, second) {
      if (handicap > worst) return;
      costOf ??= costsOfHearing(heard, table, costs);
      const cost = costOf(Math.min(limit, worst - handicap), id, second);
      if (cost === Infinity) return;
      found.push({ ids: second === ALONE ? [id] : [id, second], cost, rank: cost + handicap });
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
