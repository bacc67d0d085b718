import { dirname, resolve } from "node:path";
import { withPath } from "@medpunct/files";
import { MedpunctError } from "@medpunct/tagger";
import { readTextFile } from "../corpus/documents.js";
import { type Recipe, resolveRecipe } from "./recipe.js";

/** A recipe file's JSON, and a function that finds the files it names: beside it if they start with `./`, else under `dataFolder`. */
export async function openRecipe(
  path: string,
  dataFolder: string,
): Promise<{ input: unknown; locate: (files: readonly string[]) => string[] }> {
  const text = await readTextFile(path);
  const locate = (files: readonly string[]): string[] =>
    files.map((file: string): string => resolve(file.startsWith("./") ? dirname(path) : dataFolder, file));
  try {
    return { input: JSON.parse(text), locate };
  } catch {
    throw new MedpunctError("BAD_INPUT", `${path}: This is not a valid recipe. Check its JSON.`);
  }
}

/** Reads a recipe file. Paths that start with `./` are beside it; other relative ones are under `dataFolder`. */
export async function readRecipe(path: string, dataFolder: string = "."): Promise<Recipe> {
  const { input, locate } = await openRecipe(path, dataFolder);
  const recipe = await withPath(path, (): Recipe => resolveRecipe(input as Recipe));
  for (const source of Object.values(recipe.sources)) source.paths = locate(source.paths);
  if (recipe.lists)
    recipe.lists = Object.fromEntries(Object.entries(recipe.lists).map(([name, files]) => [name, locate(files)]));
  return { ...recipe, dev: locate(recipe.dev) };
}
