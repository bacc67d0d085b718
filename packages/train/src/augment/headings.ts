import type { LabelledWord } from "@medpunct/normalize";
import type { Random } from "../random.js";
import { type Row, respell } from "./row.js";

const MOST_WORDS = 4;
const OPENS_PHRASE = /^(?:the|his|her|for|of|with)$/;
const NOT_IN_PHRASE =
  /^(?:an?|and|or|the|his|her|this|that|s?he|it|we|is|was|are|were|be|has|had|not?|to|in|on|at|as|by|for|of|with)$|[^a-z]/;
/** Endings of the abstract nouns that head a section, as against the names of diseases and drugs. */
const ABSTRACT = /...(?:ing|ment|tion|ance|ence|ity|ry|ure|us)s?$/;

/** Where the heading that ends at word `end` starts, if a line opens with one. */
function headingStart(rows: readonly LabelledWord[], end: number): number | undefined {
  if (rows[end].mark !== "COLON") return undefined;
  for (let start = end; start > Math.max(0, end - MOST_WORDS) && /^[A-Za-z]+$/.test(rows[start].text); start--) {
    if (rows[start - 1].break !== "NONE") return start;
    if (rows[start - 1].mark !== "NONE") break;
  }
  return undefined;
}

/** Where the noun phrase that ends a clause at word `end` starts, if it could name a section. */
function topicStart(rows: readonly LabelledWord[], end: number): number | undefined {
  if (rows[end].mark === "NONE" || !ABSTRACT.test(rows[end].text)) return undefined;
  for (let start = end; start > Math.max(0, end - 2) && !NOT_IN_PHRASE.test(rows[start].text); start--) {
    if (rows[start - 1].mark !== "NONE") break;
    if (OPENS_PHRASE.test(rows[start - 1].text)) return start;
  }
  return undefined;
}

function collect(rows: readonly LabelledWord[], startOf: typeof headingStart): string[] {
  const found = new Set<string>();
  for (let end = 0; end < rows.length; end++) {
    const start = startOf(rows, end);
    if (start === undefined) continue;
    const words = rows.slice(start, end + 1).map(({ text }): string => text.toLowerCase());
    found.add(words.join(" "));
  }
  return [...found];
}

/**
 * Makes a function that renames headings, with the corpus's rare ones and with topics from its sentences.
 * Every clinic has its own, so a model must tell a heading by where it stands, and not by heart.
 */
export function createHeadingVarier(corpus: readonly LabelledWord[]): (rows: readonly Row[], random: Random) => Row[] {
  const pools = [collect(corpus, headingStart), collect(corpus, topicStart)].filter((pool) => pool.length > 0);
  return (rows, random) => {
    const varied: Row[] = [];
    rows.forEach((row: Row, end: number): void => {
      const start = headingStart(rows, end);
      if (start === undefined || pools.length === 0 || random.chance(0.3)) {
        varied.push(row);
        return;
      }
      const draw = (): string => random.pick(random.pick(pools));
      const name = random.chance(0.1) ? `${draw()} and ${draw()}` : draw();
      const isUpper = row.text === row.text.toUpperCase();
      const written = isUpper ? name.toUpperCase() : name[0].toUpperCase() + name.slice(1);
      varied.splice(varied.length - (end - start), end - start, ...respell(row, written.split(" ")));
    });
    return varied;
  };
}
