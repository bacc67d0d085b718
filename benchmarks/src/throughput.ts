// Measures one model on one runtime, in a process of its own, since tfjs has one backend a process.
import { readFileSync } from "node:fs";
import { loadLanguage } from "@medpunct/japanese";
import { createPunctuator, formatReport } from "@medpunct/pipeline";
import { loadModel } from "@medpunct/pipeline/node";
import type { Backend } from "@medpunct/tagger";
import { percentile, seconds } from "./support.js";

export interface Throughput {
  runtime: string;
  /** Words a second, from the median of a few runs. */
  speed: number;
}

const BACKENDS: Readonly<Record<string, () => Promise<Backend>>> = {
  "onnxruntime-node": async () => (await import("@medpunct/backend-onnx")).createBackend(),
  "onnxruntime-web": async () => (await import("@medpunct/backend-onnx/web")).createBackend(),
  "tfjs-node": async () => (await import("@medpunct/backend-tfjs")).createBackend(),
  "tfjs-wasm": async () => (await import("@medpunct/backend-tfjs")).createBackend({ native: false }),
};

const [folder, wanted, runs, options] = process.argv.slice(2);
const text = readFileSync(0, "utf8");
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

// This run also warms everything up.
const { words } = await punctuator.punctuate(text);
const times: number[] = [];
for (let run = 0; run < Number(runs); run++) {
  times.push(
    await seconds(async (): Promise<void> => {
      for await (const piece of formatReport(punctuator.stream(chunks, JSON.parse(options)), "text"))
        Buffer.from(piece);
    }),
  );
}
console.log(JSON.stringify({ runtime, speed: words.length / percentile(times, 0.5) } satisfies Throughput));
