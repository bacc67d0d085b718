import { createBackend } from "@medpunct/backend-onnx/web";
import { normalizeWord } from "@medpunct/normalize";
import { createPunctuator, fetchModel, type Punctuator, partsOf } from "@medpunct/pipeline";
import { looksJapanese, looksPunctuated } from "@medpunct/pipeline/transcripts";
import { fitReducer, loadReducer, type Reducer } from "@medpunct/reduce";
import { MedpunctError } from "@medpunct/tagger";
import { readTranscript } from "@medpunct/transcripts";
import type { Job, Reply } from "./messages.js";

const MOST_STAGE_ROWS = 2000;
const MODEL_URL = new URL("./model/", import.meta.url);

let loaded: { punctuator: Punctuator; reducer: Reducer; modelReduces: boolean } | undefined;

async function load(init: RequestInit): Promise<NonNullable<typeof loaded>> {
  const model = await fetchModel(MODEL_URL, init);
  const network = partsOf(model.manifest.tagger).find((part) => part.kind === "network");
  const own = network?.encoder.reducer;
  const reducer = own ? loadReducer(own) : fitReducer(network?.vocabulary ?? [], { rareAtMost: 0, affixBelow: 0 });
  return {
    punctuator: await createPunctuator({ model, backend: createBackend() }),
    reducer,
    modelReduces: own !== undefined,
  };
}

async function answer({ source, name, options, token }: Job): Promise<Reply> {
  const init = { headers: token ? { Authorization: `Bearer ${token}` } : undefined };
  if (!loaded && (await fetch(new URL("manifest.json", MODEL_URL), { ...init, method: "HEAD" })).status === 401) {
    return { problem: token ? "That token was refused. Check it and try again." : "", needsToken: true };
  }
  loaded ??= await load(init);
  const { punctuator, reducer, modelReduces } = loaded;
  const { segments } = readTranscript(source, { name });
  const plain = segments.map(({ text }): string => text).join(" ");
  if (looksJapanese(plain))
    return { problem: "This text looks Japanese, and this page does English. Use medpunct --lang ja." };
  const { text, words } = await punctuator.punctuate(segments, { ...options, explain: true });
  const stages = words.slice(0, MOST_STAGE_ROWS).map((word): [string, string] => {
    const forms = normalizeWord(word.text);
    return [forms.join(" "), reducer.reduceAll(forms).pieces.join(" ")];
  });
  return { result: { text, words, stages, modelReduces, plain, wasPunctuated: looksPunctuated(words) } };
}

addEventListener("message", async ({ data }: MessageEvent<Job>): Promise<void> => {
  const describe = (error: unknown): Reply => ({
    problem:
      error instanceof MedpunctError
        ? error.message
        : "The model could not run. Reload the page, over HTTPS or from localhost.",
  });
  postMessage(await answer(data).catch(describe));
});
