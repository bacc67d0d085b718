import { type LabelledWord, normalizeWord, spokenForm } from "@medpunct/normalize";
import { COMMAND_PHRASES, createDescriber, type EncoderSettings } from "@medpunct/pipeline";
import { fitReducer } from "@medpunct/reduce";
import { MedpunctError } from "@medpunct/tagger";
import { SPOKEN_WORDS } from "../augment/speak.js";
import { type Document, readDocuments } from "../corpus/documents.js";
import type { Recipe, Source } from "./recipe.js";

/** A source as one stream of words, as the paper reads its corpus. */
export interface Stream extends Source {
  rows: LabelledWord[];
  /** With `literalCommands`, where command phrases occur as ordinary words. */
  anchors: number[];
}

export interface TrainingData {
  streams: Record<string, Stream>;
  dev: LabelledWord[];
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

/** Joins documents, with equal rows sharing one object: millions of words then take little memory. */
function joinDocuments(documents: readonly Document[]): LabelledWord[] {
  const shared = new Map<string, LabelledWord>();
  return documents.flatMap(({ words }) =>
    words.map((row: LabelledWord): LabelledWord => {
      const key = `${row.text} ${row.mark} ${row.break}`;
      if (!shared.has(key)) shared.set(key, row);
      return shared.get(key) as LabelledWord;
    }),
  );
}

function findAnchors(rows: readonly LabelledWord[]): number[] {
  const words = rows.map((row: LabelledWord): string => row.text.toLowerCase());
  return words.flatMap((word, i) =>
    COMMAND_PHRASES.has(word) || COMMAND_PHRASES.has(`${word} ${words[i + 1]}`) ? [i] : [],
  );
}

export async function loadTrainingData(recipe: Recipe): Promise<TrainingData> {
  const streams: Record<string, Stream> = {};
  let dev = recipe.dev.length > 0 ? joinDocuments(await readDocuments(recipe.dev)) : undefined;
  for (const [name, source] of Object.entries(recipe.sources)) {
    let rows = joinDocuments(await readDocuments(source.paths));
    if (source.prose) rows = dropRepeatedSentences(rows);
    if (rows.length < 40 || rows.filter((row) => row.mark !== "NONE").length * 200 < rows.length) {
      throw new MedpunctError(
        "BAD_INPUT",
        `The source "${name}" has too few words or marks to learn from. Give more punctuated reports.`,
      );
    }
    dev ??= rows.splice(-Math.ceil(rows.length / 20));
    const anchors = source.literalCommands ? findAnchors(rows) : [];
    streams[name] = { ...source, rows, anchors };
  }
  return { streams, dev: dev ?? [] };
}

/** Fits the reducer and ranks what the encoder sees by frequency. Reports count for more than prose. */
export function buildVocabulary(
  recipe: Recipe,
  data: TrainingData,
): { encoder: EncoderSettings; vocabulary: string[] } {
  const add = (counts: Map<string, number>, key: string, count: number): unknown =>
    counts.set(key, (counts.get(key) ?? 0) + count);
  const words = new Map<string, number>();
  for (const { rows, prose, literalCommands } of Object.values(data.streams)) {
    if (!literalCommands) for (const { text } of rows) add(words, text, prose ? 0.3 : 1);
  }
  const forms = new Map<string, number>();
  for (const [word, count] of words) for (const form of normalizeWord(word)) add(forms, form, count);
  const encoder: EncoderSettings = {
    layout: recipe.network.architecture === "bilstm" ? "features" : "pieces",
    subwords: recipe.subwords,
    ...(recipe.reducer && { reducer: fitReducer(forms, recipe.reducer).toJSON() }),
  };
  // Augmentation adds words that edited text seldom has.
  const spoken = recipe.augment.spoken > 0 ? SPOKEN_WORDS : [];
  const commands = recipe.outputs.includes("commands") ? [...COMMAND_PHRASES.keys()].join(" ").split(" ") : [];
  for (const word of [...spoken, ...commands]) add(words, word, 50);
  const describe = createDescriber(encoder);
  const names = new Map<string, number>();
  for (const [word, count] of words) {
    for (const name of describe(spokenForm(word)).flat()) if (name) add(names, name, count);
  }
  const vocabulary = [...names]
    .filter(([, count]) => count >= 2)
    .sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1))
    .slice(0, recipe.vocabulary - 2)
    .map(([name]) => name);
  return { encoder, vocabulary };
}
