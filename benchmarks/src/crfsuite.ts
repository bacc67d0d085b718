import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type Features, type LabelledSequence, trainCrf, viterbi } from "@medpunct/crf";
import { scoreMarks } from "@medpunct/evaluate";
import { createFeatureExtractor, featureSettings } from "@medpunct/pipeline";
import type { Mark, Token } from "@medpunct/tagger";
import type { Example } from "@medpunct/train";
import { type Benchmark, readExamples, seconds, show, thousands } from "./support.js";

const require = createRequire(import.meta.url);

export const extractFeatures: (tokens: readonly Token[]) => string[][] = createFeatureExtractor(
  featureSettings(["word", "bigram", "class"]),
);
export const toSequences = (examples: readonly Example[]): LabelledSequence[] =>
  examples.map(({ tokens, marks }) => ({ features: extractFeatures(tokens), labels: marks }));

type Tag = (features: Features) => string[];

/** The peer is compiled on first use, so that nobody else needs a compiler. */
export function buildCrfsuite(): void {
  const folder = dirname(require.resolve("crfsuite/package.json"));
  if (readdirSync(folder, { recursive: true, encoding: "utf8" }).some((file) => /^lib\b.*\.node$/.test(file))) return;
  // Node comes with its headers, so none need be fetched.
  const headers = `--nodedir=${dirname(dirname(process.execPath))}`;
  const builder = createRequire(join(folder, "package.json")).resolve("node-pre-gyp/bin/node-pre-gyp");
  const { status } = spawnSync(process.execPath, [builder, "rebuild", "--build-from-source", headers], {
    cwd: folder,
    stdio: "ignore",
  });
  if (status !== 0) throw new Error("crfsuite did not compile. It needs Python, make and a C++ compiler.");
}

export function trainCrfsuite(
  sequences: readonly LabelledSequence[],
  iterations: number,
  tolerance: number = 1e-5,
): Tag {
  const { Trainer, Tagger } = require("crfsuite");
  const trainer = new Trainer();
  for (const { features, labels } of sequences) trainer.append(features, labels);
  trainer.set_params({
    c1: "0",
    c2: "1",
    max_iterations: `${iterations}`,
    delta: `${tolerance}`,
    "feature.possible_transitions": "1",
  });
  const folder = mkdtempSync(join(tmpdir(), "crfsuite-"));
  trainer.train(join(folder, "model"));
  const tagger = new Tagger();
  tagger.open(join(folder, "model"));
  rmSync(folder, { recursive: true });
  return (features: Features): string[] => {
    const tagged = tagger.tag(features);
    return tagged.result ?? tagged;
  };
}

/** Both get the same feature strings, L2 weight 1, at most 200 iterations, and the same stopping rule. */
export const againstCrfsuite: Benchmark = async (locate) => {
  buildCrfsuite();
  const train = toSequences(
    (await readExamples(locate("dictation/train.tsv.gz"))).filter((_, i): boolean => i % 4 === 0),
  );
  const test = toSequences(await readExamples(locate("dictation/test.tsv.gz")));
  const gold = test.flatMap(({ labels }) => labels) as Mark[];
  const trainers: Record<string, () => Tag> = {
    "@medpunct/crf": () => {
      const crf = trainCrf(train, { l2: 1, maxIterations: 200, tolerance: 1e-3 });
      return (features: Features): string[] => viterbi(crf, features);
    },
    crfsuite: () => trainCrfsuite(train, 200, 1e-3),
  };
  const rows = [];
  for (const [name, fit] of Object.entries(trainers)) {
    const start = performance.now();
    const tag = fit();
    const training = (performance.now() - start) / 1000;
    const tagAll = (): Mark[] => test.flatMap(({ features }) => tag(features)) as Mark[];
    const { f1 } = scoreMarks(gold, tagAll()).overall;
    rows.push([name, f1.toFixed(2), training.toFixed(1), thousands(gold.length / (await seconds(tagAll)))]);
  }
  show(`Trained on ${train.flatMap(({ labels }) => labels).length} words`, [
    ["CRF", "F1", "training, s", "words tagged a second"],
    ...rows,
  ]);
};
