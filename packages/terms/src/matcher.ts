import { costsOfHearing, LONGEST_SOUND, type SoundCosts, spellingDistance } from "./distance.js";
import { createNeighbours } from "./neighbours.js";
import { skeletonOf, soundOf } from "./sound.js";
import { createSoundIndex, hashAfter, hashOf, looseHashes, type SoundIndex } from "./sound-index.js";
import { lettersOf } from "./spelling.js";
import { type Kind, PAIR_LEVELS } from "./stored.js";
import type { Vocabulary } from "./vocabulary.js";

/** One word, or a common pair, that sounds like what was heard. */
export interface Match {
  /** As it is written inside a sentence. */
  text: string;
  ids: readonly number[];
  /** The weightiest of its words' kinds. A user's own term that the lexicon lacks has none. */
  kind: Kind | undefined;
  /** How unlikely the mishearing is, in nats: 0 for the same sound. */
  cost: number;
  /** Letters to add, drop or change. */
  distance: number;
  isOwn?: boolean;
}

/** `close`: words with the same consonants. `terms`: clinical words, give or take one. `wide`: any word or pair. */
export type Search = "close" | "terms" | "wide";

/** Both take keys parted by spaces, and give the best matches first. */
export interface Matcher {
  bySound(heard: string, search: Search): Match[];
  /** Among the words that go with the one before or the one after, which may be further off in sound. */
  byCompany(heard: string, before: number, after: number): Match[];
}

const MOST_MATCHES = 10;
const MOST_BY_COMPANY = 4;
/** A word with more neighbours than this, such as "the", says too little to be worth the time. */
const MOST_NEIGHBOURS = 500;
/** How much a word's frequency counts against its sound in choosing those. */
const PRIOR_WEIGHT = 0.45;
/** Sounds that differ more than this in length are not compared. */
const MOST_LENGTH_GAP = 3;
const KINDS_BY_WEIGHT: readonly Kind[] = ["drug", "clinical", "plain"];

export const costLimit = (sound: string, search: Search): number =>
  search === "wide" ? 5 + 0.9 * sound.length : 1.5 + 0.75 * sound.length;

function indexWords(ids: readonly number[], skeletons: readonly number[][], isLoose: boolean): SoundIndex {
  const index = createSoundIndex(ids.reduce((sum, id) => sum + 1 + (isLoose ? skeletons[id].length : 0), 0));
  for (const id of ids)
    for (const hash of isLoose ? looseHashes(skeletons[id]) : [hashOf(skeletons[id])]) index.add(hash, id);
  return index;
}

/** Indexes the pairs of words that go together, and gives each pair's first word. */
function indexPairs(vocabulary: Vocabulary, isTarget: readonly boolean[], skeletons: readonly number[][]) {
  const { pairStarts, pairs } = vocabulary.tables;
  const index = createSoundIndex(pairs.length);
  const firsts = new Int32Array(pairs.length);
  for (let first = 0; first < isTarget.length; first++) {
    const hash = hashOf(skeletons[first]);
    for (let pair = pairStarts[first]; isTarget[first] && pair < pairStarts[first + 1]; pair++) {
      const second = Math.floor(pairs[pair] / PAIR_LEVELS);
      firsts[pair] = first;
      if (isTarget[second]) index.add(hashAfter(hash, skeletons[second]), pair);
    }
  }
  return { index, wordsOf: (pair: number) => [firsts[pair], Math.floor(pairs[pair] / PAIR_LEVELS)] };
}

