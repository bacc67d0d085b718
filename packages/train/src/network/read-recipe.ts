import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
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

/** The SHA-256 of a recipe and of each of these files that lies beside it, by their paths from the recipe. */
export async function hashRecipe(path: string, files: readonly string[]): Promise<Record<string, string>> {
  const hashes: Record<string, string> = {};
  for (const file of [basename(path), ...files.filter((name) => name.startsWith("./")).map((name) => name.slice(2))]) {
    const full = resolve(dirname(path), file);
    hashes[file] = createHash("sha256")
      .update(await withPath(full, () => readFile(full)))
      .digest("hex");
  }
  return hashes;
}

/** Reads a recipe file. Paths that start with `./` are beside it; other relative ones are under `dataFolder`. */
export async function readRecipe(path: string, dataFolder: string = "."): Promise<Recipe> {
  const { input, locate } = await openRecipe(path, dataFolder);
  const recipe = await withPath(path, (): Recipe => resolveRecipe(input as Recipe));
  const named = Object.values(recipe.sources).flatMap(({ paths }): string[] => paths);
  const hashes = await hashRecipe(path, [...named, ...Object.values(recipe.lists ?? {}).flat()]);
  for (const source of Object.values(recipe.sources)) source.paths = locate(source.paths);
  if (recipe.lists)
    recipe.lists = Object.fromEntries(Object.entries(recipe.lists).map(([name, files]) => [name, locate(files)]));
  return { ...recipe, dev: locate(recipe.dev), hashes };
}
