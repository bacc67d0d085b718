import { ENGLISH } from "@medpunct/english";
import type { Language } from "@medpunct/pipeline";
import { type Switches, switchesOf } from "./work.js";

/** The languages besides English. Each is downloaded when it is first chosen. */
const OTHERS: Readonly<Record<string, () => Promise<Language>>> = {
  es: async () => (await import("@medpunct/spanish")).SPANISH,
  fr: async () => (await import("@medpunct/french")).FRENCH,
};

export const loadLanguage = async (code: string): Promise<Language> => (await OTHERS[code]?.()) ?? ENGLISH;

export const nameOf = (code: string): string => new Intl.DisplayNames("en", { type: "language" }).of(code) ?? code;

export const lacks = (language: Language, name: string): boolean =>
  language.lacks?.some((lacking: string): boolean => lacking === name) ?? false;

/** The switches less those that a language lacks. Of a typist's work, it may still have the commands. */
export const switchesIn = (language: Language, switches: Switches): Switches =>
  switchesOf((name): boolean => {
    const standsIn = name === "commands" && (switches.spoken || switches.tidy) && lacks(language, "spoken");
    return (switches[name] || standsIn) && !lacks(language, name);
  });
