import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readLabels } from "@medpunct/normalize";
import { afterAll, expect, test, vi } from "vitest";
import {
  adaptModel,
  fitReducerRecipe,
  importModel,
  readDocuments,
  toExample,
  trainCrfModel,
  trainSpoken,
} from "./index.js";
import { readCheckpoint } from "./network/checkpoint.js";
import { trainNetwork } from "./network.js";
import { makeReports } from "./reports.fixture.js";

const folder = mkdtempSync(join(tmpdir(), "aborting-"));
const reports = makeReports(200);
const documents = reports.map((text) => ({ text, words: readLabels(text) }));
const examples = documents.map(({ words }) => toExample(words));
const path = join(folder, "reports.jsonl");
writeFileSync(path, reports.map((text) => JSON.stringify({ text })).join("\n"));
const reason = new Error("The user left.");
afterAll(() => rmSync(folder, { recursive: true }));

test("a CRF stops at the iteration in which it is aborted", async () => {
  const controller = new AbortController();
  const onIteration = vi.fn(() => controller.abort(reason));
  await expect(trainCrfModel(examples, { onIteration, signal: controller.signal })).rejects.toBe(reason);
  expect(onIteration).toHaveBeenCalledOnce();
});

test("reading and adapting stop with the signal's reason", async () => {
  const options = { signal: AbortSignal.abort(reason) };
  await expect(readDocuments([path], undefined, options)).rejects.toBe(reason);
  const general = await trainCrfModel(examples.slice(0, 5));
  await expect(adaptModel(general, documents, undefined, undefined, undefined, options)).rejects.toBe(reason);
});

test("importing and fitting a reducer stop with the signal's reason", async () => {
  const recipe = join(folder, "reducer.json");
  writeFileSync(recipe, JSON.stringify({ kind: "reducer", sources: [path] }));
  writeFileSync(join(folder, "config.json"), "{}");
  for (const start of [
    (options) => fitReducerRecipe(recipe, folder, options),
    (options) => importModel(folder, undefined, options),
  ]) {
    const controller = new AbortController();
    const work = start({ signal: controller.signal });
    controller.abort(reason);
    await expect(work).rejects.toBe(reason);
  }
});

test("the spoken tagger stops after the pass in which it is aborted, and saves nothing", async () => {
  const recipe = join(folder, "spoken.json");
  const sizes = { seed: 1, passes: 3, features: 50, width: 2, hidden: 2, learningRate: 0.01 };
  writeFileSync(recipe, JSON.stringify({ kind: "spoken", sources: { all: { paths: [path], words: 200 } }, ...sizes }));
  const controller = new AbortController();
  const onPass = vi.fn(() => controller.abort(reason));
  await expect(trainSpoken(recipe, folder, folder, onPass, { signal: controller.signal })).rejects.toBe(reason);
  expect(onPass).toHaveBeenCalledOnce();
  expect(existsSync(join(folder, "tagger.json"))).toBe(false);
});

test.runIf(process.env.TEST_TENSORFLOW)("an aborted network keeps the step that it had reached", async () => {
  const controller = new AbortController();
  const network = { embedding: 4, hidden: 4, head: 4 };
  const recipe = { network, sources: { reports: { paths: [path] } }, words: 16_000, batch: 4, length: 10 };
  const onProgress = ({ step }) => step === 3 && controller.abort(reason);
  await expect(trainNetwork(recipe, join(folder, "run"), { onProgress, signal: controller.signal })).rejects.toBe(
    reason,
  );
  expect((await readCheckpoint(join(folder, "run", "checkpoint.bin"))).step).toBe(3);
});
