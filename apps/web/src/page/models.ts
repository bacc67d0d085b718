import { createPunctuator, type Pipeline } from "@medpunct/pipeline";
import { reusing } from "@medpunct/tagger";
import { loadLanguage } from "./languages.js";
import type { Calls, Failure, Loaded, ModelName, Reply } from "./messages.js";

/** Its message is for a clinician. */
export class LoadError extends Error {
  constructor(readonly failure: Failure) {
    super(
      {
        token: "That token was refused. Check it and try again.",
        download: "medpunct could not finish downloading. Check your connection, then try again. Your text is safe.",
        runtime:
          "medpunct could not start. Check your connection and try again, in an up-to-date browser. Your text is safe.",
      }[failure],
    );
  }
}

export interface PageModel extends Loaded {
  punctuator: Pipeline;
}

/** Loads a model in a worker of its own, so that a failed start leaves nothing behind. */
export async function loadPageModel(
  name: ModelName,
  token: string,
  onBytes: (bytes: number) => void,
): Promise<PageModel> {
  const worker = new Worker("worker.js", { type: "module" });
  const waiting = new Map<number, { resolve(result: never): void; reject(error: Error): void }>();
  let count = 0;
  worker.addEventListener("message", ({ data }: MessageEvent<Reply>): void => {
    if ("bytes" in data) onBytes(data.bytes);
    else if ("failure" in data) waiting.get(data.id)?.reject(new LoadError(data.failure));
    else waiting.get(data.id)?.resolve(data.result as never);
    if ("id" in data) waiting.delete(data.id);
  });
  worker.addEventListener("error", (): void => {
    for (const { reject } of waiting.values()) reject(new LoadError("download"));
  });
  const call = <Name extends keyof Calls>(task: Name, ...args: Parameters<Calls[Name]>): ReturnType<Calls[Name]> =>
    new Promise((resolve, reject): void => {
      waiting.set(++count, { resolve, reject });
      worker.postMessage({ id: count, call: task, args });
    }) as never;

  const loaded = await call("load", name, token).catch((error: Error): never => {
    worker.terminate();
    throw error;
  });
  const tagger = reusing({ ...loaded, tag: (sequences) => call("tag", name, sequences) });
  // The dictation's segments bring their own spaces, so that offsets are positions in the box.
  return {
    ...loaded,
    punctuator: await createPunctuator({
      tagger,
      style: loaded.style,
      language: { ...(await loadLanguage(loaded.language)), separator: (): string => "" },
    }),
  };
}
