import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { relative } from "node:path";
import { accessOf, realPath, removeStaleTemporaries, withPath, writeAtomically } from "@medpunct/files";
import { createReviewer, type ReportWord, type ReviewItem, reviewPage } from "@medpunct/report";
import { MedpunctError } from "@medpunct/tagger";
import { decodeStream } from "@medpunct/transcripts/streams";
import { checkTemplateOptions, checkTranscriptOptions } from "../documents/options.js";
import { renderTranscript } from "../documents/punctuate-transcript.js";
import type { Punctuator } from "../punctuator.js";
import { checkJobs, inputsOf } from "./check.js";
import { type Origin, openLedger, settingsOf, sumOf, sumOfFile } from "./ledger.js";
import type { BatchOptions, FileResult, OpenedInput } from "./options.js";
import { faultsOf, type Job, planJobs } from "./plan.js";

type Pieces = AsyncGenerator<string | Uint8Array>;

/** The text of a plain or Word file, in chunks. */
export async function* readTextChunks(
  path: string,
  encoding?: string,
  onNotice?: BatchOptions["onNotice"],
): AsyncGenerator<string> {
  yield* decodeStream(createReadStream(path), encoding, onNotice);
}

const READ_AGAIN = "Its report is done, but it was gone through again for the review page, as no words are kept.";
const READ_OTHERWISE = "It came out differently, so the page may not match the report. Add --force to renew both.";

const conflict = (output: string, why: string): MedpunctError =>
  new MedpunctError(
    "BAD_OPTION",
    `${output} ${why}, and was left as it is. Choose another output folder, or add --force to replace it.`,
  );

/**
 * Punctuates every file under `paths` into `outDir`. A file that fails does not stop the others, and one whose
 * report would replace an input or another report fails. `checkBatch` finds those before any work.
 */
export async function punctuateFiles(
  punctuator: Punctuator,
  paths: readonly string[],
  outDir: string,
  options: BatchOptions = {},
): Promise<FileResult[]> {
  checkTranscriptOptions(options);
  await checkTemplateOptions(options);
  const jobs = await planJobs(paths, outDir, options);
  const faults = await faultsOf(jobs);
  if (options.reviewPage) {
    await checkJobs(
      jobs.filter((job: Job) => !faults.has(job)),
      outDir,
      options.reviewPage,
      inputsOf(jobs),
    );
  }
  const ledger = await openLedger(outDir);
  const reviewed: { name: string; items: ReviewItem[] }[] = [];
  await removeStaleTemporaries(outDir, true);

  async function* render(
    path: string,
    opened: OpenedInput,
    items: ReviewItem[],
    onNotice: BatchOptions["onNotice"],
  ): Pieces {
    const findItems = createReviewer();
    const onWords = (words: readonly ReportWord[]): void => {
      for (const item of options.reviewPage ? findItems(words, false) : []) items.push(item);
      options.onWords?.(words);
    };
    yield* renderTranscript(punctuator, opened.input, { ...options, ...opened.options, name: path, onWords, onNotice });
    items.push(...findItems([], true));
  }

  async function write({ input, output, root }: Job, pieces: Pieces): Promise<void> {
    // The input's own faults are met before anything is written, so that they are not laid to the output.
    const first = await pieces.next();
    const all = async function* (): Pieces {
      if (!first.done) yield first.value;
      yield* pieces;
    };
    await writeAtomically(output, all(), await accessOf([input], root));
  }

  async function run(
    job: Job,
    items: ReviewItem[],
    onNotice: (message: string) => void,
  ): Promise<Pick<FileResult, "status" | "replaced">> {
    const { input, output } = job;
    if (faults.has(job)) throw faults.get(job);
    const content = await sumOfFile(input);
    const special = await options.open?.(input);
    const opened = special ?? { input: readTextChunks(input, options.encoding, onNotice) };
    const pieces = render(input, opened, items, onNotice);
    const settings = await settingsOf(punctuator.identity, options, opened);
    const own: Omit<Origin, "result"> = {
      input: await sumOf([await realPath(input)]),
      content,
      settings,
    };
    const result =
      !options.force && (await stat(output).catch((): undefined => undefined))?.isFile()
        ? await sumOfFile(output)
        : undefined;
    const known = ledger.find(output);
    if (result !== undefined && known?.result !== result) {
      if (known) throw conflict(output, "has been edited since it was written");
      if ((await sumOf(pieces)) !== result) throw conflict(output, "is not this input's report");
      await ledger.record(output, { ...own, result });
      return { status: "skipped" };
    }
    const hasChanged = result !== undefined && known?.content !== own.content;
    if (hasChanged && known?.input !== own.input) throw conflict(output, "came from another input");
    if (result !== undefined && !hasChanged && known?.settings === settings) {
      const isSame = !options.reviewPage || (await sumOf(pieces)) === result;
      if (options.reviewPage && special) onNotice(isSame ? READ_AGAIN : `${READ_AGAIN} ${READ_OTHERWISE}`);
      return { status: "skipped" };
    }
    await write(job, pieces);
    await ledger.record(output, { ...own, result: await sumOfFile(output) });
    return { status: "written", ...(hasChanged && { replaced: true }) };
  }

  const results: FileResult[] = [];
  for (const job of jobs) {
    options.signal?.throwIfAborted();
    const { input, output } = job;
    const items: ReviewItem[] = [];
    const notices: string[] = [];
    try {
      const outcome = await withPath(input, () => run(job, items, (notice: string) => notices.push(notice)));
      results.push({ input, output, ...outcome, ...(notices.length > 0 && { notices }) });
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
