import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";

/** A model on the Hugging Face Hub. One without a revision is pinned to the commit that is first downloaded. */
export interface HubModel {
  name: string;
  repo: string;
  revision?: string;
  /** Roughly what it takes, to tell a user before the Hub is asked. */
  megabytes?: number;
}

const pinned = (name: string, repo: string, revision: string, megabytes: number): HubModel => ({
  name,
  repo: `onnx-community/${repo}`,
  revision,
  megabytes,
});

export const MODELS: readonly HubModel[] = [
  pinned("whisper-small", "whisper-small", "36050c46d777d46dc4b5f43f6d90574fc38f8732", 252),
  pinned("whisper-base", "whisper-base", "27a07b4b52b3a4c5886134bb4320e93e1a4bbc7c", 80),
  pinned("moonshine-base", "moonshine-base-ONNX", "b1e9b6aae3c3c7298f10c3798393fdf38e8fbbad", 67),
  pinned("moonshine-tiny", "moonshine-tiny-ONNX", "a6da1241cd305dcd64eab1edbd615f2bb9aabb95", 32),
];

/** With no model named, the first of these that is on the machine, or else the first that the Hub will give. */
export const DEFAULTS: readonly HubModel[] = MODELS.slice(0, 2);

/** `onnx-community/whisper-large-v3-turbo`, perhaps with `@` and a commit. */
const HUB_NAME = /^(\w[\w.-]*\/\w[\w.-]*)(?:@([\da-f]{40}))?$/;

export function findHubModel(name: string): HubModel | undefined {
  const [, repo, revision] = HUB_NAME.exec(name) ?? [];
  const known = MODELS.find((model: HubModel): boolean => model.name === name || model.repo === name);
  return known ?? (repo ? { name: repo, repo, revision } : undefined);
}

/** Written last, so a folder that has it is whole. It holds the commit that the files came from. */
export const REVISION_FILE: string = "REVISION";

export function folderOf({ repo, revision }: HubModel): string {
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
  return join(cache, "medpunct", "recognizers", revision ? `${repo}@${revision}` : repo);
}

export const isDownloaded = (model: HubModel): boolean => existsSync(join(folderOf(model), REVISION_FILE));

/** Where a model of this name is kept once it is downloaded. Undefined if it is no model's name. */
export function modelFolder(name: string): string | undefined {
  const model = findHubModel(name);
  return model && folderOf(model);
}
