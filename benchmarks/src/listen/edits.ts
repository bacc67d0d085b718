import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { createBackend } from "@medpunct/backend-onnx";
import { scoreEdits } from "@medpunct/evaluate";
import { SAMPLE_RATE } from "@medpunct/listen";
import { createListener, type Listener, modelFolder, openRecording } from "@medpunct/listen/node";
import { createPunctuator, type Pipeline } from "@medpunct/pipeline";
import type { Segment } from "@medpunct/tagger";
import { readTextFile } from "@medpunct/train";
import { type Benchmark, seconds, shipped, show } from "../support.js";
import { loadAlone } from "./alone.js";
import { type Dictation, speak } from "./voice.js";

/** What a model made of one recording, alone and through `listen`, and the seconds that each took. */
interface Run {
  duration: number;
  alone: { text: string; seconds: number };
  ours: { segments: Segment[]; seconds: number };
}

interface Pair {
  listener: Listener;
  alone(samples: Float32Array): Promise<string>;
}

async function loadPair(recognizer: string, threads: number): Promise<Pair> {
  const listener = createListener({ recognizer, threads, onNotice: console.error });
  await listener.prepare();
  return { listener, alone: await loadAlone(modelFolder(recognizer) ?? recognizer, threads) };
}

/** The model alone is given decoded audio. Our time includes reading and checking the file. */
async function run({ listener, alone }: Pair, path: string): Promise<Run> {
  const pieces: number[][] = [];
  for await (const piece of (await openRecording(path)).samples()) pieces.push([...piece]);
  const samples = Float32Array.from(pieces.flat());
  let text = "";
  const segments: Segment[] = [];
  const aloneSeconds = await seconds(async (): Promise<void> => {
    text = await alone(samples);
  });
  const ourSeconds = await seconds(async (): Promise<void> => {
    for await (const heard of listener.listen(path)) segments.push(...heard.segments);
  });
  const duration = samples.length / SAMPLE_RATE;
  return { duration, alone: { text, seconds: aloneSeconds }, ours: { segments, seconds: ourSeconds } };
}

/** Each run is kept beside its recording, so that a change to the later stages can be scored without recognising again. */
async function runsOf(recognizer: string, recordings: readonly string[], threads: number): Promise<Run[]> {
  let pair: Pair | undefined;
  const runs: Run[] = [];
  for (const recording of recordings) {
    const kept = recording.replace(/wav$/, `${basename(recognizer)}.json`);
    if (!existsSync(kept)) {
      pair ??= await loadPair(recognizer, threads);
      writeFileSync(kept, JSON.stringify(await run(pair, recording)));
    }
    runs.push(JSON.parse(readFileSync(kept, "utf8")));
  }
  await pair?.listener.dispose();
  return runs;
}

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

async function score(punctuator: Pipeline, runs: readonly Run[], dictations: readonly Dictation[]): Promise<string[]> {
  const edits = (drafts: readonly string[]): number =>
    scoreEdits(drafts.map((draft: string, i: number) => ({ draft, typed: dictations[i].written }))).total;
  const reports: string[] = [];
  const writing = await seconds(async (): Promise<void> => {
    for (const { ours } of runs) reports.push((await punctuator.punctuate(ours.segments, { tidy: true })).text);
  });
  const alone = edits(runs.map((one) => one.alone.text));
  const heard = edits(runs.map(({ ours }) => ours.segments.map(({ text }) => text).join(" ")));
  const ourSeconds = writing + sum(runs.map(({ ours }) => ours.seconds));
  return [
    ...[alone, heard, edits(reports)].map((rate: number): string => rate.toFixed(1)),
    `${(100 * (1 - edits(reports) / alone)).toFixed(0)}%`,
    (ourSeconds / sum(runs.map((one) => one.alone.seconds))).toFixed(2),
    (ourSeconds / sum(runs.map(({ duration }) => duration))).toFixed(2),
  ];
}

/** Edits and time from synthetic speech to a report, against each recogniser alone. */
export const listen: Benchmark = async (locate, _, settings = {}) => {
  const { voice, keep = join(tmpdir(), "medpunct-listen"), split = "test", count = "8" } = settings;
  const { recognizers = "whisper-base,moonshine-base,moonshine-tiny", threads = availableParallelism() } = settings;
  const lines = (await readTextFile(locate(`heard/${split}.jsonl.gz`))).trim().split("\n");
  const dictations = lines.slice(0, Number(count)).map((line: string): Dictation => JSON.parse(line));
  mkdirSync(keep, { recursive: true });
  const recordings = dictations.map((dictation: Dictation, i: number): string => {
    const path = join(keep, `${split}-${i + 1}.wav`);
    if (existsSync(path)) return path;
    if (!voice) throw new Error("Give --voice, a Piper voice's .onnx file, and have piper on the path.");
    speak(dictation, voice, path);
    return path;
  });
  const punctuator = await createPunctuator({ model: await shipped("clinical"), backend: createBackend() });
  // The lexicon is a model too, and loading is not timed.
  await punctuator.punctuate("It loads now.", { tidy: true });
  const rows: string[][] = [];
  for (const name of recognizers.split(","))
    rows.push([
      basename(name),
      ...(await score(punctuator, await runsOf(name, recordings, Number(threads)), dictations)),
    ]);
  show(`Edits in 100 words, and time, on ${dictations.length} dictations of heard/${split}`, [
    ["recogniser", "alone", "cut and prompted", "our report", "fewer", "time ÷ alone", "time ÷ audio"],
    ...rows,
  ]);
};
