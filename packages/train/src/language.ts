import { ENGLISH } from "@medpunct/english";

/** The language of a model whose maker names none. */
export const DEFAULT_LANGUAGE: string = ENGLISH.code;
