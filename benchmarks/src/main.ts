import { resolve } from "node:path";
import { parseArgs } from "node:util";
import type { Benchmark } from "./support.js";

const BENCHMARKS: Readonly<Record<string, () => Promise<Benchmark>>> = {
  speed: async () => (await import("./speed.js")).speed,
  live: async () => (await import("./live.js")).live,
  server: async () => (await import("./server.js")).serverLoad,
  crfsuite: async () => (await import("./crfsuite.js")).againstCrfsuite,
  accuracy: async () => (await import("./accuracy.js")).accuracy,
  review: async () => (await import("./review.js")).review,
  spoken: async () => (await import("./spoken.js")).spoken,
  listen: async () => (await import("./listen/edits.js")).listen,
  tidy: async () => (await import("./tidy.js")).tidy,
  "tidy-dev": async () => (await import("./tidy.js")).tidyDev,
  "listen-memory": async () => (await import("./listen/memory.js")).listenMemory,
  adapt: async () => (await import("./adapt.js")).adapt,
  editing: async () => (await import("./editing.js")).editing,
  reducer: async () => (await import("./reducer.js")).reducerCoverage,
  ablation: async () => (await import("./ablation.js")).ablation,
  affixes: async () => (await import("./ablation.js")).affixAblation,
  parser: async () => (await import("./crf-features.js")).parserAccuracy,
  "tables-2-5": async () => (await import("./crf-features.js")).featureAblation,
  "tables-3-4": async () => (await import("./crf-annotators.js")).annotators,
  "table-4-ja": async () => (await import("./crf-annotators.js")).authors,
};

/** What only some benchmarks take. The docs give each one's command. */
const SETTINGS = ["voice", "keep", "split", "count", "recognizers", "threads"];

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: Object.fromEntries(["data", "peer", ...SETTINGS].map((name) => [name, { type: "string" } as const])),
});
if (!Object.hasOwn(BENCHMARKS, positionals[0]) || !values.data) {
  console.error(`Usage: npm run bench -- ${Object.keys(BENCHMARKS).join("|")} --data CORPORA [--peer MODEL]`);
  process.exit(2);
}
const folder = resolve(process.env.INIT_CWD ?? ".", values.data);
await (await BENCHMARKS[positionals[0]]())(
  (file: string): string => resolve(folder, file),
  values.peer && resolve(process.env.INIT_CWD ?? ".", values.peer),
  values,
);
