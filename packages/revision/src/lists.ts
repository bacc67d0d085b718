import type { Change, Range } from "./changes.js";

/** A list's number or dash at the start of a line, with the space after it: "2. ", "2) " or "- ". */
const MARKER = /^(?:(\d{1,3})([.)])|[-–•]) /;

/** Changes, and where the caret belongs after them. */
export interface ListChange {
  readonly changes: readonly Change[];
  readonly caret: number;
}

function lineAt(text: string, position: number): Range {
  const end = text.indexOf("\n", position);
  return { from: position === 0 ? 0 : text.lastIndexOf("\n", position - 1) + 1, to: end < 0 ? text.length : end };
}

/** Moves the numbers of the items after a line, for as long as they count on from `expected`. */
function renumber(text: string, line: Range, expected: number, step: number): Change[] {
  const changes: Change[] = [];
  let blanks = 0;
  for (let next = line; next.to < text.length; ) {
    next = lineAt(text, next.to + 1);
    const digits = MARKER.exec(text.slice(next.from, next.to))?.[1];
    const number = expected + changes.length;
    if (digits === `${number}`)
      changes.push({ from: next.from, to: next.from + digits.length, text: `${number + step}` });
    // A plain line may go on an item, but after a blank line only the next number goes on the list.
    else if (digits || (blanks > 0 && next.from < next.to)) break;
    blanks = next.from === next.to ? blanks + 1 : 0;
  }
  return changes;
}

/** Takes an item's number or dash out, with what lies from `from` up to it, and closes the gap in the count. */
function unmark(text: string, line: Range, from: number, filler: string): ListChange | undefined {
  const [marker, digits] = MARKER.exec(text.slice(line.from, line.to)) ?? [];
  if (!marker) return undefined;
  const later = digits ? renumber(text, line, Number(digits) + 1, -1) : [];
  return { changes: [{ from, to: line.from + marker.length, text: filler }, ...later], caret: from + filler.length };
}

/** What Delete does before the line break that leads to an item: its text runs on without its number. */
export function joinItem(text: string, caret: number): ListChange | undefined {
  if (text[caret] !== "\n" || caret === 0 || text[caret - 1] === "\n") return undefined;
  return unmark(text, lineAt(text, caret + 1), caret, text[caret - 1] === " " ? "" : " ");
}

/**
 * What Backspace does at either side of an item's number: the number goes whole. Taken a character at a time, it
 * would join its neighbours, and "3. 5 mg" become "3.5 mg".
 */
export function endItem(text: string, caret: number): ListChange | undefined {
  const line = lineAt(text, caret);
  if (caret === line.from) return joinItem(text, caret - 1);
  const isAfterMarker = MARKER.exec(text.slice(line.from, line.to))?.[0].length === caret - line.from;
  return isAfterMarker ? unmark(text, line, line.from, "") : undefined;
}

/** What deleting a selection does, if it holds whole numbered items: the later ones close the gap in the count. */
export function removeItems(text: string, { from, to }: Range): ListChange | undefined {
  const [first, last] = [lineAt(text, from), lineAt(text, to)];
  const isWholeLines = from === first.from ? to === last.from || to === last.to : from === first.to && to === last.to;
  if (!isWholeLines) return undefined;
  const lines = text.slice(from, to).split("\n");
  const numbers = lines.flatMap((line: string): number | [] => Number(MARKER.exec(line)?.[1]) || []);
  if (numbers.length === 0 || numbers.some((number: number, i: number) => number !== numbers[0] + i)) return undefined;
  const later = renumber(text, lineAt(text, to - 1), numbers[0] + numbers.length, -numbers.length);
  return { changes: [{ from, to, text: "" }, ...later], caret: from };
}

/** A number further than this from the count is no slip in it, and may be a value that opens its line. */
const FURTHEST_SLIP = 5;

/** The changes that make each list count on from its first item. A 1 opens a new list, and so does other text after a blank line. */
export function recount(text: string): Change[] {
  const changes: Change[] = [];
  let [from, count, followsBlank] = [0, 0, false];
  for (const line of text.split("\n")) {
    const digits = MARKER.exec(line)?.[1];
    if (digits) {
      const number = Number(digits);
      count = count > 0 && number > 1 && Math.abs(number - count) <= FURTHEST_SLIP ? count + 1 : number;
      if (count !== number) changes.push({ from, to: from + digits.length, text: `${count}` });
    } else if (followsBlank && line) count = 0;
    followsBlank = line === "";
    from += line.length + 1;
  }
  return changes;
}

/** What Enter does in an item of a list, as in a word processor: it opens the next item, and later ones count on. */
export function splitItem(text: string, caret: number): ListChange | undefined {
  const line = lineAt(text, caret);
  const [marker, digits, glyph] = MARKER.exec(text.slice(line.from, line.to)) ?? [];
  if (!marker || caret < line.from + marker.length) return undefined;
  if (line.from + marker.length === line.to) return endItem(text, caret);
  const opening = digits ? `\n${Number(digits) + 1}${glyph} ` : `\n${marker}`;
  const later = digits ? renumber(text, line, Number(digits) + 1, 1) : [];
  // A space stays on the first line, so that joining the two again does not join their words.
  const at = text[caret] === " " ? caret + 1 : caret;
  return { changes: [{ from: at, to: at, text: opening }, ...later], caret: at + opening.length };
}
