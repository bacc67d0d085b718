import type { Abbreviations } from "./abbreviations.js";
import { GLYPHS, OPENING_GLYPHS } from "./glyphs.js";

export type Mark = "NONE" | "COLON" | "COMMA" | "PERIOD";
export type Break = "NONE" | "LINE" | "PARAGRAPH";

/** One space-separated piece of text. `lead + text + trail` is that piece, whole. */
export interface Word {
  /** The word as written, with an abbreviation's own dot. Empty for a bullet or a mark on its own. */
  text: string;
  /** UTF-16 offsets of `text` in the input, or of the whole piece where `text` is empty. */
  start: number;
  end: number;
  /** Opening brackets and quotes. */
  lead: string;
  /** Closing brackets, quotes and marks. */
  trail: string;
  /** The mark written after the word. `;`, `?` and `!` count as `PERIOD`. */
  mark: Mark;
  /** The break in the white space before the word. */
  breakBefore: Break;
}

/** Reads words from text that arrives in chunks. The result does not depend on where chunks end. */
export interface WordReader<W extends Word = Word> {
  push(chunk: string): W[];
  flush(): W[];
}

const MARK_GLYPHS = Object.keys(GLYPHS).join("");
/** A question mark may open a word too: `?fracture`. */
const OPENERS = `([{"'“‘«?${OPENING_GLYPHS}`;
const CLOSERS = `)]}"'”’»${MARK_GLYPHS}`;
const NO_WORD = new RegExp(`^[-–—•·*_…()[\\]{}"'“”‘’«»${MARK_GLYPHS}${OPENING_GLYPHS}]+$`);

function markOf(trail: string): Mark {
  for (let i = trail.length - 1; i >= 0; i--) {
    if (trail[i] in GLYPHS) return GLYPHS[trail[i] as keyof typeof GLYPHS].mark;
    if (trail[i] === "…") return "PERIOD";
  }
  return "NONE";
}

const isAsciiLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122;

function readWord(piece: string, offset: number, breakBefore: Break, { ownsDot }: Abbreviations): Word {
  let from = 0;
  let to = piece.length;
  if (isAsciiLetter(piece.charCodeAt(0)) && isAsciiLetter(piece.charCodeAt(to - 1))) {
    return { text: piece, start: offset, end: offset + to, lead: "", trail: "", mark: "NONE", breakBefore };
  }
  if (NO_WORD.test(piece)) {
    return { text: "", start: offset, end: offset + to, lead: "", trail: piece, mark: markOf(piece), breakBefore };
  }
  while (OPENERS.includes(piece[from])) from++;
  while (CLOSERS.includes(piece[to - 1])) to--;
  if (piece[to] === "." && ownsDot(piece.slice(from, to))) to++;
  const trail = piece.slice(to);
  const mark = markOf(piece[to - 1] === "…" ? `…${trail}` : trail);
  const [text, lead] = [piece.slice(from, to), piece.slice(0, from)];
  return { text, start: offset + from, end: offset + to, lead, trail, mark, breakBefore };
}

/** MedASR ends its output with this, which nobody said. */
const END_TOKEN = "</s>";
const OTHER_SPACE = /\s/;

export function createReader(abbreviations: Abbreviations): WordReader {
  let unfinished = "";
  let offset = 0;
  let newlines = 0;
  let previous = 0;
  let started = false;

  function finish(words: Word[], whole: string, end: number): void {
    unfinished = "";
    const piece = whole.endsWith(END_TOKEN) ? whole.slice(0, -END_TOKEN.length) : whole;
    if (!piece) return;
    const gap = !started || newlines === 0 ? "NONE" : newlines === 1 ? "LINE" : "PARAGRAPH";
    started = true;
    newlines = 0;
    words.push(readWord(piece, end - whole.length, gap, abbreviations));
  }

  return {
    push(chunk: string): Word[] {
      const words: Word[] = [];
      let from = 0;
      for (let i = 0; i < chunk.length; i++) {
        const code = chunk.charCodeAt(i);
        if (code === 32 || ((code < 32 || code > 126) && OTHER_SPACE.test(chunk[i]))) {
          if (i > from || unfinished) finish(words, unfinished + chunk.slice(from, i), offset + i);
          from = i + 1;
          if (code === 13 || code === 0x2028 || (code === 10 && previous !== 13)) newlines++;
          else if (code === 0x2029) newlines += 2;
        }
        previous = code;
      }
      unfinished += chunk.slice(from);
      offset += chunk.length;
      return words;
    },
    flush(): Word[] {
      const words: Word[] = [];
      finish(words, unfinished, offset);
      return words;
    },
  };
}
