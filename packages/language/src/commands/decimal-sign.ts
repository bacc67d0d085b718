import type { Draft } from "../draft.js";
import { isNumber, type Lexeme, type Lexicon } from "../lexicon.js";

const YEAR = /^(?:19|20)\d\d$/;
/** "1,1" and "0.25" can take no second sign. The three digits of "12.500" may be thousands. */
const HAS_SIGN = /[.,]\d{1,2}$/;

/**
 * Whether the first of `words` is a decimal sign: "37 coma 5" may be one number, and must not become two.
 * That is doubtful where the second number may count the word after it: "Glasgow 15 punto 2 vías".
 */
export function readSign(
  { before, words }: { before: readonly Draft[]; words: readonly Draft[] },
  lexemeOf: Lexicon,
  opensCommand: (words: readonly Draft[]) => boolean,
): "sure" | "doubtful" | undefined {
  const lexemeAt = (word: Draft | undefined): Lexeme => lexemeOf(word?.text ?? "");
  const isSaid = (word: Draft): boolean => !lexemeAt(word).isFiller;
  if (!lexemeAt(words[0]).is.decimal) return undefined;
  const [whole, after] = [lexemeAt(before.findLast(isSaid)), words.slice(1).filter(isSaid)];
  if (!whole.isQuantity || HAS_SIGN.test(whole.spoken) || !isNumber(lexemeAt(after[0]))) return undefined;

  const end = after.findIndex((word: Draft): boolean => !isNumber(lexemeAt(word)));
  const { is, isUnit, isDoseUnit } = lexemeAt(after[end]);
  if (YEAR.test(whole.spoken) && !isDoseUnit) return undefined;
  if (end < 0 || after[end].boundary || after[end - 1].mark !== "NONE") return "sure";
  const hasUnit = isUnit || !lexemeAt(after[end - 1]).isQuantity;
  return hasUnit || is.binding || is.adverbial || opensCommand(after.slice(end)) ? "sure" : "doubtful";
}
