import { ENGLISH } from "@medpunct/english";
import type { Language } from "@medpunct/pipeline";

/** The language of a model whose maker names none. */
export const DEFAULT: Language = ENGLISH;
export const DEFAULT_LANGUAGE: string = DEFAULT.code;
