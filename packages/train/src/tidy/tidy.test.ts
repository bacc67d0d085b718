import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MARKS } from "@medpunct/tagger";
import { loadLexicon, openLexicon } from "@medpunct/terms";
import { expect, test } from "vitest";
import { learnMishearings } from "./mishearings.js";
import { trainTidy } from "./train.js";

const shipped = await loadLexicon();
const learn = (documents) => learnMishearings(documents, shipped);
const pairsOf = (...pairs) => pairs.map(([draft, text]) => ({ draft, text, words: [] }));
const twice = (draft, text) =>
  pairsOf([`we saw ${draft} today`, `We saw ${text} today.`], [`${draft} comma as before`, `${text}, as before.`]);

test("a mishearing is learnt once it recurs", () => {
  expect(learn(twice("moon jar oh", "Mounjaro"))).toEqual([{ write: "Mounjaro", misheard: ["moon jar oh"] }]);
  expect(learn(twice("moon jar oh", "Mounjaro").slice(1))).toEqual([]);
});

test.each([
  ["hydralazine", "hydroxyzine"],
  ["light knee", "right knee"],
  ["fifteen", "fifty"],
  ["hypotension", "hypertension"],
  ["tummy", "abdomen"],
])("%s is never learnt as %s", (draft, text) => {
  expect(learn(twice(draft, text))).toEqual([]);
});

test("words that a report also has are not learnt", () => {
  const documents = [...twice("tier", "tear"), { text: "It is a tier of care.", words: [] }];
  expect(learn(documents.slice(0, 2))).toHaveLength(1);
  expect(learn(documents)).toEqual([]);
});

test("a recipe builds a lexicon that mends, and habits for the tagger", async () => {
  const folder = mkdtempSync(join(tmpdir(), "tidy-"));
  const lines = (rows) => rows.map((row) => JSON.stringify(row)).join("\n");
  const drugs = ["zorvantin", "melbuterol", "quindapril", "fexolimus"];
  const written = (drug) => `PLAN: She takes ${drug} daily, and feels well.`;
  const hear = (drug, heard) => ({
    written: written(drug),
    spoken: `plan she takes ${drug} daily and feels well`,
    own: `Plan, she takes ${heard} daily. And feels well.`,
  });
  const files = {
    "reports.jsonl": lines(drugs.flatMap((drug) => Array(5).fill({ text: `The next day she takes ${drug} daily.` }))),
    "heard.jsonl": lines(
      drugs.flatMap((drug) => ["a", "o", "e"].map((vowel) => hear(drug, drug.replace(/[iu]/, vowel)))),
    ),
    "english.txt": "plan she takes daily and feels well the next day",
    "drugs.txt": drugs.join(" "),
    "pauses.tsv": "word\tpause\tmark\nwell\t0.9\tPERIOD\nshe\t0\tNONE\n",
  };
  const recipe = {
    ...{ kind: "tidy", seed: 1, pairs: 100, typedWords: 10, habits: 2, pauses: ["pauses.tsv"] },
    ...{ everyday: ["english.txt"], typed: ["reports.jsonl"], dev: ["reports.jsonl"] },
    sources: { reports: { paths: ["reports.jsonl"], weight: 1 } },
    lists: {
      american: ["english.txt"],
      british: [],
      drugTables: [],
      drugs: ["drugs.txt"],
      terms: [],
      names: [],
      glossaries: [],
    },
    heard: { dictations: ["heard.jsonl"], phrases: [], recognisers: ["own"] },
  };
  for (const [name, text] of Object.entries({ ...files, "recipe.json": JSON.stringify(recipe) }))
    writeFileSync(join(folder, name), text);
  const tag = async (sequences) =>
    sequences.map((tokens) => ({ marks: Float32Array.from(tokens.flatMap(() => [0.7, 0.1, 0.1, 0.1])) }));
  const train = () =>
    trainTidy(join(folder, "recipe.json"), folder, join(folder, "out"), {
      outputs: { marks: MARKS },
      context: 2,
      window: 16,
      tag,
    });

  expect(await train()).toEqual(["habits.json", "lexicon.json"]);
  const [habits, lexicon] = ["habits", "lexicon"].map((name) =>
    JSON.parse(readFileSync(join(folder, "out", `${name}.json`), "utf8")),
  );
  expect(openLexicon(lexicon).mend("She takes zervantin daily.").text).toBe("She takes zorvantin daily.");
  expect(habits.habits.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1, 1);
  await expect(train()).rejects.toThrow(/both files already/);
});
