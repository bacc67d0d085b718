import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join, parse } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { accessOf } from "@medpunct/files";
import { combineModels, createModel, type Model } from "@medpunct/model";
import { checkNoModelIn, loadModel, saveModel } from "@medpunct/model/node";
import type { Orthography } from "@medpunct/normalize";
import { MedpunctError } from "@medpunct/tagger";
import * as v from "valibot";
import { hashRecipe, openRecipe, readRecipe } from "./read-recipe.js";
import type { Recipe, RecipeInput } from "./recipe.js";
import { STYLE_SCHEMA } from "./recipe-schema.js";
import { type NetworkTrainingOptions, trainNetwork } from "./train.js";

export interface RecipeOptions extends Omit<NetworkTrainingOptions, "orthography" | "teacher"> {
  /** The finished model that the recipe names as its teacher. With any other, the manifest records no recipe. */
  teacher?: Model;
  /** The folder that the recipe's paths are under. Default: the current one. */
  data?: string;
  /** Where the models that the recipe builds on are kept, and found again. Default: in the new model's folder, until it is done. */
  parts?: string;
  /** Settings that overrule the recipe's. The manifest then records no recipe. */
  changes?: RecipeInput;
  /** How a recipe's `language` spells. */
  orthographyOf?(language: string): Promise<Orthography | undefined>;
}

const INTERPOLATION = v.strictObject({
  kind: v.literal("interpolation"),
  name: v.string(),
  /** The recipes of its two models. */
  members: v.tuple([v.string(), v.string()]),
  /** The first one's share. */
  weight: v.number(),
  style: v.optional(STYLE_SCHEMA),
});

/** The model of a recipe that another builds on. It is trained once. */
async function findPart(path: string, options: RecipeOptions & { parts: string }): Promise<Model> {
  const folder = join(options.parts, parse(path).name);
  if (!existsSync(join(folder, "manifest.json")))
    return build(path, folder, { ...options, changes: undefined, teacher: undefined });
  const model = await loadModel(folder);
  if (isDeepStrictEqual(model.manifest.recipe, await hashRecipe(path))) return model;
  throw new MedpunctError(
    "BAD_MODEL",
    `${folder} was not made from ${path} as it is now. Move it away to train it again.`,
  );
}

/** The recipe's teacher or the one given in its place, and whether that is the one that the recipe asks for. */
function teacherOf(
  path: string,
  named: Recipe["teacher"],
  options: RecipeOptions & { parts: string },
): { teacher: NetworkTrainingOptions["teacher"]; isAsNamed: boolean } {
  const { teacher } = options;
  if (typeof named !== "object")
    return { teacher: teacher ?? (named ? () => findPart(named, options) : undefined), isAsNamed: !teacher };
  if (teacher) return { teacher, isAsNamed: isDeepStrictEqual(named.files, teacher.manifest.files) };
  throw new MedpunctError("BAD_OPTION", `${path} learns from ${named.name}. Train it with --teacher and that folder.`);
}

async function build(path: string, folder: string, options: RecipeOptions & { parts: string }): Promise<Model> {
  const { data = ".", changes = {} } = options;
  const isChanged = Object.keys(changes).length > 0;
  const { input, locate } = await openRecipe(path, data);
  if ((input as { kind?: unknown } | null)?.kind !== "interpolation") {
    const recipe = { ...(await readRecipe(path, data)), ...changes };
    const { teacher, isAsNamed } = teacherOf(path, recipe.teacher, options);
    return trainNetwork({ ...recipe, ...((isChanged || !isAsNamed) && { hashes: undefined }) }, folder, {
      ...options,
      orthography: recipe.language ? await options.orthographyOf?.(recipe.language) : undefined,
      teacher,
    });
  }
  const { output: recipe, issues, success } = v.safeParse(INTERPOLATION, input);
  if (!success)
    throw new MedpunctError("BAD_OPTION", `${path}: "${v.getDotPath(issues[0])}" is missing, unknown or wrong.`);
  if (isChanged || options.teacher)
    throw new MedpunctError(
      "BAD_OPTION",
      `${path} interpolates other recipes. Change their settings in their own files.`,
    );
  await checkNoModelIn(folder);
  const members: Model[] = [];
  for (const member of locate(recipe.members)) members.push(await findPart(member, options));
  const { manifest, files, card } = await combineModels(
    recipe.name,
    { kind: "interpolate", weight: recipe.weight },
    members,
  );
  const style = { ...manifest.style, ...(recipe.style as Recipe["style"]) };
  const model = await createModel({ ...manifest, style, recipe: await hashRecipe(path) }, files, card);
  await saveModel(model, folder, await accessOf([options.parts]));
  return model;
}

/** Makes the model that a recipe file describes, after any that it builds on: its teacher, or an interpolation's members. */
export async function runRecipe(path: string, folder: string, options: RecipeOptions = {}): Promise<Model> {
  const parts = options.parts ?? join(folder, "parts");
  const model = await build(path, folder, { ...options, parts });
  if (!options.parts) await rm(parts, { recursive: true, force: true });
  return model;
}
