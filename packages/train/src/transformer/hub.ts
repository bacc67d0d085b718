import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { withPath, writeAtomically } from "@medpunct/files";
import { MedpunctError } from "@medpunct/tagger";

/** `owner/name`, perhaps with `@` and a commit, a tag or a branch. */
const HUB_NAME = /^(\w[\w.-]*\/\w[\w.-]*)(?:@(\w[\w.-]*))?$/;
const COMMIT = /^[\da-f]{40}$/;

/** The commits that the shipped recipes were trained from. */
const PINNED: Readonly<Record<string, string>> = {
  "FacebookAI/roberta-base": "e2da8e2f811d1448a5b465c236feacd80ffbac7b",
};

const cacheOf = (repo: string): string =>
  join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "medpunct", "encoders", repo);

const hubOptions = (): { hubUrl: string; accessToken?: string } => ({
  hubUrl: process.env.HF_ENDPOINT?.replace(/\/+$/, "") || "https://huggingface.co",
  accessToken: process.env.HF_TOKEN,
});

/** The commit that a branch or a tag named when it was first asked for, so that a resumed run gets the same weights. */
async function commitOf(repo: string, revision: string): Promise<string> {
  if (COMMIT.test(revision)) return revision;
  const pin = join(cacheOf(repo), "refs", revision);
  if (existsSync(pin)) return readFile(pin, "utf8");
  const { modelInfo } = await import("@huggingface/hub");
  const { sha } = await modelInfo({ name: repo, revision, additionalFields: ["sha"], ...hubOptions() });
  await writeAtomically(pin, sha);
  return sha;
}

async function download(repo: string, revision: string, path: string): Promise<Uint8Array> {
  const { downloadFile, listFiles } = await import("@huggingface/hub");
  const hub = hubOptions();
  for await (const { path: listed, size, oid = "" } of listFiles({ repo, revision, ...hub })) {
    if (listed !== path) continue;
    // The listing has said all that the client would ask about the file, which not every mirror can answer.
    const downloadInfo = { size, etag: oid, url: `${hub.hubUrl}/${repo}/resolve/${revision}/${path}` };
    const bytes = await (await downloadFile({ repo, path, downloadInfo, ...hub }))?.arrayBuffer();
    if (bytes?.byteLength === size) return new Uint8Array(bytes);
    throw new MedpunctError("FILE", `${repo}'s ${path} was cut short on its way here. Try again.`);
  }
  throw new MedpunctError("FILE", `${repo} has no ${path}. Choose another encoder, or give a folder that holds it.`);
}

/** The path of a file of the Hub's in the cache, once it is there. */
async function fetched(repo: string, revision: string, file: string): Promise<string> {
  try {
    const commit = await commitOf(repo, revision);
    const path = join(cacheOf(repo), commit, file);
    if (!existsSync(path)) await writeAtomically(path, await download(repo, commit, file));
    return path;
  } catch (error) {
    if (error instanceof MedpunctError) throw error;
    const { statusCode } = error as { statusCode?: number };
    throw new MedpunctError(
      "FILE",
      `${repo}'s ${file} could not be fetched (${statusCode ? `status ${statusCode}` : "no connection"}). Check the name, or give a folder that holds the encoder.`,
    );
  }
}

/** One file of a pretrained model: from the folder of that name, or else from Hugging Face, once. */
export async function readPretrainedFile(name: string, file: string): Promise<Uint8Array> {
  const [, repo, revision] = (!existsSync(name) && HUB_NAME.exec(name)) || [];
  const path = repo ? await fetched(repo, revision ?? PINNED[repo] ?? "main", file) : join(name, file);
  return withPath(path, () => readFile(path));
}
