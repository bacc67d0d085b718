import { once } from "node:events";

const CLEAR_LINE = "\r\x1b[K";
const said = new Set<string>();
let isBarShown = false;

/** One line on standard error. */
export function say(message: string): void {
  process.stderr.write(`${isBarShown ? CLEAR_LINE : ""}medpunct: ${message.replace(/\p{Cc}+/gu, " ")}\n`);
}

export function sayOnce(message: string): void {
  if (!said.has(message)) say(message);
  said.add(message);
}

/** Writes to standard output no faster than it is read. */
export async function print(text: string | Uint8Array): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

export const printJson = (value: unknown): Promise<void> => print(`${JSON.stringify(value, null, 2)}\n`);

function duration(seconds: number): string {
  return seconds < 90 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`;
}

/** A bar on standard error with the time left. Off a terminal it is a line for each tenth, once the work has taken a while. */
export function createProgressBar(unit: string): (done: number, total: number) => void {
  let first: { done: number; at: number } | undefined;
  let shownTenth = 0;
  return (done: number, total: number): void => {
    first ??= { done, at: Date.now() };
    const elapsed = (Date.now() - first.at) / 1000;
    const left =
      done > first.done && done < total ? `, ${duration((elapsed * (total - done)) / (done - first.done))} left` : "";
    const line = `[${"#".repeat(Math.floor((24 * done) / total)).padEnd(24, "-")}] ${done}/${total} ${unit}${left}`;
    const tenth = Math.floor((10 * done) / total);
    isBarShown = process.stderr.isTTY && done < total;
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + (done < total ? line : ""));
    else if (tenth > shownTenth && elapsed > 1) {
      shownTenth = tenth;
      process.stderr.write(`${line}\n`);
    }
  };
}
