import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { withoutJapaneseMarks } from "@medpunct/evaluate";
import { readDocuments, readTexts } from "@medpunct/train";
import { commandCosts, node, repeated } from "./command-costs.js";
import { buildCrfsuite, extractFeatures, toSequences, trainCrfsuite } from "./crfsuite.js";
import { firstDownload } from "./download.js";
import { type Contender, percent, race, ratios, spread, startLibrary, times } from "./paired.js";
import {
  type Benchmark,
  COMMAND,
  folderOf,
  type Locate,
  readExamples,
  readSpoken,
  seconds,
  show,
  thousands,
} from "./support.js";
import type { Job } from "./throughput.js";

type Row = string[];

const ROUNDS = 5;
const CLINICAL = { folder: folderOf("clinical"), runtime: "onnxruntime-node" };

const row = (name: string, speeds: number[], comparison: string = ""): Row => [
  name,
  spread(speeds, thousands),
  comparison,
];

/** The ratios and what they are to, or nothing if either side is not set up. */
function compared(ours: number[], theirs: number[], format: (ratio: number) => string, other: string): string {
  const each = ratios(ours, theirs);
  return each.length > 0 ? `${spread(each, format)} ${other}` : "";
}

async function raceJobs(jobs: readonly Job[], rounds: number = ROUNDS): Promise<number[][]> {
  const contenders: (Contender | undefined)[] = [];
  for (const job of jobs) contenders.push(await startLibrary(job));
  return race(contenders, rounds);
}

/** The peer's speed does not depend on how well it is trained, so a few iterations on the dev set do. */
async function startCrfsuite(locate: Locate, words: readonly string[]): Promise<Contender | undefined> {
  try {
    buildCrfsuite();
  } catch (error) {
    console.error((error as Error).message);
    return undefined;
  }
  const tag = trainCrfsuite(toSequences(await readExamples(locate("dictation/dev.tsv.gz"))), 10);
  const run = (): void => {
    for (let from = 0; from < words.length; from += 500)
      tag(extractFeatures(words.slice(from, from + 500).map((text: string) => ({ text }))));
  };
  run();
  return { speed: async () => words.length / (await seconds(run)) };
}

/** `peer` is the folder of a transformer from `medpunct import`. */
async function againstPeers(locate: Locate, words: readonly string[], peer?: string): Promise<Row[]> {
  const [ours, crfsuite, imported] = await race(
    [
      await startLibrary({ ...CLINICAL, text: words.join(" ") }),
      await startCrfsuite(locate, words),
      peer ? await startLibrary({ ...CLINICAL, folder: peer, text: repeated(words, 3000) }) : undefined,
    ],
    ROUNDS,
  );
  return [
    row("clinical", ours, compared(ours, crfsuite, times, "CRFsuite")),
    row("CRFsuite, with feature extraction", crfsuite),
    ...(peer ? [row("the imported peer", imported, `clinical is ${compared(ours, imported, times, "this")}`)] : []),
  ];
}

async function whenRewriting(locate: Locate): Promise<Row[]> {
  const text = (await readDocuments([locate("dictated/test.jsonl.gz")])).map(({ draft }) => draft).join(" ");
  const [plain, spoken] = await raceJobs([{}, { spoken: true }].map((options) => ({ ...CLINICAL, text, options })));
  return [row("clinical with --spoken", spoken, compared(spoken, plain, percent, "of plain"))];
}

async function otherModels(locate: Locate, words: readonly string[]): Promise<Row[]> {
  const japanese = (await readTexts([locate("japanese/diet-test.jsonl.gz")])).join("");
  const rows: Row[] = [];
  for (const [name, text] of [
    ["clinical-large", repeated(words, 8000)],
    ["paper", words.join(" ")],
    ["japanese", withoutJapaneseMarks(japanese).slice(0, 60_000)],
  ] as const)
    rows.push(row(name, (await raceJobs([{ ...CLINICAL, folder: folderOf(name), text }], 3))[0]));
  return rows;
}

/** tfjs computes in float, so each of its runtimes is compared with ONNX Runtime's on `float`, an export of clinical. */
async function otherRuntimes(words: readonly string[], float: string): Promise<Row[]> {
  const [text, few] = [repeated(words, 24_000), repeated(words, 8000)];
  const [native, tfjsNative] = await raceJobs([
    { ...CLINICAL, folder: float, text },
    { ...CLINICAL, runtime: "tfjs-node", text },
  ]);
  const [web, webFloat, wasm] = await raceJobs([
    { ...CLINICAL, runtime: "onnxruntime-web", text: few },
    { folder: float, runtime: "onnxruntime-web", text: few },
    { ...CLINICAL, runtime: "tfjs-wasm", text: few },
  ]);
  return [
    row("clinical in float", native),
    row("clinical on tfjs-node", tfjsNative, compared(tfjsNative, native, percent, "of onnxruntime-node in float")),
    row("clinical on onnxruntime-web", web),
    row("clinical in float on onnxruntime-web", webFloat),
    row("clinical on tfjs-wasm", wasm, compared(wasm, webFloat, percent, "of onnxruntime-web in float")),
  ];
}

export const speed: Benchmark = async (locate, peer) => {
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
  console.log("Each figure is a median, with the least and the greatest. Ratios are of runs made in turn.\n");
  const words = await readSpoken(locate("dictation/test.tsv.gz"));
  const scratch = mkdtempSync(join(tmpdir(), "speed-"));
  const float = join(scratch, "float");
  node([COMMAND, "export", "clinical", "--precision", "float16", "--out", float]);
  show("Text in to text out, on onnxruntime-node unless named", [
    ["what", "words a second", "compared"],
    ...(await againstPeers(locate, words, peer)),
    ...(await whenRewriting(locate)),
    ...(await otherModels(locate, words)),
    ...(await otherRuntimes(words, float)),
  ]);
  rmSync(scratch, { recursive: true });
  show("The whole command", [
    ["measure", "result"],
    ...commandCosts(words),
    ["what a browser downloads for its first report", await firstDownload()],
    ["install from git", "printed by: npm run check:installs"],
  ]);
};
