import { keyOf } from "../tables/lists.js";
import { NOTATION } from "../tables/notation.js";
import { cardinal, digitGroups, isNumeral, type Words } from "./numerals.js";
import { type Parser, whole } from "./values.js";

const SILENT = new Set(["dash", "hyphen", "slash", "point"]);

/** The words as one key, with their numbers in digits: "c k five six" as ck56. */
function keyFor(words: Words): string {
  let key = "";
  const spoken = words.filter((word: string): boolean => !SILENT.has(word));
  for (let i = 0; i < spoken.length; ) {
    let end = i;
    while (isNumeral(spoken[end]) && (end > i || spoken[end] !== "oh")) end++;
    const run = spoken.slice(i, end);
    key += end > i ? (cardinal(run) ?? digitGroups(run)?.join("")) : spoken[i] === "oh" ? "o" : keyOf(spoken[i]);
    i = Math.max(end, i + 1);
  }
  return key;
}

/** Where a name may be cut into words: at a sign, between letters and digits, and where its case changes. */
const PARTS = /\d+|[A-Z]+(?![a-z]{2})|[A-Z]?[a-z]+/g;
const partsOf = (name: string): string[] => (name.match(PARTS) ?? []).map(keyOf);

/** Every run of a name's parts, any of which a recogniser may write as a word: hb, hba, a1c. */
const runsOf = (parts: readonly string[]): string[] =>
  parts.flatMap((_, from) => parts.slice(from).map((__, k) => parts.slice(from, from + k + 1).join("")));

/** Words that a name may go on after. */
export const NOTATION_WORDS: ReadonlySet<string> = new Set(
  [...NOTATION.values()].flatMap((name: string) => runsOf(partsOf(name).slice(0, -1))),
);

/** A name from the table: PHQ-9, BI-RADS, HbA1c. */
export const notation: Parser = (words) => {
  const name =
    SILENT.has(words[0]) || SILENT.has(words[words.length - 1])
      ? undefined
      : NOTATION.get(keyFor(words.filter((word, i) => word !== "and" || i !== 1)));
  if (!name || (words.includes("and") && !name.includes("&")) || (name.includes("&") && !words.includes("and")))
    return [];
  // "Cab g" is no CABG, and "he r two" no HER2.
  const runs = [...runsOf(partsOf(name)), ...(words[0].length === 1 ? [keyOf(name).slice(1)] : [])];
  const isCutWell = (word: string): boolean =>
    word.length === 1 || word === "and" || SILENT.has(word) || isNumeral(word) || runs.includes(keyOf(word));
  if (!words.every(isCutWell) || (words.includes("point") && !name.includes("."))) return [];
  return [whole(words, /\d/.test(name) ? "code" : "letters", name, { type: "notation", name })];
};
