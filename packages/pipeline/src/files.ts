import { mkdir, readdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { MedpunctError } from "@medpunct/tagger";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "No such file or folder. Check the path.",
  ENOTDIR: "A part of the path is a file, not a folder. Check the path.",
  EEXIST: "A file stands where a folder is needed. Choose another path.",
  EISDIR: "This is a folder. Give a file.",
  EACCES: "Permission denied. Check its owner and mode.",
  EPERM: "Permission denied. Check its owner and mode.",
  EROFS: "The disk is read-only. Choose another folder.",
  ENOSPC: "The disk is full. Free some space.",
  ELOOP: "Its links form a loop. Check the path.",
};

/** Runs `action`, and puts the path and a remedy into any file-system error or input error that it throws. */
export async function withPath<T>(path: string, action: () => T | Promise<T>): Promise<T> {
  try {
    return await action();
  } catch (error) {
    if (error instanceof MedpunctError) {
      throw error.code === "FILE" ? error : new MedpunctError(error.code, `${path}: ${error.message}`, error.position);
    }
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (!code || !syscall || code === "EPIPE") throw error;
    throw new MedpunctError("FILE", `${path}: ${CAUSES[code] ?? `Cannot ${syscall} it (${code}). Check the path.`}`);
  }
}

/** Writes beside the target and then renames, so that a crash never leaves half a file. */
export function writeAtomically(path: string, data: string | Uint8Array | AsyncIterable<string>): Promise<void> {
  const temporary = join(dirname(path), `.${basename(path)}.${process.pid}.tmp`);
  return withPath(dirname(path), () => mkdir(dirname(path), { recursive: true })).then(async (): Promise<void> => {
    try {
      await writeFile(temporary, data);
      await rename(temporary, path);
    } catch (error) {
      await rm(temporary, { force: true });
      if (error instanceof MedpunctError) throw error;
      await withPath(path, () => Promise.reject(error));
    }
  });
}

/** The path itself, or the files under it in natural order. Hidden files, Word's lock files and links to folders are left out. */
export function listFiles(path: string): Promise<string[]> {
  return withPath(path, async (): Promise<string[]> => {
    if (!(await stat(path)).isDirectory()) return [path];
    const entries = await readdir(path, { withFileTypes: true });
    entries.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
    const files: string[] = [];
    for (const entry of entries) {
      if (/^(?:\.|~\$|Thumbs\.db$|desktop\.ini$)/.test(entry.name)) continue;
      const inner = join(path, entry.name);
      if (entry.isDirectory()) files.push(...(await listFiles(inner)));
      else if (entry.isFile() || (await stat(inner).catch(() => undefined))?.isFile()) files.push(inner);
    }
    return files;
  });
}
