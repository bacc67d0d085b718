import { loadParser, readExample, readTreebank, scoreParser } from "@medpunct/japanese";
import type { Tagger } from "@medpunct/tagger";
import {
  type Example,
  markProbabilities,
  readTextFile,
  readTexts,
  scoreProbabilities,
  trainCrfTagger,
} from "@medpunct/train";
import { type Benchmark, type Locate, readExamples, recallPrecisionF1, shipped, show } from "./support.js";

const COLUMNS = ["period R", "P", "F", "comma R", "P", "F"];
const ENGLISH = ["word", "bigram", "class"];

async function scoreRow(tagger: Tagger, test: readonly Example[]): Promise<string[]> {
  const { period, comma } = scoreProbabilities(
    test.flatMap(({ marks }) => marks),
    await markProbabilities(tagger, test),
  );
  return [...recallPrecisionF1(period), ...recallPrecisionF1(comma)];
}

async function earnings(locate: Locate): Promise<string[][]> {
  const train = await readExamples(locate("earnings/train.tsv.gz"));
  const rows: string[][] = [];
  for (const groups of [ENGLISH, [...ENGLISH, "pause"]]) {
    const tagger = trainCrfTagger(train, { groups, minCount: 2 });
    for (const test of ["test-typed", "test-asr"])
      rows.push([
        `${test}: ${groups.join("+")}`,
        ...(await scoreRow(tagger, await readExamples(locate(`earnings/${test}.tsv.gz`)))),
      ]);
  }
  return rows;
}

export const parserAccuracy: Benchmark = async (locate) => {
  const parser = loadParser((await shipped("japanese")).files);
  const rows = [];
  for (const file of ["wac-test.knp.gz", "ud-gsd-test.conllu.gz"]) {
    const scores = scoreParser(parser, readTreebank(await readTextFile(locate(`japanese/${file}`))));
    rows.push([
      file,
      ...[scores.boundaryF1, scores.dependencyAccuracy, scores.dependencyBaseline].map((value) => value.toFixed(1)),
    ]);
  }
  show("The Japanese parser", [["treebank", "bunsetsu F1", "dependency accuracy", "commoner answer"], ...rows]);
};

export const featureAblation: Benchmark = async (locate) => {
  const parser = loadParser((await shipped("japanese")).files);
  const read = async (part: string): Promise<Example[]> =>
    (await readTexts([locate(`japanese/diet-${part}.jsonl.gz`)])).map((text) => readExample(parser, text));
  const [train, test] = [await read("train"), await read("test")];
  const rows = [];
  for (const base of [["word"], ["word", "pos"]]) {
    for (const syntax of [[], ["bunsetsu"], ["bunsetsu", "dependency"]]) {
      const groups = [...base, ...syntax];
      rows.push([groups.join("+"), ...(await scoreRow(trainCrfTagger(train, { groups, minCount: 2 }), test))]);
    }
  }
  show("Table 2: Diet speeches", [["features", ...COLUMNS], ...rows]);
  show("Table 2's pause row, and Table 5: earnings calls", [
    ["text and features", ...COLUMNS],
    ...(await earnings(locate)),
  ]);
};
