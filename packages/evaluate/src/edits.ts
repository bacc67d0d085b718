import { spellNumber } from "@medpunct/normalize";
import { glyphsOf } from "@medpunct/tagger";
import { percent } from "./scores.js";

/** Edits for each 100 typed words, in all and by what had to change. */
export interface EditRates {
  total: number;
  words: number;
  marks: number;
  case: number;
  breaks: number;
}

type Kind = Exclude<keyof EditRates, "total">;

const MARKS = `${glyphsOf("glyph")}${glyphsOf("opening")}()"«»`;
const INNER_MARKS = glyphsOf("glyph", ["PERIOD", "COMMA", "COLON"]);
/** A break, a word with any marks inside it, or a mark. */
const TOKEN = new RegExp(`\\n\\s*|[^\\s${MARKS}]+(?:[${INNER_MARKS}][^\\s${MARKS}]+)*|\\S`, "g");
const DIGITS = new Map(Array.from({ length: 13 }, (_, value: number) => [spellNumber(value)[0], String(value)]));

const kindOf = (token: string): Kind => (token === "\n" ? "breaks" : MARKS.includes(token) ? "marks" : "words");

/** Typists differ on "three" or "3", and on one break or two, so those count as the same. */
const tokensOf = (text: string): string[] =>
  (text.trim().replaceAll("’", "'").match(TOKEN) ?? []).map((token: string): string =>
    token[0] === "\n" ? "\n" : (DIGITS.get(token.toLowerCase()) ?? token),
  );

/** The fewest insertions, deletions and swaps that turn one list into the other, as pairs in order. A mark is never swapped for a word. */
export function alignTokens(
  got: readonly string[],
  wanted: readonly string[],
): [string | undefined, string | undefined][] {
  const [gotKinds, wantedKinds] = [got.map(kindOf), wanted.map(kindOf)];
  const swap = (i: number, j: number): number => (got[i] === wanted[j] ? 0 : gotKinds[i] === wantedKinds[j] ? 1 : 3);
  /** The cost of turning the rest of one list into the rest of the other. */
  const rest = Array.from({ length: got.length + 1 }, (_, i: number) =>
    new Uint16Array(wanted.length + 1).map((_, j: number) => got.length - i + wanted.length - j),
  );
  for (let i = got.length - 1; i >= 0; i--) {
    for (let j = wanted.length - 1; j >= 0; j--)
      rest[i][j] = Math.min(rest[i + 1][j + 1] + swap(i, j), rest[i + 1][j] + 1, rest[i][j + 1] + 1);
  }
  const pairs: [string | undefined, string | undefined][] = [];
  for (let i = 0, j = 0; i < got.length || j < wanted.length; ) {
    if (i < got.length && j < wanted.length && rest[i][j] === rest[i + 1][j + 1] + swap(i, j))
      pairs.push([got[i++], wanted[j++]]);
    else
      pairs.push(
        i < got.length && rest[i][j] === rest[i + 1][j] + 1 ? [got[i++], undefined] : [undefined, wanted[j++]],
      );
  }
  return pairs;
}

/** How much a typist would have to change each draft to get the typed report. */
export function scoreEdits(reports: readonly { draft: string; typed: string }[]): EditRates {
  const counts: Record<Kind, number> = { words: 0, marks: 0, case: 0, breaks: 0 };
  let length = 0;
  for (const { draft, typed } of reports) {
    for (const [got, wanted] of alignTokens(tokensOf(draft), tokensOf(typed))) {
      if (wanted !== undefined && kindOf(wanted) === "words") length++;
      if (got !== wanted) counts[got?.toLowerCase() === wanted?.toLowerCase() ? "case" : kindOf(got ?? wanted ?? "")]++;
    }
  }
  const rate = (count: number): number => percent(count, length);
  return {
    total: rate(counts.words + counts.marks + counts.case + counts.breaks),
    words: rate(counts.words),
    marks: rate(counts.marks),
    case: rate(counts.case),
    breaks: rate(counts.breaks),
  };
}
