import { readdir, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import { withPath } from "./errors.js";

/** Hidden files, Word's lock files, and what Windows leaves in folders. */
const NOT_CONTENT = /^(?:\.|~\$|Thumbs\.db$|desktop\.ini$)/;

async function walk(folder: string, seen: Set<string>): Promise<string[]> {
  const real = await realpath(folder);
  if (seen.has(real)) return [];
  seen.add(real);
  const names = (await readdir(folder)).filter((name: string): boolean => !NOT_CONTENT.test(name));
  const files: string[] = [];
  for (const name of names.sort((a, b) => a.localeCompare(b, "en", { numeric: true }))) {
    const path = join(folder, name);
    const entry = await stat(path).catch((): undefined => undefined);
    // What cannot be looked at is listed, so that it fails by name when it is read.
    if (entry?.isDirectory()) for (const file of await walk(path, seen).catch((): string[] => [path])) files.push(file);
    else if (!entry || entry.isFile()) files.push(path);
  }
  return files;
}

/** The path itself, or the files under it in natural order. Links are followed, and no folder is listed twice. */
export function listFiles(path: string): Promise<string[]> {
  return withPath(
    path,
    async (): Promise<string[]> => ((await stat(path)).isDirectory() ? walk(path, new Set()) : [path]),
  );
}
