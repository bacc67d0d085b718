export { isDotted } from "./abbreviations.js";
export {
  createWordReader,
  DEFAULT_ORTHOGRAPHY,
  isQuantity,
  isTitle,
  isUnit,
  normalize,
  normalizeWord,
  readLabels,
  readWords,
} from "./default.js";
export { isFillerSound } from "./fillers.js";
export type { LabelledWord } from "./labels.js";
export { spokenForm } from "./normal-form.js";
export { createNormalizer, type NormalizedWord, type Normalizer } from "./normalizer.js";
export { numberValue, spellNumber } from "./number-words.js";
export type { Orthography } from "./orthography.js";
export { isAnyUnit, UNITS, type Unit, unitOfSymbol } from "./units.js";
export type { Break, Mark, Word, WordReader } from "./words.js";
