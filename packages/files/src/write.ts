import { rmSync } from "node:fs";
import { type FileHandle, mkdir, open, readdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { MedpunctError } from "@medpunct/tagger";
import { withPath } from "./errors.js";
import type { Access } from "./permissions.js";

/** `.medpunct-PID-N.tmp`, or `.NAME.PID.tmp` as version 0.1 named them. */
const TEMPORARY = /^\.(?:medpunct-(\d+)-\d+|.+\.(?:txt|jsonl?|tsv|srt|vtt|bin|onnx|crf|md)\.(\d+))\.tmp$/;

const swept = new Set<string>();
let count = 0;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Removes the temporary files that a killed run left in a folder. */
export async function removeStaleTemporaries(folder: string, recursive: boolean = false): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
    const [, own, older] = TEMPORARY.exec(entry.name) ?? [];
    if (recursive && entry.isDirectory()) await removeStaleTemporaries(join(folder, entry.name), true);
    else if ((own ?? older) && !isRunning(Number(own ?? older)))
      await rm(join(folder, entry.name), { force: true }).catch((): void => {});
  }
}

/** A new file belongs to the writer's group, and that may be another than the one that could read the input. */
async function create(path: string, { mode, gid }: Access): Promise<FileHandle> {
  const file = await open(path, "wx", mode);
  if (gid === undefined || mode & 0o004 || (await file.stat()).gid === gid) return file;
  await file.chown(-1, gid).catch(() => file.chmod(0o600));
  return file;
}

/** Writes beside the target and then renames, so that neither a crash nor a signal leaves half a file. */
export async function writeAtomically(
  path: string,
  data: string | Uint8Array | AsyncIterable<string | Uint8Array>,
  access: Access = { mode: 0o666 },
): Promise<void> {
  const folder = dirname(path);
  await withPath(folder, () => mkdir(folder, { recursive: true }));
  if (!swept.has(folder)) await removeStaleTemporaries(folder);
  swept.add(folder);
  const temporary = join(folder, `.medpunct-${process.pid}-${++count}.tmp`);
  const forget = (await import("signal-exit")).onExit((): void => rmSync(temporary, { force: true }));
  try {
    const file = await create(temporary, access);
    await writeFile(file, data).finally(() => file.close());
    await rename(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true });
    if (error instanceof MedpunctError) throw error;
    await withPath(path, () => Promise.reject(error));
  } finally {
    forget();
  }
}
