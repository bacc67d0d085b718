// Generated from the table of marks in @medpunct/tagger, by `vitest run scripts/glyphs.test.ts -u`.

/** Each glyph's mark, and the one of the four that stands for it. */
export const GLYPHS = {
  ":": { name: "COLON", mark: "COLON" },
  ",": { name: "COMMA", mark: "COMMA" },
  ".": { name: "PERIOD", mark: "PERIOD" },
  "?": { name: "QUESTION", mark: "PERIOD" },
  ";": { name: "SEMICOLON", mark: "PERIOD" },
  "!": { name: "EXCLAMATION", mark: "PERIOD" },
} as const;

/** The glyphs that open a sentence. */
export const OPENING_GLYPHS: string = "¿¡";
