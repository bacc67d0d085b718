import { isAnyUnit, isDotted, isFillerSound, isQuantity, isTitle, spokenForm } from "@medpunct/normalize";
import { memoize } from "@medpunct/tagger";
import { fixedForm } from "./letter-case.js";

const NEGATION = /^(?:no|not|non|nor|never|neither|without|cannot|deny|denies|denied|denying|negative|.+n't)$/;
/** Numbers that `isQuantity` leaves out: ½, 2x3, ≥5, nought. */
const OTHER_NUMBER = /^[≤≥]?[\d.x×]*[\d½¼¾]$|^(?:nought|billion)$/;

/** Words that may stand before or after what they speak of. Those of one family answer the same question. */
const TWO_SIDED = [
  "yes no nil none denied",
  "positive negative",
  "present absent",
  "stopped withheld held refused declined discontinued continued given started restarted omitted",
];
const FAMILIES = new Map(
  TWO_SIDED.flatMap((words: string, family: number) =>
    words.split(" ").map((word: string) => [word, family + 1] as const),
  ),
);

export const YES_OR_NO: number = 1;

const BINDING =
  /^(?:is|are|was|were|be|been|being|has|have|had|with|to|will|not|and|or|but|the|a|an|of|for|on|in|at|as|by|if|that|then|also|shows?|showed|reveals?|revealed|he|she|i|we|they|it|there|should|can|may|please|gram|after|until|when)$/;

/** A word after one of these belongs to the same clause, whichever way the mark falls. */
export const bindsClause = (spoken: string): boolean => BINDING.test(spoken);

/** What the stages need to know of a written word, worked out once for each spelling. */
export interface Lexeme {
  /** The one copy of the spelling. Words that share it are quicker to look up again. */
  written: string;
  spoken: string;
  lower: string;
  isFiller: boolean;
  isQuantity: boolean;
  isUnit: boolean;
  isNegation: boolean;
  /** It may take an abbreviation's dot. */
  isAbbreviation: boolean;
  /** Above 0, its family of two-sided words. */
  family: number;
  /** It orders a drug stopped, or not. */
  isOrder: boolean;
  /** It could be part of a checklist's item, being no verb, pronoun or answer. */
  mayNameItem: boolean;
  /** The only form that it may take, if any: elsewhere, and after a number. */
  fixed: string | undefined;
  fixedAfterNumber: string | undefined;
}

export const lexemeOf: (written: string) => Lexeme = memoize((written: string): Lexeme => {
  const spoken = spokenForm(written);
  return {
    written,
    spoken,
    lower: written.toLowerCase(),
    isFiller: isFillerSound(spoken),
    isQuantity: isQuantity(spoken) || OTHER_NUMBER.test(spoken),
    isUnit: isAnyUnit(spoken),
    isNegation: NEGATION.test(spoken),
    isAbbreviation: isDotted(spoken) || isTitle(spoken) || spoken === "etc",
    family: FAMILIES.get(spoken) ?? 0,
    mayNameItem: !bindsClause(spoken) && !FAMILIES.has(spoken) && !NEGATION.test(spoken),
    fixed: fixedForm(written, false),
    fixedAfterNumber: fixedForm(written, true),
    isOrder: /^(?:stop|hold|withhold|discontinue|cease|omit|continue|start|restart|resume)$/.test(spoken),
  };
});

/** Whether an English word is a filler such as "um", which taggers never see. */
export const isFiller = (word: string): boolean => lexemeOf(word).isFiller;

/** A number and its unit, which no mark may part. */
export const makeDose = (own: Lexeme, next: Lexeme): boolean => own.isQuantity && next.isUnit;

export const isDose = (word: { text: string }, next: { text: string }): boolean =>
  makeDose(lexemeOf(word.text), lexemeOf(next.text));

/** The number of a list's item, if the word could be one. */
export const listNumberOf = (text: string): number | undefined =>
  text.length <= 2 && /^\d+$/.test(text) ? Number(text) : undefined;

/** Whether a list whose last number was `last` goes on with this word. Any other number is more likely a value. */
export const goesOnList = (text: string, last: number): boolean => text === "1" || listNumberOf(text) === last + 1;

export const isDash = ({ text, trail }: { text: string; trail: string }): boolean => !text && /^[-–—•·*]$/.test(trail);
