import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { nativeEnvironment } from "@medpunct/backend-tfjs/setup";
import { withoutJapaneseMarks } from "@medpunct/evaluate";
import { createReducer } from "@medpunct/reduce";
import { readTexts } from "@medpunct/train";
import { buildCrfsuite, extractFeatures, toSequences, trainCrfsuite } from "./crfsuite.js";
import {
  type Benchmark,
  COMMAND,
  type Locate,
  percentile,
  readExamples,
  readSpoken,
  seconds,
  show,
  thousands,
} from "./support.js";
import type { Throughput } from "./throughput.js";

const HERE = fileURLToPath(new URL(".", import.meta.url));
/** Words to run on each runtime: the slow ones get fewer. */
const RUNTIMES = { "onnxruntime-node": 97_000, "onnxruntime-web": 16_000, "tfjs-node": 16_000, "tfjs-wasm": 8000 };
const REPORT_PEAK = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

const percent = (share: number): string => `${(100 * share).toFixed(0)}%`;
const repeated = (words: readonly string[], count: number): string =>
  Array.from({ length: count }, (_, i) => words[i % words.length]).join(" ");

function node(args: string[], input: string, env: object = {}): { stdout: string; stderr: string; time: number } {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    input,
    cwd: HERE,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    env: { ...process.env, ...env },
  });
  if (status !== 0) throw new Error(stderr);
  return { stdout, stderr, time: (performance.now() - start) / 1000 };
}

function measure(
  model: string,
  runtime: string,
  text: string,
  runs: number = runtime === "onnxruntime-node" ? 5 : 1,
): Throughput {
  return JSON.parse(
    node(["throughput.js", model, runtime, `${runs}`], text, runtime === "tfjs-node" ? nativeEnvironment() : {}).stdout,
  );
}

/** The peer's speed does not depend on how well it is trained, so a few iterations on the dev set do. */
async function crfsuiteSpeed(locate: Locate, words: readonly string[]): Promise<number> {
  buildCrfsuite();
  const tag = trainCrfsuite(toSequences(await readExamples(locate("dictation/dev.tsv.gz"))), 10);
  const run = (): void => {
    for (let from = 0; from < words.length; from += 500)
      tag(extractFeatures(words.slice(from, from + 500).map((text: string) => ({ text }))));
  };
  return words.length / Math.min(await seconds(run), await seconds(run), await seconds(run));
}

function showStages(results: Record<string, Throughput>): void {
  const rows = Object.entries(results).map(([model, { total, reading, tagger, session }]) => [
    model,
    ...[reading, tagger - session, session, total - tagger - reading].map((part: number): string =>
      percent(part / total),
    ),
  ]);
  show("Time in each stage, on onnxruntime-node", [
    ["model", "read", "encode and softmax", "network", "decide and write"],
    ...rows,
  ]);
}

function coldStart(report: string, env?: object): string {
  const starts = Array.from({ length: 15 }, () => [
    node([COMMAND], report, env).time,
    node(["--input-type=module", "--eval", "import 'onnxruntime-node'"], "", env).time,
  ]);
  const [cold, floor] = [0, 1].map((side: number): number =>
    percentile(
      starts.map((pair: number[]): number => pair[side]),
      0.5,
    ),
  );
  return `${(1000 * cold).toFixed(0)} ms, ${(cold / floor).toFixed(1)}× importing onnxruntime-node (${(1000 * floor).toFixed(0)} ms)`;
}

/** The command and the bare session take turns, and the turn with the median share counts. */
function commandSpeed(model: string, words: readonly string[]): string {
  const turns = Array.from({ length: 5 }, () => {
    const perSecond = 300_000 / node([COMMAND, "--model", model], repeated(words, 300_000)).time;
    const { bare, positions } = measure(model, "onnxruntime-node", words.join(" "), 1);
    return { perSecond, share: (perSecond * bare) / positions };
  });
  const { perSecond, share } = turns.sort((a, b) => a.share - b.share)[2];
  return `${thousands(perSecond)}, ${percent(share)} of the bare session`;
}

function showCommand(words: readonly string[]): void {
  const report = repeated(words, 500);
  const [small, large] = [300_000, 3_000_000].map((count: number) =>
    node(["--import", REPORT_PEAK, COMMAND], repeated(words, count)),
  );
  const peak = ({ stderr }: { stderr: string }): string =>
    `${((Number(stderr.trim().split("\n").at(-1)) * 1024) / 1e6).toFixed(0)} MB`;
  show("The whole command", [
    ["measure", "result"],
    ["500 words from a cold start", coldStart(report)],
    // Reading extra certificates slows every Node process's start, which flatters the ratio.
    ["the same without NODE_EXTRA_CA_CERTS", coldStart(report, { NODE_EXTRA_CA_CERTS: undefined })],
    ["peak memory, 300,000 and 3 million words", `${peak(small)}, ${peak(large)}`],
    ["time for ten times the input", `${(large.time / small.time).toFixed(1)}×`],
    ["clinical, words a second over 300,000", commandSpeed("clinical", words)],
    ["paper, words a second over 300,000", commandSpeed("paper", words)],
  ]);
}

export const speed: Benchmark = async (locate) => {
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}\n`);
  const words = await readSpoken(locate("dictation/test.tsv.gz"));
  const native: Record<string, Throughput> = {};
  const rows = [];
  for (const model of ["clinical", "paper"]) {
    for (const [runtime, count] of Object.entries(RUNTIMES)) {
      const result = measure(model, runtime, repeated(words, count));
      const [ours, bare] = [result.words / result.total, result.positions / result.bare];
      native[model] ??= result;
      rows.push(
        result.runtime === runtime
          ? [model, runtime, thousands(ours), thousands(bare), percent(ours / bare)]
          : [model, runtime, "not set up", "", ""],
      );
    }
  }
  const japanese = measure(
    "japanese",
    "none",
    withoutJapaneseMarks((await readTexts([locate("japanese/diet-test.jsonl.gz")])).join("")),
  );
  const peer = await crfsuiteSpeed(locate, words);
  const reducer = createReducer();
  const reduce = (): unknown => reducer.reduceAll(words);
  rows.push(
    ["japanese, in morphemes", "", thousands(japanese.words / japanese.total), "", ""],
    ["crfsuite, with feature extraction", "", thousands(peer), "", ""],
    [
      "the reducer alone, every word unseen",
      "",
      thousands(words.length / Math.min(await seconds(reduce), await seconds(reduce))),
      "",
      "",
    ],
  );
  show("Text in to text out", [
    ["model", "runtime", "words a second", "bare session, positions a second", "share"],
    ...rows,
  ]);
  console.log(
    `clinical runs at ${(native.clinical.words / native.clinical.total / peer).toFixed(2)}× the speed of crfsuite.\n`,
  );
  showStages(native);
  showCommand(words);
};
