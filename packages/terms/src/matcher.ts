import { memoize } from "@medpunct/tagger";
import { ALONE, inSteps, type SoundCosts, spellingDistance, tabulate } from "./distance.js";
import { createNeighbours } from "./neighbours.js";
import { createShortlist, type Found } from "./shortlist.js";
import { runTogether, skeletonOf, soundOf } from "./sound.js";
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

const MOST_MATCHES = 8;
const MOST_BY_COMPANY = 3;
/** How much a word's frequency counts against its sound in choosing those. */
const PRIOR_WEIGHT = 0.45;
/** A pair must sound this much more alike than a word, since there are so many. */
const PAIR_HANDICAP = 1;
const PAIRS_LOOSE_FROM = 6;
const KINDS_BY_WEIGHT: readonly Kind[] = ["drug", "clinical", "plain"];

export const costLimit = (sound: string, search: Search): number =>
  search === "wide" ? 5 + 0.9 * sound.length : 1.5 + 0.75 * sound.length;

/** A bit for each family of consonants in a skeleton. */
const familiesOf = (skeleton: readonly number[]): number => skeleton.reduce((bits, family) => bits | (1 << family), 0);

/** Whether at most two families are in one of them and not in the other. */
function areAlike(families: number, others: number): boolean {
  const withoutLowest = (bits: number): number => bits & (bits - 1);
  return withoutLowest(withoutLowest(families ^ others)) === 0;
}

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
  return { index, firsts };
}

export function createMatcher(vocabulary: Vocabulary, soundCosts: SoundCosts): Matcher {
  const { keys, kindOf, logProbability, pairAffinity, tables } = vocabulary;
  const costs = inSteps(soundCosts);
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

  const families = Int32Array.from(skeletons, familiesOf);
  const table = tabulate(sounds);
  const soundOfOther = memoize(soundOf);
  const soundOfWord = (key: string): string => {
    const id = vocabulary.idOf(key);
    return keys[id] === key ? sounds[id] : soundOfOther(key);
  };
  const soundOfWords = (heard: string): string => heard.split(" ").map(soundOfWord).reduce(runTogether);

  function toMatches(found: readonly Found[], heard: string): Match[] {
    const letters = found.length > 0 ? lettersOf(heard) : "";
    return found.map(({ ids, cost }): Match => {
      const text = ids.map((id: number): string => tables.forms[id]).join(" ");
      const kind = KINDS_BY_WEIGHT.find((one: Kind): boolean => ids.some((id: number) => kindOf(id) === one));
      return { text, ids, kind, cost, distance: spellingDistance(letters, lettersOf(text.toLowerCase())) };
    });
  }

  function byCompany(heard: string, before: number, after: number): Match[] {
    const sound = soundOfWords(heard);
    const [shortlist, own] = [
      createShortlist(sound, table, costs, costLimit(sound, "wide")),
      familiesOf(skeletonOf(sound)),
    ];
    const compare = (id: number): void => {
      if (!areAlike(own, families[id]) || !shortlist.fits(id, ALONE) || compared[id] === searches) return;
      shortlist.offer(0, id, ALONE);
      compared[id] = searches;
    };
    searches++;
    neighbours.after(before).forEach(compare);
    neighbours.before(after).forEach(compare);
    return toMatches(shortlist.best(MOST_BY_COMPANY), heard);
  }

  function bySound(heard: string, search: Search): Match[] {
    const sound = soundOfWords(heard);
    const [skeleton, shortlist] = [skeletonOf(sound), createShortlist(sound, table, costs, costLimit(sound, search))];
    const compareWord = (id: number): void => {
      if (!shortlist.fits(id, ALONE) || compared[id] === searches) return;
      shortlist.offer(-PRIOR_WEIGHT * logProbability(id), id, ALONE);
      compared[id] = searches;
    };
    const comparePair = (pair: number): void => {
      const [first, second] = [pairs.firsts[pair], Math.floor(tables.pairs[pair] / PAIR_LEVELS)];
      if (!shortlist.fits(first, second)) return;
      const prior = logProbability(first) + logProbability(second) + pairAffinity(pair);
      shortlist.offer(PAIR_HANDICAP - PRIOR_WEIGHT * prior, first, second);
    };

    searches++;
    close.visit(hashOf(skeleton), compareWord);
    const hashes = search === "close" ? [] : looseHashes(skeleton);
    for (const hash of hashes) terms.visit(hash, compareWord);
    if (search === "wide") {
      for (const hash of hashes) plain.visit(hash, compareWord);
      for (const hash of looseHashes(skeleton, PAIRS_LOOSE_FROM)) pairs.index.visit(hash, comparePair);
    }
    return toMatches(shortlist.best(MOST_MATCHES), heard);
  }

  return { bySound, byCompany };
}
