import { isAfterPrescribing, isBeforeDose, standsAsName } from "./cues.js";
import { type Proposal, propose } from "./proposals.js";
import { type HeardWord, type Slot, slotAfter } from "./slots.js";
import type { Sources } from "./sources.js";

/** A word, with every other reading of a span that starts at it. */
export interface Place<W extends HeardWord = HeardWord> {
  slot: Slot<W>;
  /** It stands where a person's name does. */
  isName: boolean;
  /** It is no word, and stands where a drug does. */
  inPlaceOfDrug: boolean;
  proposals: Proposal[];
}

/** The words before a place that its cues look at. */
const LOOK_BACK = 3;

/** Makes a function from the next words to the places that have `longest` words after them. */
export function createPlaceReader<W extends HeardWord>(
  sources: Sources,
  longest: number,
): (words: readonly W[], atEnd: boolean) => Place<W>[] {
  let slots: Slot<W>[] = [];
  let next = 0;
  let followsName = false;

  return (words, atEnd) => {
    for (const word of words) slots.push(slotAfter(slots.at(-1), word, sources.spell(word.text), sources.vocabulary));
    const places: Place<W>[] = [];
    for (; next < slots.length - (atEnd ? 0 : longest); next++) {
      const limit = Math.min(slots.length, next + longest + 1);
      const isName = standsAsName(slots, next, limit, followsName);
      const inPlaceOfDrug =
        slots[next].spelling.standing === "unknown" &&
        (isBeforeDose(slots, next + 1, limit) || isAfterPrescribing(slots, next));
      places.push({
        slot: slots[next],
        isName,
        inPlaceOfDrug,
        proposals: propose(sources, slots, next, limit, longest),
      });
      followsName = isName;
    }
    const done = Math.max(0, next - LOOK_BACK);
    [slots, next] = [slots.slice(done), next - done];
    return places;
  };
}
