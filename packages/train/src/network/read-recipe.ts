import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { dirname, relative, resolve, sep } from "node:path";
import { listFiles, withPath } from "@medpunct/files";
import { MedpunctError } from "@medpunct/tagger";
import { readTextFile } from "../corpus/documents.js";
import type { Recipe } from "./recipe.js";
import { resolveRecipe } from "./resolve-recipe.js";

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

/** Every string in a JSON value. */
const stringsIn = (value: unknown): string[] =>
  typeof value === "object" && value
    ? Object.values(value).flatMap(stringsIn)
    : typeof value === "string"
      ? [value]
      : [];

/** The SHA-256 of a recipe and of each file beside it that it names, other recipes' too, by their paths from its folder. */
export async function hashRecipe(path: string): Promise<Record<string, string>> {
  const hashes: Record<string, string> = {};
  const files = new Set([resolve(path)]);
  for (const file of files) {
    const bytes = await withPath(file, () => readFile(file));
    hashes[relative(dirname(path), file).replaceAll(sep, "/")] = createHash("sha256").update(bytes).digest("hex");
    if (file !== resolve(path) && !file.endsWith(".json")) continue;
    const { input } = await openRecipe(file, ".");
    for (const name of stringsIn(input).filter((text: string): boolean => text.startsWith("./")))
      for (const found of await listFiles(resolve(dirname(file), name))) files.add(found);
  }
  return hashes;
}

/** Reads a recipe file. Paths that start with `./` are beside it; other relative ones are under `dataFolder`. */
export async function readRecipe(path: string, dataFolder: string = "."): Promise<Recipe> {
  const { input, locate } = await openRecipe(path, dataFolder);
  const recipe = await withPath(path, (): Recipe => resolveRecipe(input as Recipe));
  for (const source of Object.values(recipe.sources)) source.paths = locate(source.paths);
  if (recipe.lists)
    recipe.lists = Object.fromEntries(Object.entries(recipe.lists).map(([name, files]) => [name, locate(files)]));
  if (typeof recipe.teacher === "string") [recipe.teacher] = locate([recipe.teacher]);
  return { ...recipe, dev: locate(recipe.dev), hashes: await hashRecipe(path) };
}
