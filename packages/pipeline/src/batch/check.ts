import { stat } from "node:fs/promises";
import { join } from "node:path";
import { checkNoClash, type NamedFile } from "@medpunct/files";
import { MedpunctError } from "@medpunct/tagger";
import { LEDGER_FILE } from "./ledger.js";
import type { BatchOptions } from "./options.js";
import { type Job, planJobs } from "./plan.js";

export const inputsOf = (jobs: readonly Job[]): NamedFile[] =>
  jobs.map(({ input }: Job) => ({ path: input, name: "an input" }));

/** Throws if one of these jobs' reports, their ledger or the review page has no place of its own. */
export async function checkJobs(
  jobs: readonly Job[],
  outDir: string,
  reviewPage: string | undefined,
  sources: readonly NamedFile[],
): Promise<void> {
  if (reviewPage && (await stat(reviewPage).catch((): undefined => undefined))?.isDirectory())
    throw new MedpunctError("BAD_OPTION", `${reviewPage} is a folder. Give the review page a file's name.`);
  const outputs = [
    { path: join(outDir, LEDGER_FILE), name: "the batch's ledger" },
    ...jobs.map(({ input, output }: Job) => ({ path: output, name: `the report of ${input}` })),
    ...(reviewPage ? [{ path: reviewPage, name: "the review page" }] : []),
  ];
  await checkNoClash(outputs, sources);
}

/**
 * Throws, before any work, if one of a batch's outputs would land on another, on an input, or on one of
 * `sources`: the other files that the run reads, such as a style or a template.
 */
export async function checkBatch(
  paths: readonly string[],
  outDir: string,
  options: BatchOptions = {},
  sources: readonly NamedFile[] = [],
): Promise<void> {
  const jobs = await planJobs(paths, outDir, options);
  await checkJobs(jobs, outDir, options.reviewPage, [...inputsOf(jobs), ...sources]);
}
