import { isDotted, isQuantity, isTitle, isUnit, spokenForm } from "@medpunct/normalize";
import { memoize } from "../memoize.js";

const FILLER = /^(?:u+m+|u+h+m*|erm|hm+)$/;
const NEGATION = /^(?:no|not|non|nor|never|neither|without|cannot|deny|denies|denied|denying|negative|.+n't)$/;

/** What the stages need to know of a written word, worked out once for each spelling. */
export interface Lexeme {
  spoken: string;
  lower: string;
  isFiller: boolean;
  isQuantity: boolean;
  isUnit: boolean;
  isNegation: boolean;
  /** It may take an abbreviation's dot. */
  isAbbreviation: boolean;
}

export const lexemeOf: (written: string) => Lexeme = memoize((written: string): Lexeme => {
  const spoken = spokenForm(written);
  const lower = written.toLowerCase();
  return {
    spoken,
    lower,
    isFiller: FILLER.test(spoken),
    isQuantity: isQuantity(spoken),
    isUnit: isUnit(spoken),
    isNegation: NEGATION.test(spoken),
    isAbbreviation: isDotted(spoken) || isTitle(spoken) || spoken === "etc",
  };
});

/** Whether an English word is a filler such as "um", which taggers never see. */
export const isFiller = (word: string): boolean => lexemeOf(word).isFiller;
