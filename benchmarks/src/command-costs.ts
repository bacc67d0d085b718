import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { ratios, spread, times } from "./paired.js";
import { COMMAND, thousands } from "./support.js";

const REPORT_PEAK = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";
/** On Linux a process's peak starts from its parent's size, so the command is given a small parent. */
const RELAY =
  "process.exitCode = child_process.spawnSync(process.execPath, process.argv.slice(1), { stdio: 'inherit' }).status ?? 1";
const IMPORT_RUNTIME = ["--input-type=module", "--eval", "import 'onnxruntime-node'"];
const COLD_STARTS = 21;

export const repeated = (words: readonly string[], count: number): string =>
  Array.from({ length: count }, (_, i) => words[i % words.length]).join(" ");

function tryNode(args: string[], input: string): { failed: boolean; stderr: string; seconds: number } {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, {
    input,
    cwd: fileURLToPath(new URL(".", import.meta.url)),
    encoding: "utf8",
    stdio: ["pipe", "ignore", "pipe"],
    // Reading extra certificates slows every Node process's start, which would flatter the ratio.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
  });
  return { failed: status !== 0, stderr, seconds: (performance.now() - start) / 1000 };
}

export function node(args: string[], input: string = ""): { stderr: string; seconds: number } {
  const run = tryNode(args, input);
  if (run.failed) throw new Error(run.stderr);
  return run;
}

const milliseconds = (seconds: number): string => `${(1000 * seconds).toFixed(0)} ms`;

function coldStart(report: string): string[][] {
  const hasRuntime = !tryNode(IMPORT_RUNTIME, "").failed;
  const [ours, floor]: number[][] = [[], []];
  for (let round = 0; round < COLD_STARTS; round++) {
    ours.push(node([COMMAND], report).seconds);
    if (hasRuntime) floor.push(node(IMPORT_RUNTIME).seconds);
  }
  return [
    ["500 words from a cold start", spread(ours, milliseconds)],
    ["a process that only imports onnxruntime-node", spread(floor, milliseconds)],
    ["cold start against importing the runtime", spread(ratios(ours, floor), times)],
  ];
}

function peakMemory(text: string, flags: string[]): string {
  const { stderr } = node(["--eval", RELAY, "--", "--import", REPORT_PEAK, COMMAND, ...flags], text);
  return `${((Number(stderr.trim().split("\n").at(-1)) * 1024) / 1e6).toFixed(0)} MB`;
}

/** Rows of what the whole command costs in time and memory. */
export function commandCosts(words: readonly string[]): string[][] {
  const [long, longest] = [repeated(words, 300_000), repeated(words, 3_000_000)];
  const speeds = Array.from({ length: 3 }, (): number => 300_000 / node([COMMAND], long).seconds);
  return [
    ...coldStart(repeated(words, 500)),
    ["words a second over 300,000, start-up included", spread(speeds, thousands)],
    ["peak memory on 3 million words", peakMemory(longest, [])],
    ["the same as JSON", peakMemory(longest, ["--to", "json"])],
  ];
}
