import { createBackend } from "@medpunct/backend-onnx";
import { createPunctuator } from "@medpunct/pipeline";
import { evaluateEnglish } from "@medpunct/train";
import { type Benchmark, percentile, readRows, readSpoken, seconds, shipped, show } from "./support.js";

export const live: Benchmark = async (locate) => {
  const path = locate("dictation/test.tsv.gz");
  const punctuator = await createPunctuator({
    model: await shipped("clinical"),
    backend: createBackend({ threads: 1 }),
  });
  const [gold, words] = [await readRows(path), await readSpoken(path)];
  const rows = [];
  for (const lookAhead of [undefined, 12, 6]) {
    const { overall, casing, breaks } = await evaluateEnglish(punctuator, [{ words: gold }], { lookAhead });
    const stream = punctuator.live({ lookAhead });
    const times: number[] = [];
    for (const word of lookAhead ? words.slice(0, 3000) : [])
      times.push(1000 * (await seconds(() => stream.push(word))));
    const delays = [0.5, 0.95].map((share: number): string => percentile(times, share)?.toFixed(1) ?? "");
    rows.push([
      lookAhead ?? "whole text",
      ...[overall, casing, breaks].map(({ f1 }): string => f1.toFixed(2)),
      ...delays,
    ]);
  }
  show("Live, a word at a time, on one thread", [
    ["look-ahead", "marks F1", "casing F1", "breaks F1", "update, median ms", "95th percentile"],
    ...rows,
  ]);
};
