import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { formatTable, type Score, type Table } from "@medpunct/evaluate";
import { modelUrl as clinical } from "@medpunct/model-clinical";
import { modelUrl as large } from "@medpunct/model-clinical-large";
import { modelUrl as japanese } from "@medpunct/model-japanese";
import { modelUrl as paper } from "@medpunct/model-paper";
import { type LabelledWord, spokenForm } from "@medpunct/normalize";
import type { Model } from "@medpunct/pipeline";
import { loadModel } from "@medpunct/pipeline/node";
import { type Example, readDocuments, toExample } from "@medpunct/train";

/** Gives the path of a file in the corpora. */
export type Locate = (file: string) => string;
export type Benchmark = (locate: Locate, peer?: string, settings?: Record<string, string | undefined>) => Promise<void>;

const MODELS = { clinical, "clinical-large": large, paper, japanese };
export type ModelName = keyof typeof MODELS;
export const shipped = (name: ModelName): Promise<Model> => loadModel(MODELS[name]);

export const COMMAND: string = join(
  dirname(createRequire(import.meta.url).resolve("medpunct/package.json")),
  "bin",
  "medpunct.js",
);

export function show(title: string, table: Table): void {
  console.log(`${title}\n\n${formatTable(table)}`);
}

export const recallPrecisionF1 = ({ recall, precision, f1 }: Score): string[] =>
  [recall, precision, f1].map((value: number): string => value.toFixed(1));

export const readRows = async (path: string): Promise<LabelledWord[]> =>
  (await readDocuments([path])).flatMap(({ words }) => words);
export const readSpoken = async (path: string): Promise<string[]> =>
  (await readRows(path)).map(({ text }): string => spokenForm(text));
export const readExamples = async (path: string): Promise<Example[]> =>
  (await readDocuments([path])).map(({ words }) => toExample(words));

export const percentile = (values: readonly number[], share: number): number =>
  [...values].sort((a, b) => a - b)[Math.floor(share * (values.length - 1))];

export async function seconds(action: () => unknown): Promise<number> {
  const start = performance.now();
  await action();
  return (performance.now() - start) / 1000;
}

export const thousands = (perSecond: number): string => `${(perSecond / 1000).toFixed(perSecond < 1e4 ? 1 : 0)}k`;

export const share = (part: number, whole: number): string =>
  `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;

/** Gold words as a recogniser would give them. */
export const dictate = (rows: readonly LabelledWord[]): string =>
  rows.map(({ text }): string => spokenForm(text) || text).join(" ");

export const folderOf = (name: ModelName): string => fileURLToPath(MODELS[name]);

export async function serve(): Promise<{ url: string; stop(): void }> {
  const server = spawn(process.execPath, [COMMAND, "serve", "--port", "0"], { stdio: ["ignore", "ignore", "pipe"] });
  return {
    url: /http\S+/.exec(String(await once(server.stderr, "data")))?.[0] ?? "",
    stop: (): void => void server.kill(),
  };
}
