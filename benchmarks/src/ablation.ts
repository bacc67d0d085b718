import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ORTHOGRAPHY as FRENCH } from "@medpunct/french";
import { createNormalizer, type Orthography } from "@medpunct/normalize";
import { learnAffixes } from "@medpunct/reduce";
import { ORTHOGRAPHY as SPANISH } from "@medpunct/spanish";
import { readTexts } from "@medpunct/train";
import { type Benchmark, COMMAND, type Locate, show } from "./support.js";

const REDUCER = { rareAtMost: 2, affixBelow: 6 };

/** A short run of a small network on one source. */
const shortRun = (train: string, dev: string): object => ({
  network: { architecture: "bilstm", embedding: 64, hidden: 64, head: 64 },
  sources: { text: { paths: [train] } },
  dev: [dev],
  phases: [{ words: 2_000_000, mix: { text: 1 }, dropout: 0.2 }],
  batch: 32,
});

function medpunct(...args: string[]): string {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], { encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  return stdout;
}

/** Trains a recipe, and gives the size of its vocabulary and then its overall F1 on each set. */
function tryRecipe(recipe: object, sets: readonly string[], locate: Locate): string[] {
  const folder = mkdtempSync(join(tmpdir(), "ablation-"));
  const [file, model] = [join(folder, "recipe.json"), join(folder, "model")];
  writeFileSync(file, JSON.stringify(recipe));
  medpunct("train", "--recipe", file, "--data", locate("."), "--out", model, "--threads", "1");
  const f1 = (set: string): string =>
    JSON.parse(
      medpunct("evaluate", locate(set), "--model", model, "--threads", "1", "--to", "json"),
    ).overall.f1.toFixed(1);
  const row = [
    `${JSON.parse(readFileSync(join(model, "manifest.json"), "utf8")).tagger.shape.vocabulary - 2}`,
    ...sets.map(f1),
  ];
  rmSync(folder, { recursive: true });
  return row;
}

/** Each run differs from its neighbours in one thing. */
function compare(base: object, runs: Record<string, object>, sets: readonly string[], locate: Locate): void {
  const rows = Object.entries(runs).map(([name, changes]) => [
    name,
    ...tryRecipe({ ...base, ...changes }, sets, locate),
  ]);
  show("Overall F1", [["run", "embeddings", ...sets], ...rows]);
}

export const ablation: Benchmark = async (locate) => {
  const runs = {
    "words alone": { subwords: false },
    reducer: { subwords: false, reducer: REDUCER },
    subwords: {},
    "subwords and reducer": { reducer: REDUCER },
    "subwords and the side loss": { nextWordLoss: 0.1 },
  };
  const sets = ["dictation/dev.tsv.gz", "visit-notes/dev.tsv.gz"];
  compare(shortRun("dictation/train.tsv.gz", sets[0]), runs, sets, locate);
};

const LANGUAGES: readonly [string, string, Orthography][] = [
  ["spanish", "es", SPANISH],
  ["french", "fr", FRENCH],
];

/** The reducer in languages whose words are longer and rarer, with affixes learnt from each one's training text. */
export const affixAblation: Benchmark = async (locate) => {
  for (const [folder, language, orthography] of LANGUAGES) {
    const [train, dev] = [`${folder}/train.jsonl.gz`, `${folder}/dev.tsv.gz`];
    const { normalize } = createNormalizer(orthography);
    const forms = (await readTexts([locate(train)])).flatMap(normalize).flatMap((word) => word.forms);
    const reducer = { ...REDUCER, ...learnAffixes(forms, REDUCER) };
    const runs = {
      "words alone": { subwords: false },
      "reducer with no affixes": { subwords: false, reducer: { ...REDUCER, prefixes: [], suffixes: [] } },
      "reducer with learnt affixes": { subwords: false, reducer },
      subwords: {},
      "subwords and that reducer": { reducer },
    };
    compare({ ...shortRun(train, dev), language }, runs, [dev], locate);
  }
};
