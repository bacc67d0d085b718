import { createBackend } from "@medpunct/backend-onnx/web";
import { fetchModel, loadTagger, partsOf } from "@medpunct/model";
import type { Tagger } from "@medpunct/tagger";
import type { Calls, Failure, ModelName, Reply } from "./messages.js";

const taggers = new Map<ModelName, Tagger>();
const reply = (message: Reply): void => postMessage(message);
const fail = (failure: Failure) => (): Promise<never> => Promise.reject(failure);

const calls: Calls = {
  async load(name, token) {
    const url = new URL(`./${name}/`, import.meta.url);
    const init = { headers: token ? { Authorization: `Bearer ${token}` } : undefined };
    if (
      /[^!-~]/.test(token) ||
      (await fetch(new URL("manifest.json", url), { ...init, method: "HEAD" }).catch(fail("download"))).status === 401
    )
      return fail("token")();
    let bytes = 0;
    const model = await fetchModel(url, init, (count: number): void => {
      bytes += count;
      reply({ bytes });
    }).catch(fail("download"));
    const tagger = await loadTagger(model, createBackend());
    taggers.set(name, tagger);
    const reducer = partsOf(model.manifest.tagger).find((part) => part.kind === "network")?.encoder.reducer;
    return {
      outputs: tagger.outputs,
      context: tagger.context,
      window: tagger.window,
      name: model.manifest.name,
      language: model.manifest.language,
      style: model.manifest.style,
      reducer,
    };
  },
  tag: (name, sequences) => (taggers.get(name) as Tagger).tag(sequences),
};

addEventListener(
  "message",
  async ({
    data: { id, call, args },
  }: MessageEvent<{ id: number; call: keyof Calls; args: unknown[] }>): Promise<void> => {
    try {
      reply({ id, result: await Reflect.apply(calls[call], calls, args) });
    } catch (error) {
      reply({ id, failure: typeof error === "string" ? (error as Failure) : "runtime" });
    }
  },
);
