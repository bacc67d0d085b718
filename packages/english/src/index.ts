import type { Language } from "@medpunct/language";
import { AS_SAID } from "./lexemes.js";
import { createRewriting } from "./rewriting.js";
import { withTidying } from "./tidying.js";

export { readLabels } from "@medpunct/normalize";
export { HOUSE_STYLES } from "./house-styles.js";
export { isFiller } from "./lexemes.js";

export const ENGLISH: Language = {
  ...AS_SAID,
  lacks: [],
  createStages(tagger, options, style) {
    const rewriting = createRewriting(options, style?.house);
    return options.tidy ? withTidying(rewriting, tagger, options, style?.house) : rewriting;
  },
};

export const loadLanguage = (): Language => ENGLISH;
