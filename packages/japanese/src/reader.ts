import type { PunctuateOptions } from "@medpunct/language";
import { type Draft, toDraft } from "@medpunct/language";
import type { Break, Token } from "@medpunct/tagger";
import { type ParsedMorpheme, type Parser, parse } from "./parser.js";
import { posOf } from "./parser-features.js";
import { createScanner, markOf, type Piece } from "./scanner.js";

/** Characters of context that the analyser gets on each side of a block. */
const BEFORE = 32;
const WHOLE_TEXT = { block: 2000, after: 64 };
const LIVE = { block: 4, after: 12 };

/** One UTF-16 unit of what the analyser sees, and the marks, spaces and fillers before it. */
interface Cell {
  char: string;
  /** Its offset in the input, or -1 for a space put between two Latin words. */
  at: number;
  gap: Piece[];
}

/** Two such characters with a space between them are two words, or two numbers. */
export const isLatin = (char = ""): boolean => /[!-~０-９Ａ-Ｚａ-ｚ]/.test(char);

function toToken(morpheme: ParsedMorpheme): Token {
  const belief = morpheme.dependsOnNext;
  const dependency = belief === undefined ? "in" : belief > 0.8 ? "next" : belief > 0.3 ? "maybe" : "far";
  return {
    text: morpheme.text.toLowerCase(),
    features: { pos: posOf(morpheme), bunsetsu: belief === undefined ? "in" : "end", dependency },
  };
}

/** Reads Japanese as morphemes. The analyser never sees marks, breaks or fillers, and works in blocks at fixed positions. */
export function createJapaneseReader(
  parser: Parser,
  options: PunctuateOptions,
): (chunk: string, atEnd: boolean) => Draft[] {
  const scan = createScanner();
  const { block, after } = options.lookAhead === undefined ? WHOLE_TEXT : LIVE;
  let cells: Cell[] = [];
  let done = 0;
  let gap: Piece[] = [];
  let isFirst = true;
  let breakBefore: Break = "NONE";

  function addText({ text, start }: Piece): void {
    if (gap.length > 0 && isLatin(cells.at(-1)?.char) && isLatin(text[0])) {
      cells.push({ char: " ", at: -1, gap });
      gap = [];
    }
    for (let i = 0; i < text.length; i++) {
      cells.push({ char: text[i], at: start + i, gap });
      gap = [];
    }
  }

  /** Adds the word that is `cells[from..to)`, then deals out what follows it: marks to the word before them, fillers as words. */
  function emit(drafts: Draft[], from: number, to: number, token?: Token): void {
    const kept = (pieces: Piece[]): string =>
      pieces
        .map(({ kind, text }): string => (kind === "filler" || (kind === "mark" && !options.replace) ? text : ""))
        .join("");
    const add = (text: string, start: number, end: number, seen?: Token): void => {
      drafts.push(
        toDraft(
          { text, start, end, lead: "", trail: "", mark: "NONE", breakBefore: isFirst ? "NONE" : breakBefore },
          seen,
        ),
      );
      [breakBefore, isFirst] = ["NONE", false];
    };
    if (to > from) {
      const text = cells.slice(from, to).map((cell, i): string => (i > 0 ? kept(cell.gap) : "") + cell.char);
      add(text.join(""), cells[from].at, cells[to - 1].at + 1, token);
    }
    const following = cells[to]?.gap ?? gap;
    following.forEach(({ kind, text, start }: Piece, i: number): void => {
      if (kind === "filler") add(text, start, start + text.length);
      else if (text === "\r" || (text === "\n" && following[i - 1]?.text !== "\r"))
        breakBefore = breakBefore === "NONE" ? "LINE" : "PARAGRAPH";
      if (kind !== "mark" || options.replace) return;
      if (isFirst) add("", start, start + 1);
      const last = drafts[drafts.length - 1];
      last.trail += text;
      last.mark = markOf(text);
    });
  }

  function readBlock(drafts: Draft[]): void {
    const from = Math.max(0, done - BEFORE);
    const stop = Math.min(cells.length, done + block);
    const text = cells
      .slice(from, done + block + after)
      .map(({ char }): string => char)
      .join("");
    const morphemes = parse(parser, text);
    if (isFirst) emit(drafts, 0, 0);
    for (let k = 0; done < stop; ) {
      while (morphemes[k] && from + morphemes[k].end <= done) k++;
      if (cells[done].at < 0) {
        done++;
        continue;
      }
      let end = from + (morphemes[k]?.end ?? text.length);
      if (/[\udc00-\udfff]/.test(cells[end]?.char ?? "")) end++;
      emit(drafts, done, end, morphemes[k] && toToken(morphemes[k]));
      done = end;
    }
    const drop = Math.max(0, done - BEFORE);
    [cells, done] = [cells.slice(drop), done - drop];
  }

  return (chunk: string, atEnd: boolean): Draft[] => {
    for (const piece of scan(chunk, atEnd)) {
      if (piece.kind === "text") addText(piece);
      else gap.push(piece);
    }
    const drafts: Draft[] = [];
    // Two cells past the analysed text are needed to know what follows its last word.
    while (cells.length > done + block + after + 1) readBlock(drafts);
    if (atEnd && cells.length === 0) emit(drafts, 0, 0);
    while (atEnd && done < cells.length) readBlock(drafts);
    return drafts;
  };
}
