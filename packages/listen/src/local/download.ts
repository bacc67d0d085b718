import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { downloadFile, HUB_URL, type ListFileEntry, listFiles, modelInfo } from "@huggingface/hub";
import { writeAtomically } from "@medpunct/files";
import { MedpunctError } from "@medpunct/tagger";
import { folderOf, type HubModel, REVISION_FILE } from "./models.js";

/** The settings, the tokenizer and the 8-bit weights, of all that a repository holds. */
const NEEDED =
  /^(?:(?:config|(?:generation|preprocessor|processor|tokenizer)_config|tokenizer)\.json|onnx\/(?:encoder_model|decoder_model_merged|model)_quantized\.onnx(?:_data)?)$/;

export interface Download {
  bytes: number;
  /** Fetches the files that are still missing, and checks each against the Hub's sum. */
  run(onProgress: (bytes: number) => void): Promise<void>;
}

const hubOptions = (signal: AbortSignal): { hubUrl: string; accessToken?: string; fetch: typeof fetch } => ({
  fetch: (url, init) => fetch(url, { ...init, signal }),
  hubUrl: process.env.HF_ENDPOINT?.replace(/\/+$/, "") || HUB_URL,
  accessToken: process.env.HF_TOKEN,
});

function notFetched({ name }: HubModel, error: unknown): MedpunctError {
  if (error instanceof MedpunctError) return error;
  const { statusCode } = error as { statusCode?: number };
  return new MedpunctError(
    statusCode ? "BAD_MODEL" : "NO_RUNTIME",
    statusCode
      ? `${name} could not be downloaded (status ${statusCode}). Check its name, or give a folder that holds it.`
      : `${name} could not be downloaded (no connection). Connect for this first run, or give a folder that holds it.`,
  );
}

/** Weights are known by their SHA-256, and small files by git's own sum. */
async function* checked(
  pieces: AsyncIterable<Uint8Array>,
  { lfs, oid, size, path }: ListFileEntry,
  onPiece: (bytes: number) => void,
): AsyncGenerator<Uint8Array> {
  const hash = lfs ? createHash("sha256") : createHash("sha1").update(`blob ${size}\0`);
  for await (const piece of pieces) {
    hash.update(piece);
    onPiece(piece.length);
    yield piece;
  }
  if (hash.digest("hex") !== (lfs?.oid ?? oid))
    throw new MedpunctError("NO_RUNTIME", `The recogniser's ${path} was damaged on its way here. Try again.`);
}

async function plan(model: HubModel, signal: AbortSignal): Promise<Download> {
  const [{ repo }, hub] = [model, hubOptions(signal)];
  const revision = model.revision ?? (await modelInfo({ name: repo, additionalFields: ["sha"], ...hub })).sha;
  const files: ListFileEntry[] = [];
  for await (const file of listFiles({ repo, revision, recursive: true, ...hub }))
    if (NEEDED.test(file.path)) files.push(file);
  if (!files.some(({ path }: ListFileEntry): boolean => path.endsWith(".onnx")))
    throw new MedpunctError(
      "BAD_MODEL",
      `${repo} has no 8-bit ONNX weights. Choose a model made for Transformers.js, such as onnx-community's.`,
    );

  /** The listing has said all that the client would ask about a file, which not every mirror can answer. */
  async function open({ path, size, oid = "" }: ListFileEntry): Promise<AsyncIterable<Uint8Array>> {
    const downloadInfo = { size, etag: oid, url: `${hub.hubUrl}/${repo}/resolve/${revision}/${path}` };
    return ((await downloadFile({ repo, path, downloadInfo, ...hub })) as Blob).stream();
  }

  async function run(onProgress: (bytes: number) => void): Promise<void> {
    let done = 0;
    const count = (bytes: number): void => {
      done += bytes;
      onProgress(done);
    };
    for (const file of files) {
      const path = join(folderOf(model), file.path);
      if (model.revision && existsSync(path)) count(file.size);
      else await writeAtomically(path, checked(await open(file), file, count));
    }
    await writeAtomically(join(folderOf(model), REVISION_FILE), `${revision}\n`);
  }

  return {
    bytes: files.reduce((sum: number, { size }: ListFileEntry): number => sum + size, 0),
    run: (onProgress) => run(onProgress).catch((error) => Promise.reject(notFetched(model, error))),
  };
}

/** Asks the Hub what a model takes, and fetches none of it yet. */
export const planDownload = (model: HubModel, signal: AbortSignal): Promise<Download> =>
  plan(model, signal).catch((error) => Promise.reject(notFetched(model, error)));
