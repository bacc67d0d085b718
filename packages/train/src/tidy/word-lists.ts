import { keyOf } from "@medpunct/terms/fitting";
import { readTextFile } from "../corpus/documents.js";
import type { TidyRecipe } from "./recipe.js";

/** All by key. The maps give each word as it is written in a sentence. */
export interface WordLists {
  american: Set<string>;
  british: Set<string>;
  /** The dictionaries' places and people. */
  proper: Set<string>;
  drugs: Map<string, string>;
  terms: Map<string, string>;
  glossary: Set<string>;
  names: Set<string>;
}

/** What a table of drugs has beside their names: routes, vaccines' diseases and biologics' four-letter suffixes. */
const NO_DRUG = /^.{0,5}$|(?:[^zt]al|cytic)$/;

async function linesOf(paths: readonly string[]): Promise<string[]> {
  const texts = await Promise.all(paths.map((path: string) => readTextFile(path)));
  return texts.flatMap((text: string): string[] => text.split(/[\r\n]+/)).filter((line) => line && line[0] !== "#");
}

const wordsOf = async (paths: readonly string[]): Promise<string[]> =>
  (await linesOf(paths)).flatMap((line: string): string[] => line.trim().split(/\s+/));
const byKey = (forms: readonly string[]): Map<string, string> => new Map(forms.map((form) => [keyOf(form), form]));
const isLower = (word: string): boolean => word === word.toLowerCase();

function drugsOfRow(row: string, isEnglish: (key: string) => boolean): string[] {
  const [name, brands = ""] = row.split("\t");
  const generics = (
    name
      .toLowerCase()
      .replace(/\(.*\)/, "")
      .match(/[a-z]+/g) ?? []
  ).filter((word) => !NO_DRUG.test(word));
  const oneWord = brands.split("|").filter((brand: string): boolean => /^[A-Z][a-z][A-Za-z]{2,}$/.test(brand));
  return [...oneWord, ...generics].filter((word: string): boolean => !isEnglish(keyOf(word)));
}

export async function readWordLists(lists: TidyRecipe["lists"]): Promise<WordLists> {
  const withoutOwners = (words: string[]): string[] => words.filter((word: string): boolean => !word.endsWith("'s"));
  const [us, uk] = [withoutOwners(await wordsOf(lists.american)), withoutOwners(await wordsOf(lists.british))];
  const [american, british] = [us, uk].map((words) => new Set(words.filter(isLower).map(keyOf)));
  const tabled = (await linesOf(lists.drugTables)).flatMap((row) => drugsOfRow(row, (key) => american.has(key)));
  const glossed = (await linesOf(lists.glossaries)).flatMap((line) => line.match(/\p{L}{3,}/gu) ?? []);
  return {
    american,
    british,
    proper: new Set([...us, ...uk].filter((word: string): boolean => !isLower(word)).map(keyOf)),
    drugs: byKey([...tabled, ...(await wordsOf(lists.drugs))]),
    terms: byKey(await wordsOf(lists.terms)),
    glossary: new Set(glossed.map(keyOf)),
    names: new Set((await wordsOf(lists.names)).map((name: string): string => keyOf(name).replace("'", ""))),
  };
}
