import type { Edit, ReportWord } from "@medpunct/report";
import { type Break, glyphsOf, lastMarkIn } from "@medpunct/tagger";

/** A mark, with any space that a language sets before it. */
const MARK = `[ \u00a0]?[${glyphsOf("glyph")}]`;
const LAST_MARK = new RegExp(`${MARK}$`);
/** A stretch as typed: its text, any last mark, and the white space that parts it from the next word. */
const STRETCH = new RegExp(`^(.*?)(${MARK}|)(\\s*\\n\\s*| ?)$`, "s");

/** The edits that make these neighbouring words, with the space after them, read as `typed`. */
export function editsForRetyping(words: readonly ReportWord[], typed: string): [number, Edit][] {
  const [first, last] = [words[0], words[words.length - 1]];
  const tail = last.written + last.after;
  if (words.length > 1 && typed.endsWith(tail) && /(?:^|\s)$/.test(typed.slice(0, -tail.length)))
    return editsForRetyping(words.slice(0, -1), typed.slice(0, -tail.length));

  const [, body, glyph, space] = STRETCH.exec(typed) as string[];
  const gap: Break = (["NONE", "LINE"] as const)[space.split("\n").length - 1] ?? "PARAGRAPH";
  const isSame = words.length === 1 && (body === first.written.replace(LAST_MARK, "") || body === first.written);
  const edit: Edit = {
    ...(!isSame && { text: body, whole: true }),
    ...(body && (!isSame || body + glyph !== first.written) && { mark: lastMarkIn(glyph) }),
    ...(body && gap !== first.break && { break: gap }),
  };
  return [[first.start, edit], ...words.slice(1).map(({ start }: ReportWord): [number, Edit] => [start, { text: "" }])];
}

/** A person's edit, with the stretch of the input that it was made on, as that stretch now lies. */
export interface PlacedEdit {
  start: number;
  end: number;
  /** The input's text there when the edit was made. */
  said: string;
  edit: Edit;
}

/**
 * Finds each edit's word after the input or the options have changed. A mark, a case and a break
 * follow their word. A new spelling holds only while the words that it replaced are the same.
 */
export function placeEdits(
  placed: readonly PlacedEdit[],
  words: readonly ReportWord[],
  input: string,
): { edits: Map<number, Edit>; lost: number } {
  const edits = new Map<number, Edit>();
  let [lost, at] = [0, 0];
  for (const { start, end, said, edit } of placed.toSorted((a, b) => a.end - b.end)) {
    while (at + 1 < words.length && words[at + 1].start < end) at++;
    const word = words[at];
    const { text, whole, asSaid, ...rest } = edit;
    const isSame = word !== undefined && input.slice(word.start, word.end) === said;
    const isThere = word !== undefined && word.start < end && start < word.end;
    if (!isThere || (!isSame && (text !== undefined || asSaid))) lost++;
    if (isThere) edits.set(word.start, { ...edits.get(word.start), ...(isSame ? edit : rest) });
  }
  return { edits, lost };
}
