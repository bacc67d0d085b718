import { realpath, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { MedpunctError } from "@medpunct/tagger";

/** A file that a run reads or writes, and what a message calls it: "the template", "an input". */
export interface NamedFile {
  path: string;
  name: string;
}

/** Where a path leads, through any links, whether or not the file exists yet. */
export async function realPath(path: string): Promise<string> {
  const absolute = resolve(path);
  const folder = dirname(absolute);
  return realpath(absolute).catch(async () =>
    folder === absolute ? absolute : join(await realPath(folder), basename(absolute)),
  );
}

/** Macs and Windows take names that differ only in case, or in how an accent is encoded, for one. */
const placeOf = async (path: string): Promise<string> => (await realPath(path)).normalize().toLowerCase();

/** The same for every name of a file that exists. */
async function identityOf(path: string): Promise<string> {
  const real = await realPath(path);
  // "out/../style.yaml" leads nowhere until the run has made "out".
  const entry = await stat(path, { bigint: true })
    .catch(() => stat(real, { bigint: true }))
    .catch((): undefined => undefined);
  return entry?.ino ? `${entry.dev} ${entry.ino}` : real;
}

function* foldersAbove(path: string): Generator<string> {
  for (let at = path; at !== dirname(at); at = dirname(at)) yield dirname(at);
}

const clash = (output: NamedFile, other: string): MedpunctError =>
  new MedpunctError(
    "BAD_OPTION",
    `${output.path} would be both ${output.name} and ${other}. Choose another place for it.`,
  );

/** Throws if an output would land on another output, on a folder that one needs, or on a file that the run reads. */
export async function checkNoClash(outputs: readonly NamedFile[], sources: readonly NamedFile[]): Promise<void> {
  const read = new Map<string, string>();
  for (const { path, name } of sources) read.set(await identityOf(path), name);
  const written = new Map<string, NamedFile>();
  for (const output of outputs) {
    const place = await placeOf(output.path);
    const other = read.get(await identityOf(output.path)) ?? written.get(place)?.name;
    if (other) throw clash(output, other);
    written.set(place, output);
  }
  for (const [place, { name }] of written) {
    for (const folder of foldersAbove(place)) {
      const output = written.get(folder);
      if (output) throw clash(output, `the folder of ${name}`);
    }
  }
}
