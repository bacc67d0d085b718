import { isDotted, type Normalizer, spokenForm } from "@medpunct/normalize";
import { memoize } from "@medpunct/tagger";
import type { Conventions, DotRule } from "./conventions.js";
import { fixedForm } from "./letter-case.js";
import type { CaseRule } from "./steps/case.js";
import { createClassifier, type Membership } from "./word-classes.js";
import { isOn } from "./word-list.js";

/** What the stages need to know of a written word, worked out once for each spelling. */
export interface Lexeme {
  /** The one copy of the spelling. Words that share it are quicker to look up again. */
  readonly written: string;
  readonly spoken: string;
  readonly lower: string;
  readonly is: Membership;
  /** The length of the elided word that it starts with, as in "l'examen". */
  readonly elided: number;
  readonly isFiller: boolean;
  readonly isQuantity: boolean;
  readonly isUnit: boolean;
  readonly isDoseUnit: boolean;
  readonly isTitle: boolean;
  /** It has inner dots, and so needs a last one. */
  readonly isDotted: boolean;
  /** Above 0, its family of answers. */
  readonly family: number;
  /** The only form that it may take, if any: elsewhere, and after a number. */
  readonly fixed: string | undefined;
  readonly fixedAfterNumber: string | undefined;
  readonly caseRule: CaseRule | undefined;
  readonly dotRule: DotRule | undefined;
}

export type Lexicon = (written: string) => Lexeme;

export const YES_OR_NO: number = 1;

export function createLexicon(conventions: Conventions, normalizer: Normalizer): Lexicon {
  const { orthography, words, answers = [], litre = "L", caseRuleOf, dotRuleOf } = conventions;
  const classify = createClassifier(words);
  const families = answers.map(isOn);
  return memoize((written: string): Lexeme => {
    const spoken = spokenForm(written);
    const is = classify(spoken);
    return {
      written,
      spoken,
      lower: written.toLowerCase(),
      is,
      elided: orthography.elisions.find((start: string): boolean => spoken.startsWith(start))?.length ?? 0,
      isFiller: is.filler,
      isQuantity: normalizer.isQuantity(spoken) || is.number,
      isUnit: normalizer.isUnit(spoken) || is.unit,
      isDoseUnit: normalizer.isUnit(spoken),
      isTitle: normalizer.isTitle(spoken),
      isDotted: isDotted(spoken),
      family: families.findIndex((has): boolean => has(spoken)) + 1,
      fixed: fixedForm(written, false, litre),
      fixedAfterNumber: fixedForm(written, true, litre),
      caseRule: caseRuleOf?.(spoken),
      dotRule: dotRuleOf?.(spoken),
    };
  });
}

/** A number and its unit, which no mark may part. */
export const isDose = (own: Lexeme, next: Lexeme): boolean => own.isQuantity && next.isUnit;

/** Digits count with a unit written on to them: "5mg". */
export const isNumber = ({ isQuantity, spoken }: Lexeme): boolean => isQuantity || /^\d/.test(spoken);
