import { fileURLToPath } from "node:url";
import { createBackend } from "@medpunct/backend-onnx";
import { ENGLISH } from "@medpunct/english";
import { loadTagger } from "@medpunct/model";
import { loadModel } from "@medpunct/model/node";
import { readLabels } from "@medpunct/normalize";
import { createPunctuator } from "@medpunct/pipeline";
import { checkTagger } from "@medpunct/tagger/conformance";
import { expect, test } from "vitest";
import { evaluateEnglish } from "./index.js";
import { hashRecipe } from "./network/read-recipe.js";

const shipped = (name) => loadModel(new URL(`../../model-${name}/model/`, import.meta.url));
const documents = ENGLISH.samples.map((text) => ({ words: readLabels(text) }));

// Each floor is a mark or two below what the model scores, since int8 rounds differently from one processor to another.
test.each([
  ["clinical", 96, 96],
  ["clinical-large", 96, 96],
  ["paper", 94, 30],
])("%s keeps its accuracy, and a window's result does not depend on its batch", async (name, marks, casing) => {
  const model = await shipped(name);
  const scores = await evaluateEnglish(await createPunctuator({ model, backend: createBackend() }), documents);
  expect(scores.overall.f1).toBeGreaterThan(marks);
  expect(scores.casing.f1).toBeGreaterThan(casing);
  await checkTagger(await loadTagger(model, createBackend()));
});

test.each(["clinical", "clinical-large", "spanish", "french"])(
  "%s comes from its recipe as that now stands",
  async (name) => {
    const recipe = fileURLToPath(new URL(`../../../recipes/${name}.json`, import.meta.url));
    expect((await shipped(name)).manifest.recipe).toEqual(await hashRecipe(recipe));
  },
);

test.each([
  "This is Dr. Anne Murphy dictating a clinic letter on Peter Novak, date of birth 4 June 1961.",
  "This is Mark Feldman, MD, dictating a history and physical on Rosa Diaz.",
])("clinical keeps a speaker's opening words in one sentence: %s", async (sentence) => {
  const punctuator = await createPunctuator({ model: await shipped("clinical"), backend: createBackend() });
  const { text } = await punctuator.punctuate(`${sentence.toLowerCase().replace(/[.,]/g, "")} chief complaint cough`);
  expect(text).toBe(`${sentence}\n\nCHIEF COMPLAINT: Cough.`);
});
