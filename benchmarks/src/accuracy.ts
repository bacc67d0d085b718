import { createBackend } from "@medpunct/backend-onnx";
import { calibrationError, type ReportScores } from "@medpunct/evaluate";
import { type LabelledWord, spokenForm } from "@medpunct/normalize";
import { createPunctuator, type Punctuator, type ReportWord } from "@medpunct/pipeline";
import {
  adaptModel,
  createRandom,
  evaluateEnglish,
  readDocuments,
  readTextFile,
  simulateErrors,
} from "@medpunct/train";
import { type Benchmark, type Locate, readRows, shipped, show } from "./support.js";

const SCORES = ["colon", "comma", "period", "overall", "casing", "breaks", "paragraphs"] as const;
const cells = (scores: ReportScores): string[] => SCORES.map((name): string => scores[name].f1.toFixed(1));
const share = (part: number, whole: number): string => `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;
const dictate = (texts: readonly string[]): string => texts.map(spokenForm).join(" ");

async function confidence(punctuator: Punctuator, gold: readonly LabelledWord[]): Promise<string[][]> {
  const { words } = await punctuator.punctuate(dictate(gold.map(({ text }) => text)));
  const judged = words.map((word: ReportWord, i: number) => ({ ...word, isRight: word.mark === gold[i].mark }));
  const error = (some: typeof judged): string =>
    calibrationError(
      some.map(({ probability }) => probability),
      some.map(({ isRight }) => isRight),
    ).toFixed(2);
  const wrong = judged.filter(({ isRight }): boolean => !isRight);
  const cuts = words.flatMap((word, i): string[] => (word.review === "negation" ? [gold[i].mark] : []));
  return [
    ["calibration error, all words", error(judged)],
    ["calibration error, marks written", error(judged.filter(({ mark }): boolean => mark !== "NONE"))],
    ["words listed for review", share(words.filter(({ review }) => review).length, words.length)],
    ["errors that are listed", share(wrong.filter(({ review }) => review).length, wrong.length)],
    [
      "marks after a negation where the gold has none",
      share(cuts.filter((mark: string): boolean => mark === "NONE").length, cuts.length),
    ],
  ];
}

async function commands(punctuator: Punctuator, path: string): Promise<string[][]> {
  const rows = (await readTextFile(path))
    .split("\n")
    .filter(Boolean)
    .map((line: string): string[] => line.split("\t"));
  const { words } = await punctuator.punctuate(dictate(rows.map(([text]) => text)), { commands: true });
  const starts = new Set(words.map(({ start }): number => start));
  let offset = 0;
  const fates = rows.map(([text, , , kind]) => {
    const word = spokenForm(text);
    const start = offset;
    offset += word.length + 1;
    return {
      word,
      isCommand: kind === "COMMAND",
      isKept: [0, 1].some((lead: number): boolean => lead < word.length && starts.has(start + lead)),
    };
  });
  // A command of two words counts once, by its second.
  const spoken = fates.filter(({ word, isCommand }): boolean => isCommand && word !== "new");
  const literal = fates.filter(({ word, isCommand }): boolean => !isCommand && (word === "period" || word === "colon"));
  return [
    ["commands obeyed", share(spoken.filter(({ isKept }): boolean => !isKept).length, spoken.length)],
    [
      '"period" and "colon" kept as words',
      share(literal.filter(({ isKept }): boolean => isKept).length, literal.length),
    ],
  ];
}

async function adaptation(general: Punctuator, locate: Locate): Promise<string[][]> {
  const [notes, gold] = await Promise.all(
    ["jsonl", "tsv"].map((kind) => readDocuments([locate(`visit-notes/dev.${kind}.gz`)])),
  );
  const { model } = await adaptModel(await shipped("clinical"), notes.slice(0, 60), createBackend());
  const adapted = await createPunctuator({ model, backend: createBackend() });
  return [
    ["clinical", "last 27 visit notes", ...cells(await evaluateEnglish(general, gold.slice(60)))],
    ["adapted to the first 60", "last 27 visit notes", ...cells(await evaluateEnglish(adapted, gold.slice(60)))],
  ];
}

export const accuracy: Benchmark = async (locate) => {
  const test = await readRows(locate("dictation/test.tsv.gz"));
  const sets: Record<string, LabelledWord[]> = { test };
  for (const set of ["dictation/test-spoken", "visit-notes/dev"]) sets[set] = await readRows(locate(`${set}.tsv.gz`));
  for (const rate of [5, 10, 20])
    sets[`test, ${rate}% simulated word errors`] = simulateErrors(test, rate / 100, createRandom(rate));
  const [paper, clinical] = await Promise.all(
    (["paper", "clinical"] as const).map(async (name) =>
      createPunctuator({ model: await shipped(name), backend: createBackend() }),
    ),
  );
  const rows = [];
  for (const [name, punctuator] of Object.entries({ paper, clinical })) {
    for (const [set, words] of Object.entries(sets))
      rows.push([name, set, ...cells(await evaluateEnglish(punctuator, [{ words }]))]);
  }
  show("F1", [["model", "text", ...SCORES], ...rows, ...(await adaptation(clinical, locate))]);
  show("clinical, on the test set", [
    ["measure", "result"],
    ...(await confidence(clinical, test)),
    ...(await commands(clinical, locate("dictation/test-commands.tsv.gz"))),
  ]);
};
