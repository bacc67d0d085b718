import type { Language } from "@medpunct/language";
import { readLabels } from "@medpunct/normalize";
import { createEnglishReader } from "./reader.js";
import { createRewriting } from "./rewriting.js";
import { useStyle } from "./writer.js";

export { HOUSE_STYLES } from "./house-styles.js";
export { isFiller } from "./lexemes.js";
export { readLabels };

export const ENGLISH: Language = {
  code: "en",
  separator: (): string => " ",
  createReader: createEnglishReader,
  createStages: (_, options, style) => createRewriting(options, style?.house),
  useStyle,
  readLabels,
};

export const loadLanguage = (): Language => ENGLISH;
