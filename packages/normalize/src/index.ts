export { isDotted, isTitle } from "./abbreviations.js";
export { isFillerSound } from "./fillers.js";
export { type LabelledWord, readLabels } from "./labels.js";
export { type NormalizedWord, normalize, normalizeWord, spokenForm } from "./normal-form.js";
export { isQuantity, numberValue, spellNumber } from "./number-words.js";
export { isAnyUnit, isUnit, UNITS, type Unit, unitOfSymbol } from "./units.js";
export { type Break, createWordReader, type Mark, readWords, type Word, type WordReader } from "./words.js";
