import { type ChildProcess, fork } from "node:child_process";
import { nativeEnvironment } from "@medpunct/backend-tfjs/setup";
import { percentile } from "./support.js";
import type { Job } from "./throughput.js";

/** Something that is warm, and can be timed again and again. */
export interface Contender {
  /** Words a second in one run. */
  speed(): Promise<number>;
  close?(): void;
}

export const NOT_SET_UP: string = "not set up";

function ask<Answer>(child: ChildProcess, message: object): Promise<Answer> {
  return new Promise((resolve, reject): void => {
    const fail = (): void => reject(new Error("A measuring process failed."));
    child.once("exit", fail).once("message", (answer): void => {
      child.off("exit", fail);
      resolve(answer as Answer);
    });
    child.send(message);
  });
}

/** The library in a process of its own. Undefined where its runtime is not set up. */
export async function startLibrary(job: Job): Promise<Contender | undefined> {
  const env = { ...process.env, ...(job.runtime === "tfjs-node" && nativeEnvironment()) };
  const child = fork(new URL("./throughput.js", import.meta.url), { env });
  const close = (): void => void child.kill();
  if (await ask<boolean>(child, job)) return { speed: () => ask<number>(child, {}), close };
  close();
  return undefined;
}

/** Each contender's speeds. They take turns, so that a drift in the machine's speed meets them all alike. */
export async function race(contenders: readonly (Contender | undefined)[], rounds: number): Promise<number[][]> {
  const speeds = contenders.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [i, contender] of contenders.entries()) if (contender) speeds[i].push(await contender.speed());
  }
  for (const contender of contenders) contender?.close?.();
  return speeds;
}

/** The median, then the least and the greatest. */
export function spread(values: readonly number[], format: (value: number) => string): string {
  if (values.length === 0) return NOT_SET_UP;
  const [median, least, greatest] = [0.5, 0, 1].map((share: number): string => format(percentile(values, share)));
  return `${median} (${least}–${greatest})`;
}

/** One figure over the other in each round. There are none if either side did not run. */
export const ratios = (ours: readonly number[], theirs: readonly number[]): number[] =>
  theirs.length > 0 ? ours.map((value: number, round: number): number => value / theirs[round]) : [];

export const times = (ratio: number): string => `${ratio.toFixed(ratio < 10 ? 1 : 0)}×`;
export const percent = (share: number): string => `${(100 * share).toFixed(0)}%`;
