import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { relative } from "node:path";
import { accessOf, removeStaleTemporaries, withPath, writeAtomically } from "@medpunct/files";
import { createReviewer, type ReportWord, type ReviewItem, reviewPage } from "@medpunct/report";
import { MedpunctError } from "@medpunct/tagger";
import { decodeStream } from "@medpunct/transcripts/streams";
import { checkTranscriptOptions, type RenderOptions } from "../documents/options.js";
import { renderTranscript } from "../documents/punctuate-transcript.js";
import type { Punctuator } from "../punctuator.js";
import { type Origin, openLedger, sumOf, sumOfFile } from "./ledger.js";
import { type Job, planJobs, realPath } from "./plan.js";

export interface FileResult {
  input: string;
  output: string;
  /** `skipped`: the output is what this content, model and options give. */
  status: "written" | "skipped" | "failed";
  /** The input has changed, and its report took the place of the earlier one. */
  replaced?: true;
  error?: MedpunctError;
}

export interface BatchOptions extends RenderOptions {
  /** Write every output again, whatever is there. */
  force?: boolean;
  /** The inputs' encoding. Default: detected. */
  encoding?: string;
  /** Write one page here with what to check in all the reports, riskiest first. */
  reviewPage?: string;
  onFile?: (result: FileResult, done: number, total: number) => void;
}

/** The text of a plain or Word file, in chunks. */
export async function* readTextChunks(path: string, encoding?: string): AsyncGenerator<string> {
  yield* decodeStream(createReadStream(path), encoding);
}

const conflict = (output: string, why: string): MedpunctError =>
  new MedpunctError(
    "BAD_OPTION",
    `${output} ${why}, and was left as it is. Choose another output folder, or add --force to replace it.`,
  );

function settingsOf(
  { identity }: Punctuator,
  { force: _, reviewPage: __, template, corrections, edits, ...options }: BatchOptions,
): Promise<string> {
  const chosen = Object.entries(options).filter(([, value]) => value !== undefined && typeof value !== "function");
  return sumOf([
    JSON.stringify([identity, chosen.sort(), [...(corrections ?? [])], [...(edits ?? [])]]),
    template ?? "",
  ]);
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
  const extension = to === "text" ? "txt" : to === "fhir" ? "fhir.json" : to === "json" && lines ? "jsonl" : to;
  const jobs = await planJobs(paths, outDir, extension);
  const inputs = new Set(await Promise.all(jobs.map(({ input }: Job) => realPath(input))));
  if (options.reviewPage && inputs.has(await realPath(options.reviewPage)))
    throw new MedpunctError("BAD_OPTION", "The review page would replace an input. Choose another name.");
  const claimed = new Set<string>();
  const [ledger, settings] = [await openLedger(outDir), await settingsOf(punctuator, options)];
  const reviewed: { name: string; items: ReviewItem[] }[] = [];
  await removeStaleTemporaries(outDir, true);

  async function* render(input: string, items: ReviewItem[]): AsyncGenerator<string | Uint8Array> {
    const findItems = createReviewer();
    const onWords = (words: readonly ReportWord[]): void => {
      for (const item of options.reviewPage ? findItems(words, false) : []) items.push(item);
      options.onWords?.(words);
    };
    yield* renderTranscript(punctuator, readTextChunks(input, options.encoding), { ...options, name: input, onWords });
    items.push(...findItems([], true));
  }

  async function write({ input, output, root }: Job, items: ReviewItem[]): Promise<void> {
    const pieces = render(input, items);
    // The input's own faults are met before anything is written, so that they are not laid to the output.
    const first = await pieces.next();
    const all = async function* (): AsyncGenerator<string | Uint8Array> {
      if (!first.done) yield first.value;
      yield* pieces;
    };
    await writeAtomically(output, all(), await accessOf([input], root));
  }

  async function run(job: Job, items: ReviewItem[]): Promise<Pick<FileResult, "status" | "replaced">> {
    const { input, output } = job;
    const own: Omit<Origin, "result"> = {
      input: await sumOf([await realPath(input)]),
      content: await sumOfFile(input),
      settings,
    };
    if (inputs.has(await realPath(output)))
      throw new MedpunctError("BAD_OPTION", "Its output would replace an input. Choose another output folder.");
    if (claimed.has(output.toLowerCase()))
      throw new MedpunctError("BAD_OPTION", "Another input has the same name. Give the folder that holds both.");
    claimed.add(output.toLowerCase());
    const result =
      !options.force && (await stat(output).catch((): undefined => undefined))?.isFile()
        ? await sumOfFile(output)
        : undefined;
    const known = ledger.find(output);
    if (result !== undefined && known?.result !== result) {
      if (known) throw conflict(output, "has been edited since it was written");
      if ((await sumOf(render(input, items))) !== result) throw conflict(output, "is not this input's report");
      await ledger.record(output, { ...own, result });
      return { status: "skipped" };
    }
    const hasChanged = result !== undefined && known?.content !== own.content;
    if (hasChanged && known?.input !== own.input) throw conflict(output, "came from another input");
    if (result !== undefined && !hasChanged && known?.settings === settings) {
      if (options.reviewPage) await sumOf(render(input, items));
      return { status: "skipped" };
    }
    await write(job, items);
    await ledger.record(output, { ...own, result: await sumOfFile(output) });
    return { status: "written", ...(hasChanged && { replaced: true }) };
  }

  const results: FileResult[] = [];
  for (const job of jobs) {
    const { input, output } = job;
    const items: ReviewItem[] = [];
    try {
      results.push({ input, output, ...(await withPath(input, () => run(job, items))) });
      reviewed.push({ name: relative(outDir, output), items });
    } catch (error) {
      if (!(error instanceof MedpunctError)) throw error;
      results.push({ input, output, status: "failed", error });
    }
    options.onFile?.(results[results.length - 1], results.length, jobs.length);
  }
  if (options.reviewPage) await writeAtomically(options.reviewPage, reviewPage(reviewed), await accessOf(paths));
  return results;
}
