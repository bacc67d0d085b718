import {
  ALONE,
  costsOfHearing,
  inSteps,
  LONGEST_SOUND,
  type SoundCosts,
  spellingDistance,
  tabulate,
} from "./distance.js";
import { costLimit, type Match } from "./matcher.js";
import { skeletonOf, soundOf } from "./sound.js";
import { createSoundIndex, looseHashes } from "./sound-index.js";
import { keyOf, lettersOf } from "./spelling.js";
import type { Vocabulary } from "./vocabulary.js";

/** A word, a name or a phrase that the user adds to the lexicon. */
export interface OwnTerm {
  write: string;
  /** Ways of saying it that another step rewrites. They are left as they are. */
  said?: readonly string[];
  /** What a recogniser is known to make of it. */
  misheard?: readonly string[];
}

export interface OwnTerms {
  /** Whether a key is one of them, or a word of one that the lexicon lacks. */
  has(key: string): boolean;
  /** The term that these keys are a known mishearing of. A real drug never is one. */
  recall(heard: string): Match | undefined;
  match(heard: string): Match[];
}

/** Words with letters alone, and long enough to have a sound of their own: no "HbA1c", and no "CT". */
const MATCHABLE = /^(?=.*\p{Ll})[\p{L}'’ -]{4,}$/u;
const LOOSE_FROM = 3;

const keysOf = (phrase: string): string[] => phrase.trim().split(/\s+/).map(keyOf);

export function createOwnTerms(terms: readonly OwnTerm[], vocabulary: Vocabulary, soundCosts: SoundCosts): OwnTerms {
  const phrases = terms.flatMap(({ write, said = [] }) => [write, ...said].map(keysOf));
  const words = new Set(phrases.flatMap((keys) => keys.filter((key) => keys.length === 1 || vocabulary.idOf(key) < 0)));
  const isDrug = (key: string): boolean => vocabulary.kindOf(vocabulary.idOf(key)) === "drug";
  const recalled = new Map(
    terms.flatMap(({ write, misheard = [] }) => misheard.map((phrase) => [keysOf(phrase).join(" "), write] as const)),
  );
  // Either half of "Anil Gowda" may be misheard alone.
  const parts = terms.flatMap(({ write }) => [
    write,
    ...write.split(" ").filter((word) => vocabulary.idOf(keyOf(word)) < 0),
  ]);
  const forms = [...new Set(parts)].filter((form: string): boolean => MATCHABLE.test(form));
  const sounds = forms.map((form: string): string => soundOf(keysOf(form).join(" ")));
  const hashes = sounds.map((sound: string): number[] => looseHashes(skeletonOf(sound), LOOSE_FROM));
  const [table, costs] = [tabulate(sounds), inSteps(soundCosts)];
  const index = createSoundIndex(hashes.flat().length);
  for (const [term, some] of hashes.entries()) for (const hash of some) index.add(hash, term);

  function toMatch(text: string, heard: string, cost: number): Match {
    const ids = keysOf(text).map(vocabulary.idOf);
    const kind = ids.some((id) => vocabulary.kindOf(id) === "drug") ? "drug" : vocabulary.kindOf(Math.min(...ids));
    return { text, ids, kind, cost, distance: spellingDistance(lettersOf(heard), lettersOf(keyOf(text))), isOwn: true };
  }

  return {
    has: (key) => words.has(key),
    recall(heard) {
      const text = recalled.size > 0 ? recalled.get(heard) : undefined;
      return text === undefined || heard.split(" ").some(isDrug) ? undefined : toMatch(text, heard, 0);
    },
    match(heard) {
      const sound = forms.length > 0 ? soundOf(heard) : "";
      if (!sound || sound.length > LONGEST_SOUND) return [];
      const near = new Set<number>();
      for (const hash of looseHashes(skeletonOf(sound), LOOSE_FROM)) index.visit(hash, (term) => near.add(term));
      const costOf = costsOfHearing(sound, table, costs);
      return [...near].flatMap((term: number): Match[] => {
        const cost = costOf(costLimit(sound, "wide"), term, ALONE);
        return cost < Infinity ? [toMatch(forms[term], heard, cost)] : [];
      });
    },
  };
}
