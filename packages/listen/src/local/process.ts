/** The recogniser's own process. It answers one request at a time, and ends with its parent. */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { env, pipeline } from "@huggingface/transformers";
import { MedpunctError, type Segment } from "@medpunct/tagger";
import type { Recognizer } from "../recognizer.js";
import type { Reply, Request } from "./messages.js";
import { createPlainRecognizer } from "./plain.js";
import { createWhisper } from "./whisper.js";

async function load(folder: string, threads: number): Promise<Recognizer> {
  env.allowRemoteModels = false;
  env.useFSCache = false;
  const isQuantized = readdirSync(join(folder, "onnx")).some((name: string): boolean => name.includes("_quantized"));
  const parts = await pipeline("automatic-speech-recognition", folder, {
    dtype: isQuantized ? "q8" : "fp32",
    session_options: { intraOpNumThreads: threads, interOpNumThreads: 1 },
  });
  return parts.model.config.model_type === "whisper" ? createWhisper(parts) : createPlainRecognizer(parts);
}

const [folder, threads] = process.argv.slice(2);
let recognizer: Recognizer | undefined;

async function answer({ samples, ...options }: Request): Promise<Segment[]> {
  recognizer ??= await load(folder, Number(threads));
  return samples ? recognizer.recognize(samples, options) : [];
}

function toReply(error: Error): Reply {
  console.error(error);
  if (error instanceof MedpunctError) return { failure: { code: error.code, message: error.message } };
  const message = recognizer
    ? "The recogniser failed on this audio. Try another, or set MEDPUNCT_DEBUG=1 for details."
    : `The recogniser in ${folder} does not load. Download it again, or set MEDPUNCT_DEBUG=1 for details.`;
  return { failure: { code: "BAD_MODEL", message } };
}

process.on("message", async (request: Request): Promise<void> => {
  process.send?.(await answer(request).then((segments: Segment[]): Reply => ({ segments }), toReply));
});
process.on("disconnect", (): never => process.exit());
// Ctrl-C reaches the whole group, and a server still has its requests to finish.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, (): void => {});
