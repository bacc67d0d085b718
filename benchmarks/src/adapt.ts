import { createBackend } from "@medpunct/backend-onnx";
import { createPunctuator } from "@medpunct/pipeline";
import { adaptModel, evaluateEnglish, readDocuments } from "@medpunct/train";
import { type Benchmark, shipped, show } from "./support.js";

/** Each set, and how many of its first reports are learnt from. The rest are scored. */
const SETS = { "visit-notes": 60, letters: 70 };

export const adapt: Benchmark = async (locate) => {
  const [general, backend] = [await shipped("clinical"), createBackend()];
  const rows = [];
  for (const [set, count] of Object.entries(SETS)) {
    const [reports, gold] = await Promise.all(
      ["jsonl", "tsv"].map((kind) => readDocuments([locate(`${set}/dev.${kind}.gz`)])),
    );
    const start = performance.now();
    const { model } = await adaptModel(general, reports.slice(0, count), backend);
    const took = ((performance.now() - start) / 1000).toFixed(0);
    for (const own of [general, model]) {
      const { overall, casing, breaks, paragraphs } = await evaluateEnglish(
        await createPunctuator({ model: own, backend }),
        gold.slice(count),
      );
      rows.push([
        set,
        own === model ? `adapted to ${count}, in ${took} s` : "general",
        ...[overall, casing, breaks, paragraphs].map(({ f1 }) => f1.toFixed(1)),
      ]);
    }
  }
  show("F1 on the other reports", [["text", "model", "marks", "case", "breaks", "paragraphs"], ...rows]);
};
