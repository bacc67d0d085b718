import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { nativeEnvironment } from "@medpunct/backend-tfjs/setup";
import { withoutJapaneseMarks } from "@medpunct/evaluate";
import { readDocuments, readTexts } from "@medpunct/train";
import { buildCrfsuite, extractFeatures, toSequences, trainCrfsuite } from "./crfsuite.js";
import {
  type Benchmark,
  COMMAND,
  folderOf,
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
    stdio: ["pipe", args[0] === "throughput.js" ? "pipe" : "ignore", "pipe"],
    env: { ...process.env, ...env },
  });
  if (status !== 0) throw new Error(stderr);
  return { stdout, stderr, time: (performance.now() - start) / 1000 };
}

/** Words a second, or NaN where the runtime is not set up. */
function measure(folder: string, runtime: string, text: string, runs: number = 1, options: object = {}): number {
  const environment = runtime === "tfjs-node" ? nativeEnvironment() : {};
  const result: Throughput = JSON.parse(
    node(["throughput.js", folder, runtime, `${runs}`, JSON.stringify(options)], text, environment).stdout,
  );
  return result.runtime === runtime ? result.speed : Number.NaN;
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

function showCommand(words: readonly string[]): void {
  const [plain, json] = [[], ["--to", "json"]].map((flags: string[]) =>
    node(["--import", REPORT_PEAK, COMMAND, ...flags], repeated(words, 3_000_000)),
  );
  const peak = ({ stderr }: { stderr: string }): string =>
    `${((Number(stderr.trim().split("\n").at(-1)) * 1024) / 1e6).toFixed(0)} MB`;
  show("The whole command", [
    ["measure", "result"],
    // Reading extra certificates slows every Node process's start, which would flatter the ratio.
    ["500 words from a cold start", coldStart(repeated(words, 500), { NODE_EXTRA_CA_CERTS: undefined })],
    [
      "words a second over 300,000, start-up included",
      thousands(300_000 / node([COMMAND], repeated(words, 300_000)).time),
    ],
    ["peak memory for 3 million words, as text and as JSON", `${peak(plain)}, ${peak(json)}`],
  ]);
}

/** `peer` is the folder of a transformer from `medpunct import`. */
export const speed: Benchmark = async (locate, peer) => {
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}\n`);
  const words = await readSpoken(locate("dictation/test.tsv.gz"));
  const [text, few] = [words.join(" "), repeated(words, 8000)];
  const [clinical, native] = [folderOf("clinical"), "onnxruntime-node"];
  const scratch = mkdtempSync(join(tmpdir(), "speed-"));
  const float = join(scratch, "float");
  node([COMMAND, "export", "clinical", "--precision", "float16", "--out", float], "");
  const [said, japanese] = [
    (await readDocuments([locate("dictated/test.jsonl.gz")])).map(({ draft }) => draft).join(" "),
    await readTexts([locate("japanese/diet-test.jsonl.gz")]),
  ];

  const ours = measure(clinical, native, text, 5);
  const [nativeFloat, webFloat] = [measure(float, native, text, 3), measure(float, "onnxruntime-web", few)];
  const behind = (other: number): [number, string] => [other, `clinical is ${(ours / other).toFixed(1)}× as fast`];
  const shareOf = (own: number, whole: number, name: string): [number, string] => [
    own,
    `${percent(own / whole)} of ${name}`,
  ];
  const rows: Record<string, [number, string?]> = {
    clinical: [ours],
    "clinical with --spoken": shareOf(
      measure(clinical, native, said, 3, { spoken: true }),
      measure(clinical, native, said, 3),
      "plain",
    ),
    "CRFsuite, with feature extraction": behind(await crfsuiteSpeed(locate, words)),
    ...(peer && { "the imported peer": behind(measure(peer, native, repeated(words, 3000))) }),
    "clinical-large": [measure(folderOf("clinical-large"), native, few)],
    paper: [measure(folderOf("paper"), native, text)],
    "japanese, in morphemes": [
      measure(folderOf("japanese"), native, withoutJapaneseMarks(japanese.join("")).slice(0, 60_000)),
    ],
    "clinical in float": [nativeFloat],
    "clinical on tfjs-node": shareOf(
      measure(clinical, "tfjs-node", repeated(words, 24_000)),
      nativeFloat,
      "onnxruntime-node in float",
    ),
    "clinical on onnxruntime-web": [measure(clinical, "onnxruntime-web", few)],
    "clinical in float on onnxruntime-web": [webFloat],
    "clinical on tfjs-wasm": shareOf(measure(clinical, "tfjs-wasm", few), webFloat, "onnxruntime-web in float"),
  };
  rmSync(scratch, { recursive: true });
  show("Text in to text out, on onnxruntime-node unless named", [
    ["what", "words a second", ""],
    ...Object.entries(rows).map(([name, [own, note = ""]]) => [
      name,
      Number.isNaN(own) ? "not set up" : thousands(own),
      note,
    ]),
  ]);
  showCommand(words);
};
