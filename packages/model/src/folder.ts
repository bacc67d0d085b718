import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Access, withPath, writeAtomically } from "@medpunct/files";
import { type Abortable, MedpunctError, signalOf, unlessAborted } from "@medpunct/tagger";
import { MANIFEST_FILE, type Model, modelFiles, openModel } from "./model.js";

export function loadModel(folder: string | URL, { signal }: Abortable = {}): Promise<Model> {
  if (typeof folder !== "string" && (folder as URL | undefined)?.protocol !== "file:") {
    const message =
      "Give loadModel a folder's path, or a model package's modelUrl. For one on the web, use fetchModel.";
    return Promise.reject(new MedpunctError("BAD_OPTION", message));
  }
  const path = typeof folder === "string" && !folder.startsWith("file:///") ? folder : fileURLToPath(folder);
  const loading = withPath(path, async (): Promise<Model> => {
    const names = (await stat(path)).isDirectory() ? await readdir(path) : [];
    if (!names.includes(MANIFEST_FILE)) {
      throw new MedpunctError(
        "BAD_MODEL",
        `This is not a model folder: it has no ${MANIFEST_FILE}. Give the folder that holds one.`,
      );
    }
    return openModel(async (file: string) => (names.includes(file) ? readFile(join(path, file)) : undefined));
  });
  return unlessAborted(loading, signalOf(signal));
}

/** Throws if saving to this folder would replace a model. Call it before long work. */
export async function checkNoModelIn(folder: string): Promise<void> {
  const names = await withPath(folder, () =>
    readdir(folder).catch((error) => (error.code === "ENOENT" ? [] : Promise.reject(error))),
  );
  if ((names as string[]).includes(MANIFEST_FILE)) {
    throw new MedpunctError(
      "FILE",
      `${folder}: This folder already holds a model. Choose another, or delete it first.`,
    );
  }
}

/** Writes a model into a folder that holds none. The manifest goes last, so an interrupted save is never taken for a model. */
export async function saveModel(
  model: Model,
  folder: string,
  options: Partial<Access> & Abortable = {},
): Promise<void> {
  const { mode, gid, signal } = options;
  await checkNoModelIn(folder);
  for (const [file, bytes] of modelFiles(model)) {
    signalOf(signal)?.throwIfAborted();
    await writeAtomically(join(folder, file), bytes, mode === undefined ? undefined : { mode, gid });
  }
}
