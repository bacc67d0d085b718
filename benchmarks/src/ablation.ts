import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Benchmark, COMMAND, show } from "./support.js";

const DICTATION = { dictation: { paths: ["dictation/train.tsv.gz"] } };
const SHORT = {
  network: { architecture: "bilstm", embedding: 64, hidden: 64, head: 64 },
  sources: DICTATION,
  dev: ["dictation/dev.tsv.gz"],
  phases: [{ words: 2_000_000, mix: { dictation: 1 }, dropout: 0.2 }],
  batch: 32,
};
const REDUCER = { rareAtMost: 2, affixBelow: 6 };

/** Short runs, each of which differs from its neighbours in one thing. */
const RECIPES: Readonly<Record<string, object>> = {
  "words alone": { ...SHORT, subwords: false },
  reducer: { ...SHORT, subwords: false, reducer: REDUCER },
  subwords: SHORT,
  "subwords and reducer": { ...SHORT, reducer: REDUCER },
  "subwords and the side loss": { ...SHORT, nextWordLoss: 0.1 },
};

function medpunct(...args: string[]): string {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], { encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  return stdout;
}

export const ablation: Benchmark = async (locate) => {
  const rows = [];
  for (const [name, recipe] of Object.entries(RECIPES)) {
    const folder = mkdtempSync(join(tmpdir(), "ablation-"));
    const [file, model] = [join(folder, "recipe.json"), join(folder, "model")];
    writeFileSync(file, JSON.stringify(recipe));
    medpunct("train", "--recipe", file, "--data", locate("."), "--out", model);
    const f1 = (set: string): string =>
      JSON.parse(
        medpunct("evaluate", locate(`${set}/dev.tsv.gz`), "--model", model, "--threads", "1", "--to", "json"),
      ).overall.f1.toFixed(1);
    rows.push([
      name,
      JSON.parse(readFileSync(join(model, "manifest.json"), "utf8")).tagger.vocabulary.length,
      f1("dictation"),
      f1("visit-notes"),
    ]);
    console.error(rows.at(-1)?.join(", "));
    rmSync(folder, { recursive: true });
  }
  show("Overall F1 on the dev sets", [["run", "embeddings", "dictation", "visit notes"], ...rows]);
};
