import { realpath } from "node:fs/promises";
import { basename, extname, join, relative, resolve, sep } from "node:path";
import { listFiles } from "@medpunct/files";

export interface Job {
  input: string;
  output: string;
  /** The path that was given, under which the input was found. */
  root: string;
}

export const realPath = (path: string): Promise<string> => realpath(path).catch((): string => resolve(path));

/** Outputs mirror the folders. Inputs that differ only in extension keep it: `a.srt` gives `a.srt.txt`. */
export async function planJobs(paths: readonly string[], outDir: string, extension: string): Promise<Job[]> {
  const outside = (await realPath(outDir)) + sep;
  const found: { input: string; name: string; root: string }[] = [];
  for (const root of paths) {
    const holdsOutDir = !((await realPath(root)) + sep).startsWith(outside);
    // A path that cannot be listed is kept, so that it fails on its own.
    for (const input of await listFiles(root).catch((): string[] => [root])) {
      if (holdsOutDir && (await realPath(input)).startsWith(outside)) continue;
      found.push({ input, root, name: relative(root, input) || basename(input) });
    }
  }
  const stemOf = (name: string): string => name.slice(0, name.length - extname(name).length);
  const uses = new Map<string, number>();
  for (const { name } of found) uses.set(stemOf(name).toLowerCase(), (uses.get(stemOf(name).toLowerCase()) ?? 0) + 1);
  return found.map(({ input, name, root }): Job => {
    const stem = uses.get(stemOf(name).toLowerCase()) === 1 ? stemOf(name) : name;
    return { input, root, output: join(outDir, `${stem}.${extension}`) };
  });
}