export function createMatcher(vocabulary: Vocabulary, soundCosts: SoundCosts): Matcher {
  const { keys, kindOf, logProbability, affinity, tables } = vocabulary;
  const costs = Float64Array.from(soundCosts);
  const sounds = soundOf(keys.join("\n")).split("\n");
  const skeletons = sounds.map(skeletonOf);
  const isTarget = sounds.map((sound: string, id: number): boolean => sound !== "" && kindOf(id) !== "proper");
  const targets = [...keys.keys()].filter((id: number): boolean => isTarget[id]);
  const close = indexWords(targets, skeletons, false);
  const terms = indexWords(
    targets.filter((id) => kindOf(id) !== "plain"),
    skeletons,
    true,
  );
  const plain = indexWords(
    targets.filter((id) => kindOf(id) === "plain"),
    skeletons,
    true,
  );
  const pairs = indexPairs(vocabulary, isTarget, skeletons);
  const neighbours = createNeighbours(vocabulary, isTarget);
  /** The last search that compared each word. */
  const compared = new Int32Array(keys.length);
  let searches = 0;

  const priorOf = ([first, second]: readonly number[]): number =>
    logProbability(first) + (second === undefined ? 0 : logProbability(second) + affinity(first, second));

  function toMatch(ids: readonly number[], cost: number, letters: string): Match {
    const text = ids.map((id: number): string => tables.forms[id]).join(" ");
    const kind = KINDS_BY_WEIGHT.find((one: Kind): boolean => ids.some((id: number) => kindOf(id) === one));
    return { text, ids, kind, cost, distance: spellingDistance(letters, lettersOf(text.toLowerCase())) };
  }

  function byCompany(heard: string, before: number, after: number): Match[] {
    const sound = soundOf(heard);
    if (sound.length > LONGEST_SOUND) return [];
    const [costOf, limit] = [costsOfHearing(sound, costs), costLimit(sound, "wide")];
    const found = new Map<number, number>();
    for (const ids of [before < 0 ? [] : neighbours.after(before), after < 0 ? [] : neighbours.before(after)]) {
      for (const id of ids.length > MOST_NEIGHBOURS ? [] : ids) {
        const cost = Math.abs(sounds[id].length - sound.length) <= MOST_LENGTH_GAP ? costOf(sounds[id], limit) : Infinity;
        if (cost < Infinity) found.set(id, cost);
      }
    }
    const best = [...found].sort((a, b) => a[1] - b[1]).slice(0, MOST_BY_COMPANY);
    return best.map(([id, cost]): Match => toMatch([id], cost, lettersOf(heard)));
  }

  function bySound(heard: string, search: Search): Match[] {
    const sound = soundOf(heard);
    if (sound.length > LONGEST_SOUND) return [];
    const [skeleton, costOf, limit] = [skeletonOf(sound), costsOfHearing(sound, costs), costLimit(sound, search)];
    const found: { ids: number[]; cost: number; rank: number }[] = [];
    const isNear = (length: number): boolean => Math.abs(length - sound.length) <= MOST_LENGTH_GAP;
    const keep = (ids: number[], cost: number): void => {
      if (cost < Infinity) found.push({ ids, cost, rank: cost - PRIOR_WEIGHT * priorOf(ids) });
    };
    const compareWord = (id: number): void => {
      if (compared[id] !== searches && isNear(sounds[id].length)) keep([id], costOf(sounds[id], limit));
      compared[id] = searches;
    };
    const comparePair = (pair: number): void => {
      const ids = pairs.wordsOf(pair);
      const [first, second] = [sounds[ids[0]], sounds[ids[1]]];
      if (!isNear(first.length + second.length)) return;
      keep(ids, costOf(first + (first.at(-1) === second[0] ? second.slice(1) : second), 0.6 * limit));
    };

    searches++;
    close.visit(hashOf(skeleton), compareWord);
    if (search !== "close") for (const hash of looseHashes(skeleton)) terms.visit(hash, compareWord);
    if (search === "wide") {
      for (const hash of looseHashes(skeleton)) plain.visit(hash, compareWord);
      for (const hash of looseHashes(skeleton, 5)) pairs.index.visit(hash, comparePair);
    }
    const letters = lettersOf(heard);
    return found
      .sort((a, b) => a.rank - b.rank)
      .slice(0, MOST_MATCHES)
      .map(({ ids, cost }): Match => toMatch(ids, cost, letters));
  }

  return { bySound, byCompany };
}
