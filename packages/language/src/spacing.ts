import type { Word, WordReader } from "@medpunct/normalize";
import { closingOf, glyphsOf, lastMarkIn, MARK_TABLE } from "@medpunct/tagger";
import { joining } from "./joining.js";

const SPACE = MARK_TABLE.COLON.space;
/** The first of a run of marks, with any space that it has. */
const FIRST_MARK = new RegExp(`(?<![${glyphsOf("glyph")}])[${glyphsOf("glyph")}]`, "g");

/** What trails a word, with its space before each mark and closing guillemet. */
export const spaceTrail = (trail: string): string =>
  trail
    .replaceAll(SPACE, "")
    .replace(FIRST_MARK, (glyph: string): string => closingOf(lastMarkIn(glyph), { space: true }))
    .replaceAll("»", `${SPACE}»`);

const spaced = (word: Word): Word =>
  word.text && (word.lead || word.trail)
    ? { ...word, lead: word.lead.replaceAll("«", `«${SPACE}`), trail: spaceTrail(word.trail) }
    : word;

/** The two as one word, if one of them is only a mark or a guillemet that was spaced off the other. */
function joined(first: Word, second: Word): Word | undefined {
  if (second.breakBefore !== "NONE") return undefined;
  if (!first.text && first.trail === "«" && second.text)
    return { ...second, lead: first.trail + second.lead, breakBefore: first.breakBefore };
  if (!first.text || second.text || (second.mark === "NONE" && !second.trail.startsWith("»"))) return undefined;
  if (/^[([{]/.test(second.trail)) return undefined;
  return { ...first, trail: first.trail + second.trail, mark: second.mark === "NONE" ? first.mark : second.mark };
}

/** A reader for a language that spaces its marks. "fièvre : oui" is two words, the first with a colon. */
export const withSpacedMarks = (reader: WordReader): WordReader => joining(reader, joined, { finish: spaced });
