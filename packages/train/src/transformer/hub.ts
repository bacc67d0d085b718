import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { withPath, writeAtomically } from "@medpunct/files";
import { MedpunctError } from "@medpunct/tagger";

const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/;

/** One file of a pretrained model: from the folder of that name, or else from Hugging Face, once. */
export async function readPretrainedFile(name: string, file: string): Promise<Uint8Array> {
  const isLocal = existsSync(name) || !HUB_NAME.test(name);
  const path = isLocal
    ? join(name, file)
    : join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "medpunct", name, file);
  if (!isLocal && !existsSync(path)) {
    const url = `${process.env.HF_ENDPOINT ?? "https://huggingface.co"}/${name}/resolve/main/${file}`;
    const response = await fetch(url).catch((): undefined => undefined);
    if (!response?.ok) {
      const cause = response ? `status ${response.status}` : "no connection";
      throw new MedpunctError(
        "FILE",
        `${url} could not be fetched (${cause}). Check the name, or give a folder that holds the encoder.`,
      );
    }
    await writeAtomically(path, new Uint8Array(await response.arrayBuffer()));
  }
  return withPath(path, () => readFile(path));
}
