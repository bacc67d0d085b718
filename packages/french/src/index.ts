import { defineLanguage, type Language, type LanguagePackage } from "@medpunct/language";
import { CONVENTIONS } from "./conventions.js";

export { ORTHOGRAPHY } from "./orthography.js";

const language = defineLanguage(CONVENTIONS);

export const FRENCH: Language = language;
export const readLabels: LanguagePackage["readLabels"] = language.readLabels;
export const loadLanguage = (): Language => FRENCH;
