import { glyphsOf, lastMarkIn, MARK_TABLE, type Mark } from "@medpunct/tagger";

/** A run of input: words, or something that the analyser must not see. */
export interface Piece {
  kind: "text" | "mark" | "space" | "filler";
  text: string;
  start: number;
}

const FILLER = "え[ーぇ]{1,3}(?:っ?と)?|えっと|ええと|[あそ]のー{1,3}|[あま]ー{1,3}|うー{1,3}ん";
export const WIDE_MARK: string = `[${glyphsOf("wide")}]`;
export const NARROW_MARK: string = `[${glyphsOf("glyph", ["COMMA", "PERIOD", "QUESTION", "EXCLAMATION"])}]`;
const INSIDE_NUMBER = "(?<=[0-9０-９])[，．][0-9０-９]";
/** A separator between digits is part of the number, and ASCII marks count only after Japanese. */
const MARK = `(?!${INSIDE_NUMBER})${WIDE_MARK}|(?<=[ぁ-ヿ一-鿿])${NARROW_MARK}(?![!-~])`;
const NOT_TEXT = new RegExp(`(${MARK})|(\\s)|${FILLER}`, "g");
/** No match, with what it looks ahead at, is longer than this. */
const LONGEST = 7;

export const markOf = (written: string): Mark => MARK_TABLE[lastMarkIn(written)].mark;

/** Makes a function that cuts chunks of text into pieces. Only the cuts inside `text` runs depend on the chunks. */
export function createScanner(): (chunk: string, atEnd: boolean) => Piece[] {
  /** Input from `offset` on. Its first `at` characters are done, and kept to look back at. */
  let held = "";
  let offset = 0;
  let at = 0;
  return (chunk: string, atEnd: boolean): Piece[] => {
    held += chunk;
    const limit = atEnd ? held.length : held.length - LONGEST;
    const pieces: Piece[] = [];
    const take = (kind: Piece["kind"], end: number): void => {
      if (end <= at) return;
      pieces.push({ kind, text: held.slice(at, end), start: offset + at });
      at = end;
    };
    NOT_TEXT.lastIndex = at;
    for (let match = NOT_TEXT.exec(held); match && match.index < limit; match = NOT_TEXT.exec(held)) {
      take("text", match.index);
      take(match[1] ? "mark" : match[2] ? "space" : "filler", NOT_TEXT.lastIndex);
    }
    take("text", limit);
    const drop = Math.max(0, at - 1);
    [held, offset, at] = [held.slice(drop), offset + drop, at - drop];
    return pieces;
  };
}
