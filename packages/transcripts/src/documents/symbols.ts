import { MedpunctError } from "@medpunct/tagger";
import { codePoint } from "dingbat-to-unicode";

const SYMBOL_FONT = /^(?:symbol|wingdings|webdings)/i;
/** Word moves the characters of a font of symbols here. */
const PRIVATE_PAGE = 0xf0;

/** Wingdings' arrows have code points of their own, which few fonts show. They come in rows of these eight. */
const RARE_ARROW = /[\u{1f860}-\u{1f887}]/u;
const ARROWS = "←↑→↓↖↗↘↙";

const plainArrow = (arrow: string): string => ARROWS[(arrow.codePointAt(0) as number) % ARROWS.length];

/** A character of a font as Unicode: in Symbol, "m" is µ. Undefined if only that font knows what it looks like. */
export function symbolOf(font: string, code: number): string | undefined {
  if (SYMBOL_FONT.test(font))
    return codePoint(font.replace(/ MT$/i, ""), code & 0xff)?.string.replace(RARE_ARROW, plainArrow);
  return code > 0 && code >> 8 !== PRIVATE_PAGE ? String.fromCodePoint(code) : undefined;
}

/** Text in a font of symbols as Unicode. Text in any other font stays as it is, as does what is Unicode already. */
export function inFont(text: string, font: string | undefined): string {
  if (!font || !SYMBOL_FONT.test(font)) return text;
  return text.replace(/[!-\xff\uf020-\uf0ff]/g, (char: string): string => symbolOf(font, char.charCodeAt(0)) ?? char);
}

/** Symbol's µ is the Greek letter, and doses are written with the micro sign. */
export const withMicroSigns = (text: string): string => text.replace(/μ(?=(?:g|[lLm]|mol)\b)/g, "µ");

export function unreadable(): never {
  throw new MedpunctError(
    "BAD_INPUT",
    "The document has a symbol, an equation or an embedded document that cannot be read. Type it as text, or save the whole as plain text.",
  );
}
