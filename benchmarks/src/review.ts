import { createBackend } from "@medpunct/backend-onnx";
import { calibrationError } from "@medpunct/evaluate";
import { createPunctuator, type ReportWord } from "@medpunct/pipeline";
import { byRisk } from "@medpunct/report";
import { readTexts } from "@medpunct/train";
import { type Benchmark, dictate, readRows, share, shipped, show } from "./support.js";

export const review: Benchmark = async (locate) => {
  const punctuator = await createPunctuator({ model: await shipped("clinical"), backend: createBackend() });
  const gold = await readRows(locate("dictation/test.tsv.gz"));
  const judged = (await punctuator.punctuate(dictate(gold))).words.map((word, i) => ({
    word,
    isWrong: word.mark !== gold[i].mark,
  }));
  const errorsIn = (some: typeof judged): number => some.filter(({ isWrong }): boolean => isWrong).length;
  const listed = judged.filter(({ word }) => word.review);
  const ranked = judged.toSorted(byRisk);

  let [added, length] = [0, 0];
  for (const text of await readTexts([locate("dictation/test.jsonl.gz")])) {
    const { words } = await punctuator.punctuate(text);
    length += words.length;
    added += words.filter(
      ({ mark, given, written, start, end }: ReportWord) =>
        mark !== "NONE" && !given && !text.slice(start, end).endsWith(written.slice(-1)),
    ).length;
  }
  show("clinical, on the test set", [
    ["measure", "result"],
    ["words listed", share(listed.length, judged.length)],
    ["as high risk", share(listed.filter(({ word }) => word.severity === "high").length, judged.length)],
    ["wrong marks that are listed", share(errorsIn(listed), errorsIn(judged))],
    ...[1, 2, 5, 10].map((size: number) => [
      `wrong marks among the riskiest ${size}% of words`,
      share(errorsIn(ranked.slice(0, (size * ranked.length) / 100)), errorsIn(judged)),
    ]),
    [
      "calibration error, in points",
      calibrationError(
        judged.map(({ word }) => word.probability),
        judged.map(({ isWrong }) => !isWrong),
      ).toFixed(2),
    ],
    ["marks added to the written reports, in 1,000 words", ((1000 * added) / length).toFixed(1)],
  ]);
};
