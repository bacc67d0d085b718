import { modelUrl } from "@medpunct/model-japanese";
import { createPunctuator, joinWords } from "@medpunct/pipeline";
import { loadModel } from "@medpunct/pipeline/node";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  analyze,
  createJapanese,
  loadParser,
  parse,
  readLabels,
  readTreebank,
  scoreParser,
  trainParser,
} from "./index.js";

const model = await loadModel(modelUrl);
const parser = loadParser(model.files);
const punctuator = await createPunctuator({ model, language: createJapanese(parser) });
const written = async (text, options) => (await punctuator.punctuate(text, options)).text;

test("offsets count UTF-16 units, past emoji and spaces", () => {
  const text = "🙂 薬を飲み";
  expect(analyze(text).map(({ start, end, form }) => [text.slice(start, end), form])).toEqual([
    ["🙂", ""],
    ["薬", ""],
    ["を", ""],
    ["飲み", "連用形"],
  ]);
});

test("the parser finds bunsetsu and what depends on the next", () => {
  const ends = parse(parser, "医師は新しい薬を出した").filter((morpheme) => morpheme.dependsOnNext !== undefined);
  expect(ends.map(({ text, dependsOnNext }) => [text, dependsOnNext > 0.5]).slice(0, 3)).toEqual([
    ["は", false],
    ["新しい", true],
    ["を", true],
  ]);
});

test("a parser trains on a treebank less its punctuation", () => {
  const treebank = readTreebank(
    "* 2D\n+ 2D\n彼 かれ\nは は\n、 、\n* 2D\n薬 くすり\nを を\n* -1D\n飲む のむ\n。 。\nEOS\n".repeat(10),
  );
  expect(treebank[0].text).toBe("彼は薬を飲む".repeat(10));
  expect(scoreParser(trainParser(treebank), treebank)).toMatchObject({ boundaryF1: 100, dependencyAccuracy: 100 });
});

test("marks go into unspaced text, and a filler stays without changing them", async () => {
  expect(await written("検査を行いましたしかし異常はありませんでした")).toBe(
    "検査を行いました。しかし、異常はありませんでした。",
  );
  expect(await written("検査を行いましたしかしえー異常はありませんでした")).toBe(
    "検査を行いました。しかし、えー異常はありませんでした。",
  );
  expect(readLabels("はい、です。").map(({ mark }) => mark)).toEqual(["COMMA", "PERIOD"]);
});

test("no character changes, numbers stay whole, chunks do not matter, and a second pass changes nothing", async () => {
  const parts = [
    "しかし",
    "痛みは",
    "ありません",
    "ですが",
    "0.5mg",
    "120/80",
    "１，０００円",
    "👩‍⚕️",
    "えー",
    "、",
    "。",
    "「薬」",
    "\n\n",
    "CT scan を",
  ];
  const property = fc.asyncProperty(
    fc.array(fc.constantFrom(...parts), { maxLength: 25, size: "max" }),
    fc.constantFrom(undefined, 12),
    async (chosen, lookAhead) => {
      const text = chosen.join("");
      const once = await written(text, { lookAhead });
      expect(once.replace(/[、。\s]/g, "")).toBe(text.replace(/[、。\s]/g, ""));
      for (const whole of chosen.filter((part) => /[0０👩]/u.test(part))) expect(once).toContain(whole);
      let streamed = "";
      for await (const words of punctuator.stream(text.split(""), { lookAhead })) streamed += joinWords(words);
      expect(streamed).toBe(once);
      expect(await written(once, { lookAhead })).toBe(once);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
