import type { Language, LanguagePackage } from "@medpunct/language";
import type { Model } from "@medpunct/pipeline";
import { MedpunctError } from "@medpunct/tagger";

/** Imports what is installed only on request. `packages` are its names. */
export function optional<T>(loading: Promise<T>, what: string, packages: string): Promise<T> {
  return loading.catch((error: NodeJS.ErrnoException): never => {
    if (error.code !== "ERR_MODULE_NOT_FOUND") throw error;
    throw new MedpunctError("NO_RUNTIME", `${what} is an optional install. Run \`npm install ${packages}\`.`);
  });
}

/** Imports a part of a language that is installed, with its model, only on request. */
function partOf<T>(name: string, loading: Promise<T>): Promise<T> {
  const folder = name.toLowerCase();
  return optional(loading, name, `@medpunct/${folder} @medpunct/model-${folder}`);
}

/** Each language's package, and its default model. */
export const LANGUAGES: Readonly<Record<string, { model: string; load(): Promise<LanguagePackage> }>> = {
  en: { model: "clinical", load: () => import("@medpunct/english") },
  es: { model: "spanish", load: () => partOf("Spanish", import("@medpunct/spanish")) },
  fr: { model: "french", load: () => partOf("French", import("@medpunct/french")) },
  ja: { model: "japanese", load: () => partOf("Japanese", import("@medpunct/japanese")) },
};

export const LANGUAGE_CODES: readonly string[] = Object.keys(LANGUAGES);

export const MODELS: Readonly<Record<string, () => Promise<{ modelUrl: URL }>>> = {
  clinical: () => import("@medpunct/model-clinical"),
  "clinical-large": () =>
    optional(import("@medpunct/model-clinical-large"), "The large model", "@medpunct/model-clinical-large"),
  paper: () => import("@medpunct/model-paper"),
  french: () => partOf("French", import("@medpunct/model-french")),
  spanish: () => partOf("Spanish", import("@medpunct/model-spanish")),
  japanese: () => partOf("Japanese", import("@medpunct/model-japanese")),
};

export async function languageOf({ manifest: { language }, files }: Model): Promise<Language> {
  if (Object.hasOwn(LANGUAGES, language)) return (await LANGUAGES[language].load()).loadLanguage(files);
  throw new MedpunctError(
    "BAD_MODEL",
    `This model is for a language that the command lacks. It has ${LANGUAGE_CODES.join(", ")}.`,
  );
}

/** How `readDocuments` is to read a language's reports. One that is scored by character needs no labels. */
export const labelReaderOf = ({ readLabels, withoutMarks }: Language): Language["readLabels"] =>
  withoutMarks ? undefined : readLabels;
