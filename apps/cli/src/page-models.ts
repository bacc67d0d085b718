import type { Model } from "@medpunct/pipeline";
import type { ServerOptions } from "@medpunct/server";
import { MedpunctError } from "@medpunct/tagger";
import { findModel } from "./load.js";

/** The languages besides English that run in a browser. */
const OTHER_LANGUAGES = ["es", "fr"];

function unlessNotInstalled(error: unknown): [] {
  if (error instanceof MedpunctError && error.code === "NO_RUNTIME") return [];
  throw error;
}

/** The page's models: the server's own for its language, and the default one for each other that is installed. */
export async function pageModels(
  own: Model,
): Promise<Pick<ServerOptions, "pageModel" | "stagesModel" | "otherPageModels" | "pageLanguage">> {
  const { language } = own.manifest;
  const modelFor = async (lang: string): Promise<Model> => (lang === language ? own : findModel({ lang }));
  const others = await Promise.all(OTHER_LANGUAGES.map((lang: string) => modelFor(lang).catch(unlessNotInstalled)));
  return {
    pageModel: await modelFor("en"),
    stagesModel: await findModel({ model: "paper" }),
    otherPageModels: others.flat(),
    pageLanguage: OTHER_LANGUAGES.includes(language) ? language : undefined,
  };
}
