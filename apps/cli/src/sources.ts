import { fstatSync } from "node:fs";
import { stat } from "node:fs/promises";
import { listFiles, type NamedFile } from "@medpunct/files";
import { usageError } from "./command.js";

interface SourceFlags {
  style?: string;
  template?: string;
  model?: string;
}

async function named(paths: readonly (string | undefined)[], name: string): Promise<NamedFile[]> {
  // A name such as "uk" or "clinical" is no file.
  const files = await Promise.all(paths.map((path) => (path ? listFiles(path).catch((): string[] => []) : [])));
  return files.flat().map((path: string): NamedFile => ({ path, name }));
}

/** The files besides its inputs that a run reads, and that no output may land on. */
export async function sourcesOf({ style, template, model }: SourceFlags): Promise<NamedFile[]> {
  return [
    ...(await named([style], "the style")),
    ...(await named([template], "the template")),
    ...(await named([model], "a file of the model")),
  ];
}

/** Throws if the shell has sent the output to a file that the run reads. */
export async function checkStandardOutput(inputs: readonly string[], flags: SourceFlags): Promise<void> {
  const output = fstatSync(process.stdout.fd, { bigint: true });
  if (!output.isFile()) return;
  for (const { path, name } of [...(await named(inputs, "an input")), ...(await sourcesOf(flags))]) {
    const entry = await stat(path, { bigint: true }).catch((): undefined => undefined);
    if (entry?.ino === output.ino && entry.dev === output.dev)
      throw usageError(`${path} is both the output and ${name}. Send the output to another file.`);
  }
}
