import type { Language } from "@medpunct/language";
import { AS_SAID } from "./lexemes.js";
import { createRewriting } from "./rewriting.js";

export { readLabels } from "@medpunct/normalize";
export { HOUSE_STYLES } from "./house-styles.js";
export { isFiller } from "./lexemes.js";

export const ENGLISH: Language = {
  ...AS_SAID,
  lacks: [],
  createStages: (_, options, style) => createRewriting(options, style?.house),
};

export const loadLanguage = (): Language => ENGLISH;
