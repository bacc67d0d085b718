import { isNumeral } from "./grammars/numerals.js";
import { ALTERNATIVES, GRAMMATICAL, NEGATIONS } from "./tables/alternatives.js";
import {
  ALWAYS_JOINED,
  BEFORE_A_VERB,
  JOINED_BEFORE,
  JOINED_BEFORE_NOUN,
  JOINS_NUMBER,
  JOINS_QUALIFIER,
} from "./tables/compounds.js";
import { UNIT_NAMES } from "./tables/units.js";
import type { Said } from "./types.js";

/** One hyphen of a compound: the one before `words[at]`. */
interface Joint {
  words: readonly string[];
  at: number;
  needsNoun: boolean;
  /** The only nouns that will do. */
  nouns?: ReadonlySet<string>;
}

/** Words that no modifier could stand before: "ago", "daily", "comma". A past tense is one too. */
const NO_NOUN =
  /^(?:\w+ly|\w{3,}ed|ago|later|prior|per|each|every|now|today|so|when|while|because|until|since|into|through|during|about|up|off|out|within|normal|abnormal|negative|positive|period|comma|colon|semicolon|full|new|next|number|sorry|scratch|correction)$/;
/** What follows one of these is said of the subject, and so may end its sentence: "the dose was low sodium normal". */
const COPULA = /^(?:is|was|are|were|be|been|remains?|remained)$/;
/** Measures that need no article before their number. After any other, the next word may open a sentence. */
const ALWAYS_MODIFIES = /^(?:french|gauge|layer|vessel|chamber)$/;

/** By the word after the hyphen. */
const JOINTS = new Map<string, Joint[]>();
for (const compound of [...ALWAYS_JOINED, ...JOINED_BEFORE_NOUN, ...JOINED_BEFORE.keys()]) {
  const [words, needsNoun] = [compound.split("-"), !ALWAYS_JOINED.includes(compound)];
  for (let at = 1; at < words.length; at++)
    JOINTS.set(words[at], [
      ...(JOINTS.get(words[at]) ?? []),
      { words, at, needsNoun, nouns: JOINED_BEFORE.get(compound) },
    ]);
}

/** The only words that a rule is about. Most are not, and cost one look-up. */
const RULED = new Set([...JOINTS.keys(), ...JOINS_NUMBER, ...JOINS_QUALIFIER, "old", "up", "left", "right"]);

const isContent = (form: string): boolean =>
  form !== "" && !GRAMMATICAL.has(form) && !NEGATIONS.has(form) && !NO_NOUN.test(form);

/**
 * Whether spelling calls for a hyphen before word `at`, or forbids one. Where it does neither, the tagger decides. No
 * word from `limit` on is looked at.
 */
export function hyphenByRule(said: readonly Said[], at: number, limit: number): boolean | undefined {
  if (!RULED.has(said[at].form)) return undefined;
  const formAt = (i: number): string => (i >= 0 && i < limit ? said[i].form : "");
  const touching = (i: number): string => (said[i]?.gap ? "" : formAt(i));
  const isNounAt = (i: number): boolean => isContent(touching(i)) && !isNumeral(touching(i));
  const [previous, own] = [formAt(at - 1), formAt(at)];

  function fits({ words, at: place, needsNoun, nouns }: Joint): boolean {
    const from = at - place;
    if (!words.every((word: string, k: number): boolean => word === (k > 0 ? touching : formAt)(from + k)))
      return false;
    if (nouns) return nouns.has(touching(from + words.length));
    return !needsNoun || (isNounAt(from + words.length) && !COPULA.test(formAt(from - 1)));
  }

  function measuresNoun(): boolean {
    let from = at - 1;
    while (from > at - 6 && (isNumeral(formAt(from - 1)) || formAt(from - 1) === "number")) from--;
    if (/^(?:an?|the|this|his|her)$/.test(formAt(from - 1))) return isNounAt(at + 1) && formAt(at + 1) !== "old";
    return ALWAYS_MODIFIES.test(own) && isNounAt(at + 1);
  }

  // "58-year-old".
  const span = own === "old" ? at - 1 : at;
  if (formAt(span + 1) === "old" && /^(?:year|month|week|day)$/.test(formAt(span)) && isNumeral(formAt(span - 1)))
    return true;
  if (own === "up" && previous === "follow" && BEFORE_A_VERB.has(formAt(at - 2))) return false;
  // A side is no end of a compound, but for "left-to-right", and a dose is no start of one: "1 g, negative cultures".
  if ((own === "left" || own === "right") && !/^(?:to|left|right)$/.test(previous)) return false;
  if (ALTERNATIVES.get(own) === "result" && UNIT_NAMES.has(previous) && isNumeral(formAt(at - 2))) return false;
  if (JOINTS.get(own)?.some(fits)) return true;
  if (JOINS_NUMBER.has(own) && isNumeral(previous) && measuresNoun()) return true;
  return (JOINS_QUALIFIER.has(own) && isContent(previous) && !COPULA.test(previous) && isNounAt(at + 1)) || undefined;
}
