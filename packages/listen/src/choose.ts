import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { type MedpunctError, wholeNumber } from "@medpunct/tagger";
import { badOption, checkTypes, isRecognizer } from "./checks.js";
import { DEFAULTS, findHubModel, folderOf, type HubModel, isDownloaded, MODELS } from "./local/models.js";
import { createLocalRecognizer, type LocalOptions } from "./local/recognizer.js";
import type { Recognizer } from "./recognizer.js";
import { createRemoteRecognizer, otherMachine, type RemoteOptions } from "./remote.js";

export interface ChoiceOptions extends LocalOptions, RemoteOptions {
  /** A model's name, a folder, a URL, or a recogniser of your own. Default: whisper-small. */
  recognizer?: string | URL | Recognizer;
  /** Takes what a user should be told, such as that audio will leave the machine, or that a model will be downloaded. */
  onNotice?: (message: string) => void;
  onDownload?: (done: number, bytes: number) => void;
}

/** What is known of a recogniser before it is opened. */
export interface Description {
  name: string;
  /** The other machine that audio is sent to, if any. */
  forwardsTo?: string;
  /** Its model, while that is not all on this machine. */
  download?: { bytes: number; done: number };
}

export interface Choice {
  describe(): Description;
  open(signal: AbortSignal): Promise<Recognizer>;
}

function remote(url: string, options: ChoiceOptions): Choice {
  const [recognizer, forwardsTo] = [createRemoteRecognizer(url, options), otherMachine(url)];
  const { protocol, host } = new URL(url);
  if (forwardsTo)
    options.onNotice?.(
      `Warning: audio, and the style's terms, will leave this machine for ${host}${protocol === "http:" ? ", unencrypted" : ""}.`,
    );
  return { describe: () => ({ name: host, forwardsTo }), open: async () => recognizer };
}

/** The first of `models` that is on this machine, or else the first that the Hub gives. */
function fromHub(models: readonly HubModel[], options: ChoiceOptions): Choice {
  const { onNotice, onDownload } = options;
  let model = models.find(isDownloaded) ?? models[0];
  let progress: Description["download"];

  async function download(signal: AbortSignal): Promise<void> {
    const { bytes, run } = await (await import("./local/download.js")).planDownload(model, signal);
    onNotice?.(`Downloading ${model.name} (${Math.round(bytes / 1e6)} MB), once, to ${folderOf(model)}`);
    await run((done: number): void => {
      progress = { bytes, done };
      onDownload?.(done, bytes);
    });
  }

  async function obtain(signal: AbortSignal): Promise<void> {
    try {
      if (!isDownloaded(model)) await download(signal);
    } catch (error) {
      const next = models[models.indexOf(model) + 1];
      if (!next || (error as MedpunctError).code !== "BAD_MODEL") throw error;
      model = next;
      await obtain(signal);
    }
  }

  return {
    describe: () => ({
      name: model.name,
      download: isDownloaded(model) ? undefined : (progress ?? { bytes: 1e6 * (model.megabytes ?? 0), done: 0 }),
    }),
    async open(signal: AbortSignal): Promise<Recognizer> {
      await obtain(signal);
      if (model !== models[0])
        onNotice?.(
          `Using ${model.name}, as ${models[0].name} is not on this machine. That mishears fewer terms: --recognizer ${models[0].name} fetches it.`,
        );
      return createLocalRecognizer(folderOf(model), options);
    },
  };
}

/** Throws at once if the name means nothing. It reaches no network until it is opened. */
export function chooseRecognizer(options: ChoiceOptions): Choice {
  const { recognizer, threads, onNotice, onDownload } = options;
  checkTypes("function", { onNotice, onDownload });
  wholeNumber("The number of threads", threads ?? 1, 1);
  if (recognizer === undefined) return fromHub(DEFAULTS, options);
  if (isRecognizer(recognizer)) return { describe: () => ({ name: "custom" }), open: async () => recognizer };
  if (recognizer instanceof URL) return remote(recognizer.href, options);
  if (typeof recognizer !== "string")
    throw badOption("recognizer must be a model's name, a folder, a URL, or an object with a recognize method.");
  if (/^\w+:\/\//.test(recognizer)) return remote(recognizer, options);
  if (existsSync(recognizer))
    return {
      describe: () => ({ name: basename(resolve(recognizer)) }),
      open: () => createLocalRecognizer(recognizer, options),
    };
  const model = findHubModel(recognizer);
  if (model) return fromHub([model], options);
  throw badOption(
    `There is no recogniser "${recognizer}". Give ${MODELS.map(({ name }) => name).join(", ")}, OWNER/MODEL on Hugging Face, a folder, or a URL that starts with http.`,
  );
}
