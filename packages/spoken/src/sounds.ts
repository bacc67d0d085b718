import { isFillerSound } from "@medpunct/normalize";
import { memoize } from "@medpunct/tagger";
import { isNumeral } from "./grammars/numerals.js";
import { closerOf } from "./scores/closer.js";
import { subjectOf } from "./scores/subject.js";
import { GRAMMATICAL } from "./tables/alternatives.js";
import { isDrug } from "./tables/drugs.js";
import { ER_AFTER, ER_BEFORE, MICROSCOPIC, MOVING, OF_RECEPTORS, OF_THE_EYE, TO_A_PLACE } from "./tables/homonyms.js";
import { type Doubt, REMOVAL, type Said, SLIGHT_REMOVAL } from "./types.js";

/** Yes and no, as they are grunted. */
const ANSWER = /^(?:uh (?:huh|uh|oh)|(?:mm+|um|uh) (?:hmm+|hm|hum)|mm+ mm+|nuh uh|huh uh)$/;
const OPENS_CLAUSE = /^(?:he|she|it|they|we|i|there|the|this|his|her|so|yes|well|okay|an?|and|but|sorry)$/;

const ENDS_A_PHRASE =
  /^(?:with|for|where|and|or|on|at|in|was|is|today|yesterday|last|after|because|by|if|twice|to|he|she|they|against|via|from|immediately|overnight|tonight|should|when|while|prior|had|got|became|received|underwent|developed|experienced|showed|revealed|)$/;

/** Whether a word sounds like a filler. */
export const isSound: (form: string) => boolean = memoize(
  (form: string): boolean => isFillerSound(form) || /^(?:er|errr+|ah+|eh|mm+)$/.test(form),
);

/** A sound is kept, perhaps as a term, or it is removed, perhaps with a doubt. */
export type Verdict = { isKept: true; term?: string; isBound?: boolean } | { isKept: false; doubt?: Doubt };
export const KEEP: Verdict = { isKept: true };

/** The forms before a word, nearest last, and after it, within its sentence. */
export interface Around {
  before: readonly string[];
  after: readonly string[];
  /** A mark parts it from the word before. */
  isApart: boolean;
}

/** "Nifedipine er", and any other name before "er" and a dose. */
function isExtendedRelease({ before, after, isApart }: Around): boolean {
  const previous = before.at(-1) ?? "";
  const isDosed =
    isNumeral(after[0]) &&
    closerOf(after.slice(after.findIndex((word: string): boolean => !isNumeral(word))))?.kind === "dose";
  const mayBeName = previous.length > 4 && !GRAMMATICAL.has(previous) && !/(?:ed|ing|en|es)$/.test(previous);
  return !isApart && (isDrug(previous) || (isDosed && mayBeName));
}

function isReceptor({ before, after }: Around): boolean {
  const [previous = "", next = ""] = [before.at(-1), after[0]];
  const isWithPr = / (?:pr|p r) /.test(` ${after.join(" ")} `);
  const isScored =
    isNumeral(next) &&
    after.some((word: string): boolean => /^per(?:cent)?$|%$/.test(word)) &&
    !GRAMMATICAL.has(previous);
  const isInPanel =
    !OPENS_CLAUSE.test(next) &&
    [...before.slice(-3), ...after].some((word) => /^(?:immuno\w+|receptors?|her2|ihc)$/.test(word));
  const standsAsNoun = /^(?:for|is|and|of|)$/.test(previous) && /^(?:and|or|is|was|but|in|)$/.test(next);
  return (
    isWithPr || isScored || isInPanel || (standsAsNoun && [...before, ...after].some((word) => OF_RECEPTORS.test(word)))
  );
}

