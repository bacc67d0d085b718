import { basename, dirname } from "node:path";
import {
  createNormalizer,
  DEFAULT_ORTHOGRAPHY,
  type LabelledWord,
  type Normalizer,
  type Orthography,
} from "@medpunct/normalize";
import { isFiller } from "@medpunct/pipeline";
import { MedpunctError, type Probabilities } from "@medpunct/tagger";
import { type Lists, readLists } from "../augment/lists.js";
import { opensSentence, type Row } from "../augment/row.js";
import { readTemplates } from "../augment/templates.js";
import { type CorpusOptions, type Document, readDocuments } from "../corpus/documents.js";
import { createRandom, type Random } from "../random.js";
import type { Recipe, Source } from "./recipe.js";
import { type RoleRules, withRoles } from "./roles.js";

/** A source as one stream of words, as the paper reads its corpus. */
export interface Stream extends Source {
  rows: Row[];
  /** The teacher's probabilities for the first `taught` rows, once a phase has needed them. */
  teacher?: Probabilities;
}

export interface TrainingData {
  streams: Record<string, Stream>;
  dev: Record<string, LabelledWord[]>;
  lists: Lists;
  normalizer: Normalizer;
}

function dropRepeatedSentences(rows: readonly LabelledWord[]): LabelledWord[] {
  const seen = new Set<string>();
  const kept: LabelledWord[] = [];
  let from = 0;
  rows.forEach((row: LabelledWord, i: number): void => {
    if (row.mark !== "PERIOD") return;
    const sentence = rows.slice(from, i + 1);
    const key = sentence.map(({ text }): string => text).join(" ");
    if (sentence.length < 6 || !seen.has(key)) for (const word of sentence) kept.push(word);
    seen.add(key);
    from = i + 1;
  });
  return kept;
}

/** Taggers never see fillers. The commas around one go with it, and its other marks go to the word before. */
function dropFillers(words: readonly LabelledWord[]): LabelledWord[] {
  const kept: LabelledWord[] = [];
  for (const row of words) {
    const last = kept.at(-1);
    if (!isFiller(row.text)) kept.push(row);
    else if (last && row.mark === "COMMA" && last.mark === "COMMA") kept[kept.length - 1] = { ...last, mark: "NONE" };
    else if (last && row.mark === "PERIOD" && last.mark !== "PERIOD")
      kept[kept.length - 1] = { ...row, text: last.text };
  }
  return kept;
}

/** Tables write a semicolon as `PERIOD`, but the word after it gives it away. */
const withSemicolons = (words: readonly LabelledWord[]): LabelledWord[] =>
  words.map((row: LabelledWord, i: number): LabelledWord => {
    const goesOn = row.mark === "PERIOD" && row.break === "NONE" && /^[a-z]{2,}$/.test(words[i + 1]?.text ?? "");
    return goesOn && !row.stop && !/^\d{1,2}$|\.$/.test(row.text) ? { ...row, stop: "SEMICOLON" } : row;
  });

/** Joins documents, with equal rows sharing one object: millions of words then take little memory. */
function joinDocuments(documents: readonly Document[], rules: RoleRules): Row[] {
  const shared = new Map<string, Row>();
  return documents.flatMap(({ words, text }) =>
    withRoles(dropFillers(text === undefined ? withSemicolons(words) : words), rules).map((row: Row): Row => {
      const key = `${row.text} ${row.stop ?? row.mark} ${row.break} ${row.role}`;
      if (!shared.has(key)) shared.set(key, row);
      return shared.get(key) as Row;
    }),
  );
}

/** A whole sentence from somewhere in `rows`. */
function drawSentence(rows: readonly LabelledWord[], random: Random): LabelledWord[] {
  let from = random.below(rows.length);
  while (!opensSentence(rows, from)) from--;
  let to = from + 1;
  while (to < rows.length && rows[to - 1].mark !== "PERIOD") to++;
  return rows.slice(from, to);
}

async function readSource(
  { paths, generate }: Source,
  data: TrainingData,
  seed: number,
  options?: CorpusOptions,
): Promise<Document[]> {
  const { readLabels } = data.normalizer;
  if (!generate) return readDocuments(paths, readLabels, options);
  const make = await readTemplates(paths, data.lists);
  const random = createRandom(seed, -2);
  const documents: Document[] = [];
  for (let count = 0; count < generate.words; ) {
    const text = make(generate.rule, random);
    const words = readLabels(text);
    if (generate.among) {
      if (!text.endsWith("\n") && random.chance(0.7)) words[words.length - 1].break = "NONE";
      if (random.chance(0.6)) words.push(...drawSentence(data.streams[generate.among].rows, random));
    }
    documents.push({ words, text });
    count += words.length;
  }
  return documents;
}

export async function loadTrainingData(
  recipe: Recipe,
  { orthography = DEFAULT_ORTHOGRAPHY, ...options }: CorpusOptions & { orthography?: Orthography } = {},
): Promise<TrainingData> {
  const [lists, normalizer] = [await readLists(recipe.lists), createNormalizer(orthography)];
  const data: TrainingData = { streams: {}, dev: {}, lists, normalizer };
  const rules: RoleRules = {
    ...normalizer,
    drugHeadings: recipe.drugHeadings ? new RegExp(recipe.drugHeadings, "iu") : undefined,
    drugs: new Set([...lists.generic, ...lists.brand].map((name: string): string => name.toLowerCase())),
  };
  for (const path of recipe.dev) {
    const name = `${basename(dirname(path))}/${basename(path).replace(/\..*/, "")}`;
    data.dev[name in data.dev ? path : name] = joinDocuments(
      await readDocuments([path], normalizer.readLabels, options),
      rules,
    );
  }
  for (const [name, source] of Object.entries(recipe.sources)) {
    let rows = joinDocuments(await readSource(source, data, recipe.seed, options), rules);
    if (source.prose) rows = dropRepeatedSentences(rows);
    if (rows.length < 40 || rows.filter((row) => row.mark !== "NONE").length * 200 < rows.length) {
      throw new MedpunctError(
        "BAD_INPUT",
        `The source "${name}" has too few words or marks to learn from. Give more punctuated reports.`,
      );
    }
    if (Object.keys(data.dev).length === 0) data.dev[name] = rows.splice(-Math.ceil(rows.length / 20));
    data.streams[name] = { ...source, rows };
  }
  return data;
}
