import type { ReportWord } from "@medpunct/report";
import type { PlacedWord } from "./layout.js";

/** What opens an item of a list, such as "2.", "2)" or a dash. */
const MARKER = /^(?:[1-9]\d{0,2}[.)]|[-–•])$/;
const CAPITALS = /^[\p{Lu}&/'’-]+$/u;
const LONGEST_HEADING = 7;

/** Whether the tree's builder starts afresh after this word. */
const closes = (word: ReportWord): boolean =>
  word.break !== "NONE" ||
  word.role === "item" ||
  (word.heading || word.role ? word.mark !== "NONE" : word.mark === "PERIOD" && !word.continues);

/** How many words from `at` on are a heading that a person typed: capitals up to a colon, as in "FOLLOW UP:". */
function typedHeadingLength(placed: readonly PlacedWord[], at: number): number {
  let isTyped = false;
  for (const [i, { word, index }] of placed.slice(at, at + LONGEST_HEADING).entries()) {
    if (!CAPITALS.test(word.text)) break;
    isTyped ||= index === undefined;
    if (word.mark === "COLON") return isTyped ? i + 1 : 0;
    if (word.mark !== "NONE" || word.break !== "NONE") break;
  }
  return 0;
}

/** Settles which words open a list's item or belong to a heading, once a person has changed their lines. */
export function withRoles(placed: readonly PlacedWord[]): PlacedWord[] {
  let previous: ReportWord | undefined;
  let typedHeadingEnd = 0;
  return placed.map((one: PlacedWord, i: number): PlacedWord => {
    const { word, index } = one;
    const opensLine = previous?.break !== "NONE";
    const opens = !previous || closes(previous);
    if (opensLine) typedHeadingEnd = i + typedHeadingLength(placed, i);
    const isItem = (opensLine || (opens && word.role === "item")) && MARKER.test(word.written);
    const goesOnHeading = previous?.heading && !opens && (word.heading || index === undefined);
    const isHeading = !isItem && (i < typedHeadingEnd || goesOnHeading || (opens && word.heading));

    previous = word;
    const isAsDrafted = isItem === (word.role === "item") && Boolean(isHeading) === Boolean(word.heading);
    if (isAsDrafted && index !== undefined) return one;
    previous = {
      ...word,
      heading: isHeading ? true : undefined,
      role: isItem ? "item" : word.role === "item" ? undefined : word.role,
      ...(isItem && { text: word.written.replace(/\D/g, "") }),
    };
    return { ...one, word: previous };
  });
}
