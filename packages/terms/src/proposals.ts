import { DICTATING, holdsCommand, isMisspeltComma, splitCommand } from "./commands.js";
import { isAfterPrescribing, isBeforeDose } from "./cues.js";
import type { Span } from "./features.js";
import { isOddCompound, matchesOfPart, rehyphenated } from "./hyphens.js";
import type { Match, Search } from "./matcher.js";
import type { Slot } from "./slots.js";
import type { Sources } from "./sources.js";
import { lettersOf } from "./spelling.js";
import { UNLISTED } from "./vocabulary.js";

/** One way to read a span. */
export interface Proposal {
  span: Span;
  match: Match;
  /** The user's terms say that it is so, or it only parts a command from a word or mends a hyphen. */
  isCertain: boolean;
}

/** A word rarer than this may be the recogniser's try at a term. */
const UNCOMMON = -12.5;
/** Words commoner than this are seldom a term in disguise, though they may be a command. */
const EVERYDAY = -8;
/** Words with more affinity than this belong together as they are. */
const AT_HOME = 1;
/** Real words with fewer letters than this, together, sound like too much else. */
const FEWEST_LETTERS = 4;
const FEWEST_LETTERS_JOINED = 6;
/** With more non-words than this about, a real word may be far from what was said. */
const NOISY = 0.012;
/** Only a short pause can lie inside a term, and a recogniser writes that as one of these. */
const INNER_TRAIL = /^[.,]?$/;

const isUnknown = ({ spelling }: Slot): boolean => spelling.standing === "unknown";
const isUncommon = ({ spelling }: Slot): boolean => spelling.logProbability < UNCOMMON;

/** How far to search for these words, if at all. Most are common words in good company, and cost nothing. */
function searchFor({ slots, after, beforeDose }: Pick<Span, "slots" | "after" | "beforeDose">): Search | undefined {
  if (slots.length > 3 && !beforeDose && !slots.some(isUncommon)) return undefined;
  if (slots.some(isUnknown))
    return slots.length === 1 || (slots.length === 2 && slots.every(isUncommon)) ? "wide" : "terms";
  const [first, ...rest] = slots;
  if (rest.length === 0) {
    const { key, standing } = first.spelling;
    if (standing === "drug" || key.length < FEWEST_LETTERS || /['-]/.test(key)) return undefined;
    if (standing === "rare") return "wide";
    const isAtHome = first.affinity > AT_HOME || (after?.affinity ?? 0) > AT_HOME;
    return isAtHome ? undefined : isUncommon(first) ? "terms" : "close";
  }
  if (beforeDose) return "terms";
  if (rest.every(({ affinity }): boolean => affinity > 0)) return undefined;
  if (slots.some(isUncommon)) return slots.length === 2 ? "terms" : "close";
  const isEveryday = slots.every(({ spelling }): boolean => spelling.logProbability > EVERYDAY);
  return slots.length > 2 || (isEveryday && first.dictating < DICTATING) ? undefined : "close";
}

function isReading(slots: readonly Slot[], { text, ids, kind, distance, isOwn }: Match): boolean {
  const [first, last] = [slots[0].spelling, slots[slots.length - 1].spelling];
  const keepsAnEnd = ids[0] === first.first || ids[ids.length - 1] === last.last;
  if (keepsAnEnd && !isOwn && !first.key.includes("-")) return false;
  if (slots.some(({ spelling }) => spelling.standing === "drug")) return distance === 0 && kind === "drug";
  if (slots.length === 1 || slots.some(isUnknown) || holdsCommand(text)) return true;
  return (kind !== "plain" || slots.some(isUncommon)) && text.length >= FEWEST_LETTERS_JOINED;
}

function matchesOf(sources: Sources, span: Omit<Span, "letters" | "afterPrescribing">): Match[] {
  const { slots, heard, before, after, sort } = span;
  const isOdd = sort === "real" && slots.length === 1 && isOddCompound(sources.vocabulary, slots[0]);
  const search = isOdd ? "terms" : searchFor(span);
  if (!search) return [];
  let matches = sources.searches[search](heard);
  if (
    sort === "unknown"
      ? slots.length === 1
      : slots.length === 1 && slots[0].noise > NOISY && Math.min(slots[0].affinity, after?.affinity ?? 0) < 0
  ) {
    const inCompany = sources.byCompany(heard, before?.spelling.last ?? UNLISTED, after?.spelling.first ?? UNLISTED);
    matches = [...matches, ...inCompany.filter(({ text }) => !matches.some((match) => match.text === text))];
  }
  const readings = matches.filter((match: Match): boolean => isReading(slots, match));
  return slots.length === 1 && sort === "unknown" ? [...readings, ...matchesOfPart(sources, heard)] : readings;
}

/** A misspelt "comma", or a word that has a command run into it, parted: "plumber-comma", "Whitlockperiod", "fullstop". */
function unfused({ vocabulary }: Sources, { word, spelling, dictating }: Slot, before?: Slot): Match | undefined {
  if (dictating < DICTATING) return undefined;
  const isWhole = spelling.standing !== "unknown" && !spelling.key.includes("-") && spelling.key !== "fullstop";
  const isMisspelt = isMisspeltComma(before?.spelling.key, spelling.key);
  const text = isMisspelt ? "comma" : isWhole ? undefined : splitCommand(word.text);
  if (!text) return undefined;
  return { text, ids: text.split(" ").map(vocabulary.idOf), kind: "plain", cost: 0, distance: Number(isMisspelt) };
}

/** Every other reading of up to `longest` words that start at `from`. It looks at none from `limit` on. */
export function propose(
  sources: Sources,
  all: readonly Slot[],
  from: number,
  limit: number,
  longest: number,
): Proposal[] {
  const proposals: Proposal[] = [];
  let [heard, isOpen] = ["", true];
  for (let to = from + 1; to <= Math.min(limit, from + longest); to++) {
    const { word, spelling } = all[to - 1];
    if (to > from + 1 && (word.boundary || word.lead || !INNER_TRAIL.test(all[to - 2].word.trail))) break;
    heard = heard ? `${heard} ${spelling.key}` : spelling.key;
    isOpen &&= spelling.standing !== "fixed";
    const certain =
      sources.own.recall(heard) ??
      (to === from + 1
        ? (unfused(sources, all[from], all[from - 1]) ?? rehyphenated(sources.vocabulary, all[from]))
        : undefined);
    if (!certain && !isOpen) continue;
    const [slots, before, after] = [all.slice(from, to), all[from - 1], to < limit ? all[to] : undefined];
    const sort = slots.some(isUnknown) ? "unknown" : "real";
    const place = { slots, heard, before, after, sort, beforeDose: isBeforeDose(all, to, limit) } as const;
    const matches = certain ? [certain] : matchesOf(sources, place);
    if (matches.length === 0) continue;
    const span: Span = Object.assign(place, {
      letters: lettersOf(heard),
      afterPrescribing: isAfterPrescribing(all, from),
    });
    for (const match of matches) proposals.push({ span, match, isCertain: match === certain });
  }
  return proposals;
}
