import { createReadStream } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import { basename, extname, join, relative, resolve, sep } from "node:path";
import { MedpunctError } from "@medpunct/tagger";
import { decodeStream } from "@medpunct/transcripts";
import { listFiles, withPath, writeAtomically } from "../files.js";
import type { Punctuator } from "../punctuator.js";
import { checkTranscriptOptions, punctuateTranscript, type TranscriptOptions } from "./punctuate-transcript.js";

export interface FileResult {
  input: string;
  output: string;
  /** `skipped`: the output was there already, and no older than the input. */
  status: "written" | "skipped" | "failed";
  error?: MedpunctError;
}

export interface BatchOptions extends TranscriptOptions {
  /** Write again even the outputs that are up to date. */
  force?: boolean;
  onFile?: (result: FileResult, done: number, total: number) => void;
}

type Job = Pick<FileResult, "input" | "output">;

/** A file's text, in chunks, whatever its encoding. */
export async function* readTextChunks(path: string): AsyncGenerator<string> {
  yield* decodeStream(createReadStream(path));
}

const realPath = (path: string): Promise<string> => realpath(path).catch((): string => resolve(path));

/** Outputs mirror the folders. Inputs that differ only in extension keep it: `a.srt` gives `a.srt.txt`. */
async function planJobs(paths: readonly string[], outDir: string, extension: string): Promise<Job[]> {
  const outside = (await realPath(outDir)) + sep;
  const found: { input: string; name: string }[] = [];
  for (const root of paths) {
    const holdsOutDir = !((await realPath(root)) + sep).startsWith(outside);
    // A path that cannot be listed is kept, so that it fails on its own.
    for (const input of await listFiles(root).catch((): string[] => [root])) {
      if (holdsOutDir && (await realPath(input)).startsWith(outside)) continue;
      found.push({ input, name: relative(root, input) || basename(input) });
    }
  }
  const stemOf = (name: string): string => name.slice(0, name.length - extname(name).length);
  const uses = new Map<string, number>();
  for (const { name } of found) uses.set(stemOf(name).toLowerCase(), (uses.get(stemOf(name).toLowerCase()) ?? 0) + 1);
  return found.map(({ input, name }): Job => {
    const stem = uses.get(stemOf(name).toLowerCase()) === 1 ? stemOf(name) : name;
    return { input, output: join(outDir, `${stem}.${extension}`) };
  });
}

/** Punctuates every file under `paths` into `outDir`. A file that fails does not stop the others, and no input is ever replaced. */
export async function punctuateFiles(
  punctuator: Punctuator,
  paths: readonly string[],
  outDir: string,
  options: BatchOptions = {},
): Promise<FileResult[]> {
  checkTranscriptOptions(options);
  const { to = "text", lines } = options;
  const jobs = await planJobs(paths, outDir, to === "text" ? "txt" : to === "json" && lines ? "jsonl" : to);
  const inputs = new Set(await Promise.all(jobs.map(({ input }: Job) => realPath(input))));
  const claimed = new Set<string>();

  async function run({ input, output }: Job): Promise<FileResult["status"]> {
    const { mtimeMs } = await stat(input);
    if (inputs.has(await realPath(output)))
      throw new MedpunctError("BAD_OPTION", "Its output would replace an input. Choose another output folder.");
    if (claimed.has(output.toLowerCase()))
      throw new MedpunctError("BAD_OPTION", "Another input has the same name. Give the folder that holds both.");
    claimed.add(output.toLowerCase());
    const existing = await stat(output).catch((): undefined => undefined);
    if (!options.force && existing?.isFile() && existing.mtimeMs >= mtimeMs) return "skipped";
    const pieces = punctuateTranscript(punctuator, readTextChunks(input), { ...options, name: input });
    // The input's own faults are met before anything is written, so that they are not laid to the output.
    const first = await pieces.next();
    const all = async function* (): AsyncGenerator<string> {
      if (!first.done) yield first.value;
      yield* pieces;
    };
    await writeAtomically(output, all());
    return "written";
  }

  const results: FileResult[] = [];
  for (const job of jobs) {
    try {
      results.push({ ...job, status: await withPath(job.input, () => run(job)) });
    } catch (error) {
      if (!(error instanceof MedpunctError)) throw error;
      results.push({ ...job, status: "failed", error });
    }
    options.onFile?.(results[results.length - 1], results.length, jobs.length);
  }
  return results;
}
