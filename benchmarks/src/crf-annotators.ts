import { generalLabels, type Score, scoreCounts, splitFolds } from "@medpunct/evaluate";
import { loadParser, readExample } from "@medpunct/japanese";
import { type Mark, mixRows, type Tagger, vote } from "@medpunct/tagger";
import {
  type Example,
  labelExamples,
  markProbabilities,
  readAnnotations,
  readTextFile,
  scoreProbabilities,
  trainCrfTagger,
} from "@medpunct/train";
import { type Benchmark, recallPrecisionF1, shipped, show } from "./support.js";

/** One person's held-out fold, with both models' probabilities. */
interface HeldOut {
  gold: Mark[];
  personal: Float32Array;
  general: Float32Array;
}

const WEIGHTS = Array.from({ length: 11 }, (_, i): number => i / 10);
const JAPANESE_FOLDS = 5;

const goldOf = (examples: readonly Example[]): Mark[] => examples.flatMap(({ marks }) => marks);

function pool(scores: readonly Score[]): Score {
  const [correct, expected, predicted] = (["correct", "expected", "predicted"] as const).map((count) =>
    scores.reduce((sum, score): number => sum + score[count], 0),
  );
  return scoreCounts({ correct, expected, predicted });
}

async function holdOut(personal: Tagger, general: Tagger, test: readonly Example[]): Promise<HeldOut> {
  return {
    gold: goldOf(test),
    personal: await markProbabilities(personal, test),
    general: await markProbabilities(general, test),
  };
}

/** Each fold's weight is the one that scores best on the other folds, so it never sees that fold's marks. */
function personalRows(name: string, folds: readonly HeldOut[]): string[][] {
  const commas = WEIGHTS.map((weight: number): Score[] =>
    folds.map(
      ({ gold, personal, general }) =>
        scoreProbabilities(gold, mixRows([personal, general], [weight, 1 - weight])).comma,
    ),
  );
  const chosen = folds.map((_, fold: number): number => {
    const merits = commas.map((scores: Score[]): number => pool(scores.toSpliced(fold, 1)).f1);
    return merits.indexOf(Math.max(...merits));
  });
  const range = [...new Set([Math.min(...chosen), Math.max(...chosen)])]
    .map((i: number): number => WEIGHTS[i])
    .join(" to ");
  return [
    [name, "personal", ...recallPrecisionF1(pool(commas[10]))],
    [name, "general", ...recallPrecisionF1(pool(commas[0]))],
    [name, `interpolated, weight ${range}`, ...recallPrecisionF1(pool(chosen.map((i, fold) => commas[i][fold])))],
  ];
}

export const annotators: Benchmark = async (locate) => {
  const annotations = await readAnnotations([locate("annotators/coraal.tsv.gz")]);
  const people = annotations.annotators;
  const general = generalLabels(people.length);
  const labels = [...people, ...general];
  const folds = Object.fromEntries(
    labels.map((label) => [label, splitFolds(labelExamples(annotations, label), 10, ({ recording }) => recording)]),
  );
  const table3 = new Map<string, Score[]>();
  const table4: HeldOut[][] = people.map(() => []);
  for (let fold = 0; fold < 10; fold++) {
    const taggers = Object.fromEntries(labels.map((label) => [label, trainCrfTagger(folds[label][fold].train)]));
    for (const [i, rule] of (["any", "majority", "consensus"] as const).entries()) {
      const { test } = folds[general[i]][fold];
      const models = {
        direct: taggers[general[i]],
        [`${rule} vote`]: vote(
          people.map((person) => taggers[person]),
          rule,
        ),
      };
      for (const [model, tagger] of Object.entries(models)) {
        const key = `${general[i]}\t${model}`;
        table3.set(key, [
          ...(table3.get(key) ?? []),
          scoreProbabilities(goldOf(test), await markProbabilities(tagger, test)).comma,
        ]);
      }
    }
    for (const [i, person] of people.entries())
      table4[i].push(await holdOut(taggers[person], taggers[general[0]], folds[person][fold].test));
  }
  const header = ["test label", "model", "comma R", "P", "F"];
  show("Table 3: interviews", [
    header,
    ...[...table3].map(([key, scores]) => [...key.split("\t"), ...recallPrecisionF1(pool(scores))]),
  ]);
  show("Table 4: interviews", [header, ...people.flatMap((person, i) => personalRows(person, table4[i]))]);
};

export const authors: Benchmark = async (locate) => {
  const parser = loadParser((await shipped("japanese")).files);
  const texts = new Map<string, string>();
  for (const line of (await readTextFile(locate("japanese/aozora-lectures.jsonl.gz"))).trim().split("\n")) {
    const { author, text } = JSON.parse(line);
    texts.set(author, (texts.get(author) ?? "") + text);
  }
  const ranked = [...texts]
    .sort((a, b) => b[1].length - a[1].length)
    .map(([name, text]) => ({ name, ...readExample(parser, text) }));
  const people = ranked.slice(0, 3).map(({ name, tokens, marks }) => {
    const edge = (fold: number): number => Math.round((fold * tokens.length) / JAPANESE_FOLDS);
    const blocks = Array.from(
      { length: JAPANESE_FOLDS },
      (_, k): Example => ({ tokens: tokens.slice(edge(k), edge(k + 1)), marks: marks.slice(edge(k), edge(k + 1)) }),
    );
    return { name, blocks, held: [] as HeldOut[] };
  });
  const options = { groups: ["word", "pos", "bunsetsu", "dependency"], minCount: 2 };
  for (let fold = 0; fold < JAPANESE_FOLDS; fold++) {
    const general = trainCrfTagger(
      [...ranked.slice(3), ...people.flatMap(({ blocks }) => blocks.toSpliced(fold, 1))],
      options,
    );
    for (const { blocks, held } of people)
      held.push(await holdOut(trainCrfTagger(blocks.toSpliced(fold, 1), options), general, [blocks[fold]]));
  }
  show("Table 4: Aozora lectures", [
    ["author", "model", "comma R", "P", "F"],
    ...people.flatMap(({ name, held }) => personalRows(name, held)),
  ]);
};
