import { basename } from "node:path";
import { type AnnotatedWord, type Annotations, alignAnnotations, labelReader } from "@medpunct/evaluate";
import type { LabelledWord } from "@medpunct/normalize";
import { withPath } from "@medpunct/pipeline/node";
import { MedpunctError } from "@medpunct/tagger";
import { type Example, toExample } from "../examples.js";
import { type Document, readDocuments, readTextFile } from "./documents.js";
import { COLUMNS, parseMark, parsePause, parseWord, tableGroups, tableHeader } from "./tables.js";

function parseAnnotations(text: string): Annotations {
  const header = tableHeader(text) ?? [];
  const annotators = header.filter((name: string): boolean => name !== "" && !COLUMNS.includes(name));
  if (annotators.length < 2 || new Set(annotators).size < annotators.length) {
    const message =
      'One file must be a table whose header has "word" and a differently named column for each annotator. Or give a file for each.';
    throw new MedpunctError("BAD_INPUT", message, 1);
  }
  const groups = tableGroups(text, (cells: string[], line: number) => {
    const cell = (name: string): string => cells[header.indexOf(name)];
    const marks = annotators.map((name: string) => parseMark(cell(name), line));
    return {
      recording: cell("recording"),
      word: { text: parseWord(cell("word"), line), pause: parsePause(cell("pause"), line), marks },
    };
  });
  const sequences: Annotations["sequences"] = [];
  for (const group of groups) {
    group.forEach(({ recording, word }, i: number): void => {
      if (i === 0 || recording !== group[i - 1].recording) sequences.push({ recording, words: [] });
      sequences[sequences.length - 1].words.push(word);
    });
  }
  if (sequences.length === 0)
    throw new MedpunctError("BAD_INPUT", "The table has no rows below its header. Give one row for each word.");
  return { annotators, sequences };
}

/** Reads one table with a column for each annotator, or a file or folder for each annotator, who is named after it. */
export async function readAnnotations(
  paths: readonly string[],
  label?: (text: string) => LabelledWord[],
): Promise<Annotations> {
  if (paths.length === 1) {
    const table = await readTextFile(paths[0]);
    return withPath(paths[0], () => parseAnnotations(table));
  }
  const stems = paths.map((path: string): string => basename(path).replace(/\.\w+(?:\.gz)?$/, ""));
  const names = new Set(stems).size === stems.length ? stems : paths.map((path, i): string => `${i + 1}:${path}`);
  const versions: LabelledWord[][][] = [];
  for (const path of paths) versions.push((await readDocuments([path], label)).map(({ words }) => words));
  return alignAnnotations(names, versions);
}

function withLabel({ annotators, sequences }: Annotations, label: string): (Document & Pick<Example, "recording">)[] {
  const markOf = labelReader(annotators, label);
  const toRow = (word: AnnotatedWord): LabelledWord => ({
    text: word.text,
    pause: word.pause,
    mark: markOf(word),
    break: "NONE",
  });
  return sequences.map(({ recording, words }) => ({ recording, words: words.map(toRow) }));
}

/** Training examples under one label: an annotator's name, or `1+`, `2+`, … */
export function labelExamples(annotations: Annotations, label: string): Example[] {
  return withLabel(annotations, label).map(({ recording, words }) => ({ ...toExample(words), recording }));
}

/** Parallel punctuation as documents, with the marks of one label. */
export async function readLabelled(paths: readonly string[], label: string): Promise<Document[]> {
  return withLabel(await readAnnotations(paths), label).map(({ words }) => ({ words }));
}
