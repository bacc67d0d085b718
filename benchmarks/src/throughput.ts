// Times one model on one runtime whenever its parent asks. It has a process of its own, since tfjs has one backend a process.
import { once } from "node:events";
import { loadLanguage } from "@medpunct/japanese";
import { createPunctuator, formatReport, type PunctuateOptions } from "@medpunct/pipeline";
import { loadModel } from "@medpunct/pipeline/node";
import type { Backend } from "@medpunct/tagger";
import { seconds } from "./support.js";

export interface Job {
  folder: string;
  runtime: string;
  text: string;
  options?: PunctuateOptions;
}

const BACKENDS: Readonly<Record<string, () => Promise<Backend>>> = {
  "onnxruntime-node": async () => (await import("@medpunct/backend-onnx")).createBackend(),
  "onnxruntime-web": async () => (await import("@medpunct/backend-onnx/web")).createBackend(),
  "tfjs-node": async () => (await import("@medpunct/backend-tfjs")).createBackend(),
  "tfjs-wasm": async () => (await import("@medpunct/backend-tfjs")).createBackend({ native: false }),
};

const [{ folder, runtime: wanted, text, options }] = (await once(process, "message")) as [Job];
const [model, chosen] = [await loadModel(folder), await BACKENDS[wanted]()];
let runtime = wanted;
const load: Backend["load"] = async (network) => {
  const session = await chosen.load(network);
  runtime = session.runtime;
  return session;
};
const language = model.manifest.language === "ja" ? loadLanguage(model.files) : undefined;
const punctuator = await createPunctuator({ model, backend: { ...chosen, load }, language });
const chunks = text.match(/[\s\S]{1,65536}/g) ?? [];

async function run(): Promise<void> {
  for await (const piece of formatReport(punctuator.stream(chunks, options), "text")) Buffer.from(piece);
}

// These two runs count the words as they were given, and warm everything up.
let words = 0;
if (runtime === wanted) {
  for await (const final of punctuator.stream(chunks)) words += final.length;
  await run();
}
process.on("message", async () => process.send?.(words / (await seconds(run))));
process.send?.(runtime === wanted);
