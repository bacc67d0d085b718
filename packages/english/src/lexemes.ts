import { defineLanguage, type Language, type Lexeme } from "@medpunct/language";
import { CONVENTIONS } from "./conventions.js";

const { lexemeOf: lexicon, ...language } = defineLanguage(CONVENTIONS);

/** English, short of the stages that rewrite it. */
export const AS_SAID: Language = language;

export const lexemeOf: (written: string) => Lexeme = lexicon;

/** Whether an English word is a filler such as "um", which taggers never see. */
export const isFiller = (word: string): boolean => lexemeOf(word).isFiller;
