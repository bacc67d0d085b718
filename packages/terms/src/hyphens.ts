import { holdsCommand } from "./commands.js";
import type { Match } from "./matcher.js";
import { isGarbled, type Slot } from "./slots.js";
import type { Sources } from "./sources.js";
import { isPrefix } from "./spelling.js";
import type { Vocabulary } from "./vocabulary.js";

/** Prefixes that are words too. "Re" is none of them, since "re-cover" is not "recover". */
const FREE_PREFIX = /^(?:post|mid|over|under)$/;
/** What makes a compound of almost any word: "well-padded", "pain-free", "steroid-induced". */
const OPENS_COMPOUND = /^(?:[a-z]{1,2}|well|ill|self|half|near|low|high|all|cross)$/;
const ENDS_COMPOUND =
  /^(?:[a-z]{1,2}|like|free|type|old|wise|fold|out|off|specific|positive|dependent|resistant|dominant|\w+(?:ed|ing|en))$/;
/** A closed form rarer than this may be one writer's habit. */
const USUAL = -15;

const isBound = (part: string): boolean => isPrefix(part) || FREE_PREFIX.test(part);

/** Whether a hyphen joins two words that reports never join: a recogniser writes one where a speaker runs on. */
function isStray(vocabulary: Vocabulary, parts: readonly string[]): boolean {
  const ids = parts.map(vocabulary.idOf);
  if (parts.length !== 2 || isBound(parts[0]) || OPENS_COMPOUND.test(parts[0]) || ENDS_COMPOUND.test(parts[1]))
    return false;
  const areWords = ids.every((id: number): boolean => /^(?:plain|clinical)$/.test(vocabulary.kindOf(id) ?? ""));
  return areWords && vocabulary.affinity(ids[0], ids[1]) <= 0;
}

/** Whether a word with a hyphen is two real ones that do not go together, and so may be a term: "beta-dying". */
export function isOddCompound(vocabulary: Vocabulary, slot: Slot): boolean {
  const { key, first, last } = slot.spelling;
  return key.includes("-") && first !== last && isGarbled(slot) && vocabulary.affinity(first, last) <= 0;
}

/** A recogniser's word as reports write it, where only its hyphen differs: "non-tender", "fever-persistent". */
export function rehyphenated(vocabulary: Vocabulary, slot: Slot): Match | undefined {
  const { key, standing } = slot.spelling;
  if (slot.isTyped || !key.includes("-") || vocabulary.idOf(key) >= 0 || /\p{Lu}/u.test(slot.word.text.slice(1)))
    return undefined;
  const parts = key.split("-");
  const closed = vocabulary.idOf(parts.join(""));
  const same = { kind: "plain", cost: 0, distance: 0 } as const;
  // "Intra-abdominal" and "anti-inflammatory" keep their vowels apart, and British typists keep most such hyphens.
  const mayClose = parts.length === 2 && isBound(parts[0]) && !/([aeiou])-\1/.test(key) && !slot.inBritish;
  if (mayClose && vocabulary.logProbability(closed) > USUAL && vocabulary.kindOf(closed) !== "drug")
    return { ...same, text: parts.join(""), ids: [closed] };
  return standing === "listed" && isGarbled(slot) && isStray(vocabulary, parts)
    ? { ...same, text: parts.join(" "), ids: parts.map(vocabulary.idOf) }
    : undefined;
}

/** Readings of a word with a hyphen in which only one part changes. A command in it comes loose. */
export function matchesOfPart({ vocabulary, searches }: Sources, key: string): Match[] {
  const parts = key.split("-");
  const ids = parts.map(vocabulary.idOf);
  const at = ids.findLastIndex((id: number): boolean => id < 0);
  if (parts.length !== 2 || at < 0 || ids[1 - at] < 0) return [];
  return searches
    .wide(parts[at])
    .filter((match: Match): boolean => match.ids.length === 1)
    .map((match: Match): Match => {
      const mended = parts.with(at, match.text);
      const isLoose = holdsCommand(match.text) || isStray(vocabulary, mended);
      return { ...match, text: mended.join(isLoose ? " " : "-"), ids: ids.with(at, match.ids[0]) };
    });
}
