import { dirname, resolve } from "node:path";
import { withPath } from "@medpunct/pipeline/node";
import { MedpunctError } from "@medpunct/tagger";
import { readTextFile } from "../corpus/documents.js";
import { type Recipe, resolveRecipe } from "./recipe.js";

/** Reads a recipe file. Paths that start with `./` are beside it; other relative ones are under `dataFolder`. */
export async function readRecipe(path: string, dataFolder: string = "."): Promise<Recipe> {
  const text = await readTextFile(path);
  const recipe = await withPath(path, (): Recipe => {
    try {
      return resolveRecipe(JSON.parse(text));
    } catch (error) {
      throw error instanceof MedpunctError
        ? error
        : new MedpunctError("BAD_INPUT", "This is not a valid recipe. Check its JSON.");
    }
  });
  const locate = (file: string): string => resolve(file.startsWith("./") ? dirname(path) : dataFolder, file);
  for (const source of Object.values(recipe.sources)) source.paths = source.paths.map(locate);
  return { ...recipe, dev: recipe.dev.map(locate) };
}
