import { readTextFile } from "../corpus/documents.js";
import type { ListFiles } from "../network/recipe.js";
import type { Random } from "../random.js";

/** Names and drugs to put into training text, each as it is written inside a sentence. */
export interface Lists {
  given: readonly string[];
  family: readonly string[];
  generic: readonly string[];
  brand: readonly string[];
}

const listOf = (words: string): string[] => words.split(" ");

/** Enough for a recipe that names no files. */
const BUILT_IN: Lists = {
  given: listOf("James Mary Robert Linda David Susan Daniel Karen Peter Emma Carlos Priya Wei Ahmed Fatima Olivia"),
  family: listOf("Smith Johnson Brown Garcia Miller Lopez Taylor Lee Clark Nguyen Patel Kim Khan Cohen Murphy Okafor"),
  generic: listOf("aspirin metformin lisinopril warfarin sertraline amoxicillin"),
  brand: listOf("Tylenol Lasix Lipitor Coumadin Zoloft Keflex"),
};

const titleCase = (name: string): string =>
  name.toLowerCase().replace(/^(mc(?=...))?(.)/, (_, mc, first) => (mc ? "Mc" : "") + first.toUpperCase());

async function linesOf(paths: readonly string[]): Promise<string[][]> {
  const texts = await Promise.all(paths.map((path: string) => readTextFile(path)));
  return texts.map((text: string): string[] => text.split(/[\r\n]+/).filter(Boolean));
}

/** Several ranked files become one ranking: each file's first name, then each one's second. */
async function readNames(paths: readonly string[]): Promise<string[]> {
  const ranked = (await linesOf(paths)).flatMap((names) => names.map((name, rank) => ({ name, rank })));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ name }): string => titleCase(name.trim()));
}

export async function readLists({ given, family, drugs }: ListFiles = {}): Promise<Lists> {
  const rows = drugs && (await linesOf(drugs)).flat().map((line: string): string[] => line.split("\t"));
  const oneWord = (names: string[]): string[] => names.filter((name: string): boolean => /^[A-Za-z]{4,}$/.test(name));
  return {
    given: given ? await readNames(given) : BUILT_IN.given,
    family: family ? await readNames(family) : BUILT_IN.family,
    generic: rows ? oneWord(rows.map(([name]): string => name.toLowerCase())) : BUILT_IN.generic,
    brand: rows
      ? oneWord(rows.flatMap((row): string[] => row.slice(1).flatMap((cell) => cell.split(/[,;|] */))))
      : BUILT_IN.brand,
  };
}

/** Draws from a list in order of frequency, so that the first hundred names come about as often as all the rest. */
export const pickByRank = (names: readonly string[], random: Random): string =>
  names[Math.floor((names.length + 20) ** random.next() - 1) % names.length];
