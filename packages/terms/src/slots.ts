import { isAnyUnit, isFillerSound, isTitle, type Word } from "@medpunct/normalize";
import { memoize } from "@medpunct/tagger";
import { signOfDictating } from "./commands.js";
import { stakeOf } from "./meaning.js";
import type { OwnTerms } from "./own-terms.js";
import { keyOf, tokenOf } from "./spelling.js";
import { UNLISTED, type Vocabulary } from "./vocabulary.js";

/** A word as it was heard. With `boundary`, nothing before it can belong to the same term. */
export type HeardWord = Pick<Word, "text" | "lead" | "trail" | "mark"> & { boundary?: boolean };

/** `fixed`: a number, side, negation, unit, abbreviation or filler, or a user's own term. */
export type Standing = "unknown" | "rare" | "listed" | "drug" | "fixed";

/** What a spelling is, wherever it stands. */
export interface Spelling {
  key: string;
  standing: Standing;
  /** The ids of its first and last parts, which differ where it has a hyphen. */
  first: number;
  last: number;
  logProbability: number;
  isCapital: boolean;
  /** It is a person's name, and no everyday word. */
  mayBeName: boolean;
  isBritish: boolean;
}

/** A word in its place, with what the text before it has shown. */
export interface Slot<W extends HeardWord = HeardWord> {
  word: W;
  spelling: Spelling;
  opensSentence: boolean;
  /** How well it follows the word before. */
  affinity: number;
  /** From 0 to 1: the speaker dictates marks. */
  dictating: number;
  /** The share of recent words that are no words. */
  noise: number;
  inBritish: boolean;
  /** The text has had a colon or a paragraph, so its spelling is likely a person's. */
  isTyped: boolean;
  /** Its place in the text, and where each word of the lexicon was first heard, which all slots share. */
  index: number;
  firstHeard: Map<number, number>;
}

const WORD = /^[a-z]+(?:['-][a-z]+)*$/;
const ABBREVIATION = /\p{Lu}.*\p{Lu}|^\p{Ll}+\p{Lu}/u;
/** What stands before a hyphen in a right word. */
const COMBINING_FORM = /^(?:[a-z]{1,4}|[a-z]+o)$/;
const WORST_FIRST: readonly Standing[] = ["fixed", "unknown", "drug", "rare", "listed"];

export function createSpeller(vocabulary: Vocabulary, own: OwnTerms): (text: string) => Spelling {
  const { idOf, kindOf, isRare, isName, logProbability, britishOf } = vocabulary;

  function standingOf(key: string): Standing {
    if (stakeOf(key) || isAnyUnit(key) || isFillerSound(key) || isTitle(key) || own.has(key)) return "fixed";
    const id = idOf(key);
    if (id !== UNLISTED) return kindOf(id) === "drug" ? "drug" : "listed";
    return isRare(key) || isName(key) ? "rare" : "unknown";
  }

  function standingOfParts(parts: readonly string[]): Standing {
    const standings = parts.map(standingOf);
    const last = standings.length - 1;
    const isForm = (i: number): boolean => i < last && standings[i] === "unknown" && COMBINING_FORM.test(parts[i]);
    const own = standings.map((standing: Standing, i: number): Standing => (isForm(i) ? "rare" : standing));
    return WORST_FIRST.find((standing: Standing): boolean => own.includes(standing)) as Standing;
  }

  return memoize((text: string): Spelling => {
    const key = keyOf(text);
    const parts = idOf(key) === UNLISTED && !own.has(key) ? key.split("-") : [key];
    const ids = parts.map((part: string): number => idOf(tokenOf(part)));
    const isFixed = !WORD.test(key) || text.split("-").some((part: string): boolean => ABBREVIATION.test(part));
    return {
      key,
      standing: isFixed ? (kindOf(idOf(key)) === "drug" ? "drug" : "fixed") : standingOfParts(parts),
      first: ids[0],
      last: ids[ids.length - 1],
      logProbability: Math.min(...ids.map(logProbability)),
      isCapital: /^\p{Lu}/u.test(text),
      mayBeName: (kindOf(ids[0]) ?? "proper") === "proper" && isName(parts[0]),
      isBritish: britishOf(ids[0]) === key,
    };
  });
}

/** What each word leaves of the evidence before it. */
const DICTATING_DECAY = 0.99;
const NOISE_DECAY = 0.985;
/** The share of non-words that a text is taken to have before any of it is seen. */
const FIRST_NOISE = 0.025;

/** Whether the text itself has had a non-word in the last twenty words or so, or several before that. */
export const isGarbled = ({ noise, index }: Slot): boolean => noise - FIRST_NOISE * NOISE_DECAY ** index > 0.011;

export function slotAfter<W extends HeardWord>(
  before: Slot<W> | undefined,
  word: W,
  spelling: Spelling,
  vocabulary: Vocabulary,
): Slot<W> {
  const sign = signOfDictating(before?.spelling.key ?? "", spelling.key);
  const wasNoise = before?.spelling.standing === "unknown";
  const [index, firstHeard] = before ? [before.index + 1, before.firstHeard] : [0, new Map<number, number>()];
  if (!firstHeard.has(spelling.first)) firstHeard.set(spelling.first, index);
  return {
    index,
    firstHeard,
    word,
    spelling,
    opensSentence: !before || word.boundary === true || before.word.mark === "PERIOD" || before.word.mark === "COLON",
    affinity: before ? vocabulary.affinity(before.spelling.last, spelling.first) : 0,
    dictating: Math.min(1, (before?.dictating ?? 0) * DICTATING_DECAY + sign),
    noise: before ? before.noise * NOISE_DECAY + Number(wasNoise) * (1 - NOISE_DECAY) : FIRST_NOISE,
    inBritish: spelling.isBritish || before?.inBritish === true,
    isTyped: word.mark === "COLON" || (before !== undefined && (before.isTyped || word.boundary === true)),
  };
}
