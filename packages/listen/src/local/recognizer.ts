import { type ChildProcess, fork } from "node:child_process";
import { existsSync } from "node:fs";
import { availableParallelism, constants, getPriority, setPriority } from "node:os";
import { join, resolve } from "node:path";
import { MedpunctError, type Segment, wholeNumber } from "@medpunct/tagger";
import type { Recognizer } from "../recognizer.js";
import type { Reply, Request } from "./messages.js";

export interface LocalOptions {
  /** Default: the cores, up to 8. */
  threads?: number;
  /** Runs it at a low priority, so that a server's other work comes first. */
  background?: boolean;
}

/** Enough to give way to other work, and not so much that dictation starves on a busy machine. */
const NICENESS = 4;

const stopped = (): MedpunctError =>
  new MedpunctError(
    "NO_RUNTIME",
    "The recogniser stopped, perhaps for lack of memory. Try again, or choose a smaller one.",
  );

/** One exchange. Only while it lasts does the child keep this process alive. */
function ask(child: ChildProcess, request: Request): Promise<Segment[]> {
  child.ref();
  child.channel?.ref();
  return new Promise<Segment[]>((done, fail): void => {
    const onEnd = (): void => fail(stopped());
    child.once("exit", onEnd).once("error", onEnd);
    child.once("message", (reply: Reply): void => {
      child.off("exit", onEnd).off("error", onEnd).unref();
      child.channel?.unref();
      if ("failure" in reply) fail(new MedpunctError(reply.failure.code, reply.failure.message));
      else done(reply.segments);
    });
    child.send(request);
  });
}

/**
 * Runs a Transformers.js model from a folder, with no network. It gets a process of its own, which keeps this thread
 * free, and keeps its version of ONNX Runtime apart from the tagger's. One that dies is started again.
 */
export async function createLocalRecognizer(folder: string, options: LocalOptions = {}): Promise<Recognizer> {
  const threads = wholeNumber("The number of threads", options.threads ?? Math.min(8, availableParallelism()), 1);
  if (!existsSync(join(folder, "config.json")) || !existsSync(join(folder, "onnx")))
    throw new MedpunctError(
      "BAD_MODEL",
      `${folder} holds no recogniser. Give a Transformers.js model's folder, with config.json and onnx/ in it.`,
    );
  let child: ChildProcess | undefined;
  let last: Promise<unknown> = Promise.resolve();

  function start(): ChildProcess {
    const started = fork(new URL("./process.js", import.meta.url), [resolve(folder), String(threads)], {
      env: { ORT_DISABLE_TELEMETRY: "1", ...process.env },
      execArgv: [],
      serialization: "advanced",
      // The library prints a model's inputs when it fails.
      stdio: ["ignore", "ignore", process.env.MEDPUNCT_DEBUG ? "inherit" : "ignore", "ipc"],
    });
    if (options.background && started.pid)
      setPriority(started.pid, Math.min(constants.priority.PRIORITY_LOW, getPriority() + NICENESS));
    return started;
  }

  function inTurn(request: Request, signal?: AbortSignal): Promise<Segment[]> {
    const answer = last.then((): Promise<Segment[]> => {
      signal?.throwIfAborted();
      if (!child?.connected) child = start();
      return ask(child, request);
    });
    last = answer.catch((): void => {});
    return answer;
  }

  const dispose = async (): Promise<void> => void child?.kill("SIGKILL");
  await inTurn({}).catch(async (error: Error): Promise<never> => {
    await dispose();
    throw error;
  });
  return {
    recognize: (samples, { prompt, language, signal } = {}) => inTurn({ samples, prompt, language }, signal),
    dispose,
  };
}