function isDepartment({ before, after, isApart }: Around): boolean {
  const [previous = "", next = ""] = [before.at(-1), after[0]];
  const isAfterPlace = previous === "the" || TO_A_PLACE.has(previous);
  if (isApart || (!isAfterPlace && GRAMMATICAL.has(previous)) || /^(?:left|right|upper|lower)$/.test(next))
    return false;
  const isVisited =
    before.slice(-6).some((word) => MOVING.test(word)) && before.slice(-4).some((word) => TO_A_PLACE.has(word));
  // After "the" or "to", a filler would be followed by a noun.
  const lacksNoun = ENDS_A_PHRASE.test(next);
  return (isAfterPlace && lacksNoun) || (isVisited && (previous === "the" || !/^(?:the|an?|his|her)$/.test(next)));
}

/** "Er" is also a receptor, an extended-release tablet and a department. */
function judgeEr(around: Around): Verdict {
  const [previous = "", next = ""] = [around.before.at(-1), around.after[0]];
  const isBound = isExtendedRelease(around);
  if (isBound || ER_BEFORE.has(previous) || ER_AFTER.has(next) || isReceptor(around) || isDepartment(around))
    return { isKept: true, term: "ER", isBound };
  return {
    isKept: false,
    doubt: OPENS_CLAUSE.test(next) && !TO_A_PLACE.has(previous) && previous !== "the" ? SLIGHT_REMOVAL : REMOVAL,
  };
}

/** After a number, "um" may be micrometres. */
function judgeUm({ before, after, isApart }: Around): Verdict {
  const isOpen = !isApart && isNumeral(before.at(-1)) && !closerOf(after) && !isNumeral(after[0]);
  const name = before.slice(0, before.findLastIndex((word: string): boolean => !isNumeral(word) && word !== "and") + 1);
  const subject = subjectOf(name, []);
  const isOther =
    name.at(-1) === "number" || subject?.isDrug || (subject?.name && !/thickness|pachymetry|cct/.test(subject.name));
  if (!isOpen || isOther) return { isKept: false };
  const isMeasured = [...before, ...after].some((word: string): boolean => MICROSCOPIC.test(word));
  const isOfCount = /^(?:\w{3,}s|by|to|over|percent|plus)$/.test(after[0] ?? "") && after[0] !== "sections";
  return isMeasured && !isOfCount
    ? { isKept: true, term: "µm", isBound: true }
    : { isKept: false, doubt: isOfCount ? SLIGHT_REMOVAL : REMOVAL };
}

/** "Mm" is millimetres wherever a number is near, and myeloma or mucous membranes elsewhere. */
function judgeMm({ before, after }: Around): Verdict {
  const isUnit = before
    .slice(-2)
    .some((word: string): boolean => isNumeral(word) || /\d|^(?:few|several|per|half|in|of|a)$/.test(word));
  return isUnit || !OPENS_CLAUSE.test(after[0] ?? "") ? KEEP : { isKept: false, doubt: REMOVAL };
}

/** Whether a sound is a word here. */
export function judge({ form, word }: Said, around: Around): Verdict {
  const { before, after } = around;
  // In capitals it is an abbreviation, whatever it sounds like.
  if (word.text === word.text.toUpperCase() && (form.length === 2 || form === "erm" || form === "mmm")) return KEEP;
  if (ANSWER.test(`${form} ${after[0]}`) || ANSWER.test(`${before.at(-1)} ${form}`)) return KEEP;
  if (form === "er") return judgeEr(around);
  if (form === "um") return judgeUm(around);
  if (form.startsWith("mm")) return judgeMm(around);
  // "ERM" is an epiretinal membrane.
  if (form === "erm" && [...before, ...after].some((near: string): boolean => OF_THE_EYE.test(near)))
    return /^(?:an|no|mild|trace|with|and|dense|thin)$/.test(before.at(-1) ?? "") || after[0] === "peel"
      ? { isKept: true, term: "ERM" }
      : { isKept: false, doubt: REMOVAL };
  // "HM" is hand movements, an acuity.
  if (form === "hm")
    return before.some((near: string): boolean => OF_THE_EYE.test(near))
      ? { isKept: true, term: "HM" }
      : { isKept: false, doubt: SLIGHT_REMOVAL };
  return {
    isKept: false,
    doubt: form === "ah" || form === "eh" ? (before.at(-1) === "say" ? REMOVAL : SLIGHT_REMOVAL) : undefined,
  };
}
