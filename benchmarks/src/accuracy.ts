import { createBackend } from "@medpunct/backend-onnx";
import { scoreLabels, scoreReport } from "@medpunct/evaluate";
import { type LabelledWord, readWords } from "@medpunct/normalize";
import { createPunctuator } from "@medpunct/pipeline";
import { createRandom, readTextFile, simulateErrors } from "@medpunct/train";
import { type Benchmark, dictate, readRows, shipped, show } from "./support.js";

const SCORES = ["colon", "comma", "period", "overall", "casing", "breaks", "paragraphs"] as const;
const SETS = [
  "dictation/test",
  "visit-notes/dev",
  "letters/dev",
  "conversation/consultations-dev",
  "conversation/consultations-dev-asr",
];

/** Each set goes in as one lower-case stream. */
export const accuracy: Benchmark = async (locate) => {
  const sets: Record<string, LabelledWord[]> = {};
  for (const set of [...SETS, "dictation/test-spoken"]) sets[set] = await readRows(locate(`${set}.tsv.gz`));
  sets["test, 10% simulated word errors"] = simulateErrors(sets[SETS[0]], 0.1, createRandom(10));
  const asked = (await readTextFile(locate(`${SETS[3]}.tsv.gz`)))
    .split("\n")
    .filter(Boolean)
    .map((line: string) => line.endsWith("\tQUESTION"));

  for (const name of ["clinical", "clinical-large", "paper"] as const) {
    const punctuator = await createPunctuator({ model: await shipped(name), backend: createBackend() });
    const rows = [];
    for (const [set, gold] of Object.entries(sets).slice(0, name === "clinical-large" ? SETS.length : undefined)) {
      const { words } = await punctuator.punctuate(dictate(gold));
      const scores = scoreReport(
        gold.map((row) => ({ ...row, text: readWords(row.text)[0]?.text || row.text })),
        words.map((word) => ({ ...word, text: word.text || word.written })),
      );
      const questions =
        set === SETS[3]
          ? scoreLabels(
              asked,
              words.map(({ stop }) => stop === "QUESTION"),
              Boolean,
            ).f1.toFixed(1)
          : "";
      rows.push([set, ...SCORES.map((score): string => scores[score].f1.toFixed(1)), questions]);
    }
    show(`F1 of ${name}`, [["text", ...SCORES, "question marks"], ...rows]);
  }
};
