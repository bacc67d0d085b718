// Measures one model on one runtime, in a process of its own, since tfjs has one backend a process.
import { readFileSync } from "node:fs";
import { createJapanese, loadParser } from "@medpunct/japanese";
import { readWords } from "@medpunct/normalize";
import { createPunctuator, formatReport, loadTagger } from "@medpunct/pipeline";
import type { Backend, Session, Tagger } from "@medpunct/tagger";
import { type ModelName, seconds, shipped } from "./support.js";

/** Seconds in each part, from the median of a few runs. */
export interface Throughput {
  runtime: string;
  words: number;
  total: number;
  reading: number;
  tagger: number;
  session: number;
  /** The same batches on the session alone. */
  bare: number;
  positions: number;
}

const BACKENDS: Readonly<Record<string, () => Promise<Backend>>> = {
  "onnxruntime-node": async () => (await import("@medpunct/backend-onnx")).createBackend(),
  "onnxruntime-web": async () => (await import("@medpunct/backend-onnx/web")).createBackend(),
  "tfjs-node": async () => (await import("@medpunct/backend-tfjs")).createBackend(),
  "tfjs-wasm": async () => (await import("@medpunct/backend-tfjs")).createBackend({ native: false }),
};

const [name, runtime, runs] = process.argv.slice(2);
const text = readFileSync(0, "utf8");
const model = await shipped(name as ModelName);
const spent = { tagger: 0, session: 0, bare: 0 };
let positions = 0;
let session: Session | undefined;

async function timed<T>(part: keyof typeof spent, action: () => Promise<T>): Promise<T> {
  const start = performance.now();
  const result = await action();
  spent[part] += (performance.now() - start) / 1000;
  return result;
}

const inner = await loadTagger(model, {
  async load(network): Promise<Session> {
    const own = await (await BACKENDS[runtime]()).load(network);
    session = own;
    const run: Session["run"] = async (inputs) => {
      const scores = await timed("session", () => own.run(inputs));
      // A shared machine's speed drifts by the second, so each batch is run again, bare, at once.
      await timed("bare", () => own.run(inputs));
      positions += inputs.tokens.shape[0] * inputs.tokens.shape[1];
      return scores;
    };
    return { ...own, run };
  },
});
const tagger: Tagger = { ...inner, tag: (sequences) => timed("tagger", () => inner.tag(sequences)) };
const language = name === "japanese" ? createJapanese(loadParser(model.files)) : undefined;
const punctuator = await createPunctuator({ tagger, language, style: model.manifest.style });
const chunks = text.match(/[\s\S]{1,65536}/g) ?? [];

const results: Throughput[] = [];
const words = (await punctuator.punctuate(text)).words.length;
for (let run = 0; run < Number(runs); run++) {
  [positions, spent.tagger, spent.session, spent.bare] = [0, 0, 0, 0];
  const total = await seconds(async (): Promise<void> => {
    for await (const piece of formatReport(punctuator.stream(chunks), "text")) Buffer.from(piece);
  });
  const reading = await seconds(() => chunks.map((chunk: string): number => readWords(chunk).length));
  const own = { total: total - spent.bare, tagger: spent.tagger - spent.bare };
  results.push({ runtime: session?.runtime ?? "none", words, reading, positions, ...spent, ...own });
}
results.sort((a, b) => a.total - b.total);
console.log(JSON.stringify(results[Math.floor(results.length / 2)]));
