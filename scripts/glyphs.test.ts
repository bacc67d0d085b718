import { expect, test } from "vitest";
import { FINE_MARKS, glyphsOf, MARK_TABLE } from "../packages/tagger/src/marks.js";

// The core packages cannot import each other, so the one that reads words has its glyphs written for it.
test("normalize's glyphs are generated from the table of marks", async () => {
  const rows = FINE_MARKS.filter((name) => name !== "NONE").map(
    (name) => `  "${MARK_TABLE[name].glyph}": { name: "${name}", mark: "${MARK_TABLE[name].mark}" },\n`,
  );
  await expect(`// Generated from the table of marks in @medpunct/tagger, by \`vitest run scripts/glyphs.test.ts -u\`.

/** Each glyph's mark, and the one of the four that stands for it. */
export const GLYPHS = {
${rows.join("")}} as const;

/** The glyphs that open a sentence. */
export const OPENING_GLYPHS: string = "${glyphsOf("opening")}";
`).toMatchFileSnapshot("../packages/normalize/src/glyphs.ts");
});
