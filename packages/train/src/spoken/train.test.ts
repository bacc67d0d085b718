import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { rewrite } from "@medpunct/spoken";
import { CLASSES, createSpanTagger, openNetwork } from "@medpunct/spoken/tagging";
import { expect, onTestFinished, test } from "vitest";
import { trainSpoken } from "./train.js";

const RECIPES = fileURLToPath(new URL("../../../../recipes/", import.meta.url));

test("the committed recipe, cut down to its own texts and a small network, trains a tagger that works", async () => {
  const folder = await mkdtemp(join(tmpdir(), "medpunct-spoken-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const { sources, lists, ...recipe } = JSON.parse(await readFile(join(RECIPES, "spoken.json"), "utf8"));
  const sentences = {
    ...sources.sentences,
    paths: sources.sentences.paths.map((path) => join(RECIPES, path)),
    words: 15_000,
  };
  const small = { ...recipe, sources: { sentences }, passes: 3, features: 1500, width: 8, hidden: 24 };
  await writeFile(join(folder, "recipe.json"), JSON.stringify(small));

  await trainSpoken(join(folder, "recipe.json"), folder, folder);
  const tagger = createSpanTagger(openNetwork(JSON.parse(await readFile(join(folder, "tagger.json"), "utf8"))));
  const words = "give forty milligrams daily".split(" ").map((form) => ({ form, mark: "NONE" }));
  expect(tagger(words, 2)[CLASSES.indexOf("unit")]).toBeGreaterThan(0.5);
  expect(tagger(words, 3)[CLASSES.indexOf("word")]).toBeGreaterThan(0.5);
  expect((await rewrite("give forty milligrams daily", { tagger })).text).toBe("give 40 mg daily");
}, 120_000);
