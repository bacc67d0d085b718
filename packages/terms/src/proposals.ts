import { holdsCommand } from "./commands.js";
import { isAfterPrescribing, isBeforeDose } from "./cues.js";
import type { Span } from "./features.js";
import type { Match, Search } from "./matcher.js";
import type { Slot } from "./slots.js";
import type { Sources } from "./sources.js";
import { lettersOf } from "./spelling.js";

/** One way to read a span. */
export interface Proposal {
  span: Span;
  match: Match;
  /** The user's terms say that it is so. */
  isRecalled?: boolean;
}

/** A word rarer than this may be the recogniser's try at a term. */
const UNCOMMON = -12.5;
/** Words with more affinity than this belong together as they are. */
const AT_HOME = 1;
/** Real words with fewer letters than this, together, sound like too much else. */
const FEWEST_LETTERS = 4;
const FEWEST_LETTERS_JOINED = 6;
/** Only a short pause can lie inside a term, and a recogniser writes that as one of these. */
const INNER_TRAIL = /^[.,]?$/;

const isUnknown = ({ spelling }: Slot): boolean => spelling.standing === "unknown";
const isUncommon = ({ spelling }: Slot): boolean => spelling.logProbability < UNCOMMON;

/** How far to search for these words, if at all. Most are common words in good company, and cost nothing. */
function searchFor(slots: readonly Slot[], after: Slot | undefined): Search | undefined {
  if (slots.some(isUnknown)) return slots.length <= 2 ? "wide" : "terms";
  const [first, ...rest] = slots;
  if (rest.length === 0) {
    if (first.spelling.key.includes("-") || first.spelling.key.length < FEWEST_LETTERS) return undefined;
    if (first.spelling.standing === "rare") return "wide";
    const isAtHome = first.affinity > AT_HOME || (after?.affinity ?? 0) > AT_HOME;
    return isAtHome ? undefined : isUncommon(first) ? "terms" : "close";
  }
  if (rest.every(({ affinity }): boolean => affinity > 0)) return undefined;
  if (slots.some(isUncommon)) return slots.length <= 3 ? "terms" : "close";
  return "close";
}

/** Makes a function that gives every other reading of the words that start at `from`. It looks at none from `limit` on. */
export function createProposer(
  { vocabulary, searches, own }: Sources,
  longest: number,
): (slots: readonly Slot[], from: number, limit: number) => Proposal[] {
  /** Readings of a word with hyphens in which only one part changes. A command in it comes loose. */
  function matchesOfPart(key: string): Match[] {
    const parts = key.split("-");
    const idsOf = (some: readonly string[]): number[] => some.map(vocabulary.idOf);
    const at = idsOf(parts).findLastIndex((id, i): boolean => id < 0 && !vocabulary.isRare(parts[i]));
    if (parts.length !== 2 || at < 0) return [];
    return searches.wide(parts[at]).flatMap((match: Match): Match[] => {
      const text = parts.with(at, match.text).join(holdsCommand(match.text) ? " " : "-");
      const ids = idsOf(parts).with(at, match.ids[0]);
      const isOfWords = match.ids.length === 1 && ids.every((id: number): boolean => id >= 0);
      return isOfWords ? [{ ...match, text, ids }] : [];
    });
  }

  function isReading(slots: readonly Slot[], { text, ids, kind, distance, isOwn }: Match): boolean {
    const [first, last] = [slots[0].spelling, slots[slots.length - 1].spelling];
    const keepsAnEnd = ids[0] === first.first || ids[ids.length - 1] === last.last;
    if (keepsAnEnd && !isOwn && !first.key.includes("-")) return false;
    if (slots.some(({ spelling }) => spelling.standing === "drug")) return distance === 0 && kind === "drug";
    if (slots.length === 1 || slots.some(isUnknown)) return true;
    return (kind !== "plain" || slots.some(isUncommon) || holdsCommand(text)) && text.length >= FEWEST_LETTERS_JOINED;
  }

  function matchesOf(slots: readonly Slot[], heard: string, after: Slot | undefined): Match[] {
    const isDrug = slots.length === 1 && slots[0].spelling.standing === "drug";
    const search = isDrug ? undefined : searchFor(slots, after);
    if (!search) return [];
    const whole = searches[search](heard).filter((match: Match): boolean => isReading(slots, match));
    return slots.length === 1 && isUnknown(slots[0]) ? [...whole, ...matchesOfPart(heard)] : whole;
  }

  return (all, from, limit) => {
    const proposals: Proposal[] = [];
    let [heard, isOpen] = ["", true];
    for (let to = from + 1; to <= Math.min(limit, from + longest); to++) {
      const { word, spelling } = all[to - 1];
      if (to > from + 1 && (word.boundary || word.lead || !INNER_TRAIL.test(all[to - 2].word.trail))) break;
      heard = heard ? `${heard} ${spelling.key}` : spelling.key;
      isOpen &&= spelling.standing !== "fixed";
      const recalled = own.recall(heard);
      if (!recalled && !isOpen) continue;
      const [slots, after] = [all.slice(from, to), to < limit ? all[to] : undefined];
      const matches = recalled ? [recalled] : matchesOf(slots, heard, after);
      if (matches.length === 0) continue;
      const span: Span = {
        ...{ slots, heard, after, before: all[from - 1], letters: lettersOf(heard) },
        sort: slots.some(isUnknown) ? "unknown" : "real",
        beforeDose: isBeforeDose(all, to, limit),
        afterPrescribing: isAfterPrescribing(all, from),
      };
      for (const match of matches) proposals.push({ span, match, isRecalled: match === recalled });
    }
    return proposals;
  };
}
