import { execFileSync } from "node:child_process";
import { alignTokens } from "@medpunct/evaluate";

export interface Dictation {
  spoken: string;
  written: string;
}

/** The speaker runs through one sentence end in this many, and hesitates once in this many words. */
const [RUNS_ON, HESITATES] = [4, 23];
const PAUSE = 0.6;

/** The places in what was said that follow the last word of a written sentence or heading. */
function sentenceEnds(said: readonly string[], written: string): Set<number> {
  const typed = written.toLowerCase().split(/\s+/);
  const bare = typed.map((word: string): string => word.replace(/\W/g, "") || "-");
  const ends = new Set<number>();
  let [i, j] = [0, 0];
  for (const [got, wanted] of alignTokens(said, bare)) {
    if (got === wanted && /[.:]$/.test(typed[j])) ends.add(/^(?:period|colon)$/.test(said[i + 1]) ? i + 1 : i);
    if (got !== undefined) i++;
    if (wanted !== undefined) j++;
  }
  return ends;
}

/** What the voice reads: the words as said, with a full stop at each pause, and spelled letters as `C-T`. */
function scriptOf({ spoken, written }: Dictation): string {
  const said = spoken.split(/\s+/);
  const ends = [...sentenceEnds(said, written)].filter((_, count: number): boolean => count % RUNS_ON > 0);
  return said
    .map((word: string, i: number): string =>
      ends.includes(i) || (i + 1) % HESITATES === 0 ? `${word}.\n` : `${word} `,
    )
    .join("")
    .replace(/\b[a-z](?: [a-z]\b)+/g, (letters: string): string => letters.toUpperCase().replaceAll(" ", "-"))
    .replace(/\n(.)/g, (_, letter: string): string => ` ${letter.toUpperCase()}`);
}

/** Writes a dictation to a WAV file with Piper, which must be on the path. Its noise is off, so that runs repeat. */
export function speak(dictation: Dictation, voice: string, path: string): void {
  const settings = ["--sentence-silence", String(PAUSE), "--noise-scale", "0", "--noise-w-scale", "0"];
  execFileSync("piper", ["--model", voice, "--output-file", path, ...settings], {
    input: scriptOf(dictation),
    stdio: ["pipe", "ignore", "inherit"],
  });
}
