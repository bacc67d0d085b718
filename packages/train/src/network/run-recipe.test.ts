import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadModel } from "@medpunct/model/node";
import { DEFAULT_ORTHOGRAPHY } from "@medpunct/normalize";
import { afterAll, expect, test } from "vitest";
import { makeReports } from "../reports.fixture.js";
import { runRecipe } from "./run-recipe.js";

const folder = mkdtempSync(join(tmpdir(), "medpunct-"));
afterAll(() => rmSync(folder, { recursive: true }));
const at = (name) => join(folder, name);
const write = (name, ...values) => writeFileSync(at(name), values.map((value) => JSON.stringify(value)).join("\n"));
const hash = (name) =>
  createHash("sha256")
    .update(readFileSync(at(name)))
    .digest("hex");

test.runIf(process.env.TEST_TENSORFLOW)("a recipe trains what it builds on once, and records every file", async () => {
  const phase = { words: 200, mix: { reports: 1 }, dropout: 0 };
  const base = {
    language: "xx",
    network: { architecture: "bilstm", embedding: 4, hidden: 4, head: 4 },
    outputs: ["marks", "role", "commands"],
    sources: { reports: { paths: ["./reports.jsonl"], taught: 500 } },
    batch: 10,
    length: 10,
  };
  write("reports.jsonl", ...makeReports(30).map((text) => ({ text })));
  write("teacher.json", { ...base, phases: [phase] });
  write("pupil.json", { ...base, teacher: "./teacher.json", phases: [{ ...phase, teacher: 0.5 }] });
  const members = ["./pupil.json", "./teacher.json"];
  write("both.json", { kind: "interpolation", name: "both", members, weight: 0.3, style: { breakThreshold: 0.6 } });
  let steps = 0;
  const orthography = { ...DEFAULT_ORTHOGRAPHY, titles: ["herr"] };
  const options = { parts: at("parts"), orthographyOf: async () => orthography, onProgress: () => steps++ };

  const { manifest } = await runRecipe(at("both.json"), at("both"), options);
  expect([steps, readdirSync(at("parts"))]).toEqual([4, ["pupil", "teacher"]]);
  expect(manifest).toMatchObject({ language: "xx", style: { breakThreshold: 0.6 }, tagger: { weight: 0.3 } });
  expect(Object.keys(manifest.tagger.members[0].tags)).toEqual(["marks", "role"]);
  expect(manifest.tagger.members[0].encoder.orthography.titles).toEqual(["herr"]);
  const files = ["both.json", "pupil.json", "teacher.json", "reports.jsonl"];
  expect(manifest.recipe).toEqual(Object.fromEntries(files.map((name) => [name, hash(name)])));

  const teacher = await loadModel(at("parts/teacher"));
  const named = { name: "last year's model", files: teacher.manifest.files };
  write("heir.json", { ...base, teacher: named, phases: [{ ...phase, teacher: 0.5 }] });
  await expect(runRecipe(at("heir.json"), at("heir"), options)).rejects.toThrow(/last year's model.*--teacher/);
  const heir = await runRecipe(at("heir.json"), at("heir"), { ...options, teacher });
  expect(heir.manifest.recipe["heir.json"]).toBe(hash("heir.json"));
  const other = await runRecipe(at("heir.json"), at("other"), { ...options, teacher: heir });
  expect(other.manifest.recipe).toBeUndefined();

  const changed = await runRecipe(at("teacher.json"), at("changed"), { ...options, changes: { seed: 2 } });
  expect(changed.manifest.recipe).toBeUndefined();
  write("teacher.json", { ...base, seed: 2, phases: [phase] });
  await expect(runRecipe(at("both.json"), at("again"), options)).rejects.toThrow(/as it is now/);
});
