import { readWords } from "@medpunct/normalize";
import { MedpunctError } from "@medpunct/tagger";
import { americanOf, keyOf, tokenOf } from "@medpunct/terms/fitting";
import { readTextFile } from "../corpus/documents.js";

/** A text as it was typed, as it was read aloud, and as one recogniser heard that. */
export interface Hearing {
  written: string;
  spoken: string;
  heard: string;
}

export async function readHearings(paths: readonly string[], recognisers: readonly string[]): Promise<Hearing[]> {
  const hearings: Hearing[] = [];
  for (const path of paths) {
    for (const [i, line] of (await readTextFile(path)).split("\n").entries()) {
      if (line.trim()) hearings.push(...hearingsOf(line, recognisers, `${path}: Line ${i + 1}`));
    }
  }
  return hearings;
}

function hearingsOf(line: string, recognisers: readonly string[], where: string): Hearing[] {
  try {
    const row = JSON.parse(line);
    const hearings = recognisers.map((name: string) => ({
      written: row.written,
      spoken: row.spoken,
      heard: row[name],
    }));
    if (hearings.flatMap(Object.values).every((text): boolean => typeof text === "string")) return hearings;
  } catch {
    // The parser's own message would quote the line.
  }
  throw new MedpunctError(
    "BAD_INPUT",
    `${where} needs the strings "written", "spoken" and "${recognisers.join('", "')}".`,
  );
}

/** A word as it is compared with what was said: hyphens part it, and numbers and spellings count alike. */
export const comparable = (text: string): string[] =>
  keyOf(text)
    .split(/[- ]/)
    .map((part: string): string => americanOf(tokenOf(part)));

export const comparableWords = (text: string): string[] => readWords(text).flatMap((word) => comparable(word.text));
