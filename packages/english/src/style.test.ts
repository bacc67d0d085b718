import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { HOUSE_STYLES } from "./index.js";
import { formatStyle, parseStyle, styleSchema } from "./style.js";

test("a version 1 style file opens, and adds to its base", () => {
  const style = parseStyle(readFileSync(new URL("../fixtures/style-v1.yaml", import.meta.url), "utf8"));
  expect(style).toMatchObject({
    titleDot: false,
    serialComma: true,
    headings: [{ name: "Examination", subheadings: ["Gait"] }, { name: "Safety netting" }],
    normals: { "normal chest": "Chest clear. No wheeze." },
  });
  expect(style.terms).toEqual([
    ...HOUSE_STYLES.uk.terms,
    { write: "Dr Okoro" },
    { write: "co-beneldopa", said: ["co beneldopa"] },
  ]);
});

test.each(Object.keys(HOUSE_STYLES))("%s is written with a comment on each setting, and read back", (name) => {
  const text = formatStyle(HOUSE_STYLES[name]);
  expect(parseStyle(text)).toMatchObject(HOUSE_STYLES[name]);
  expect(text.match(/^# /gm)).toHaveLength(Object.keys(styleSchema().properties).length);
});

test.each([
  ["titleDot: true\ndateOrder: sideways", /Line 2 .*month-first or day-first/],
  ["titleDot: true\n\nterm:\n  - a", /Line 3 .*term is unknown/],
  ["terms:\n  - a\n  - said: b", /Line 3 .*entry of terms/],
  ["terms:\n  - write: a\n    siad: b", /Line 3 .*siad in an entry of terms is unknown. Use write, said/],
  ["headings:\n  - a\n  - nmae: b", /Line 3 .*nmae in an entry of headings is unknown/],
  ["base: uk\nterms: [*urgent]", /Line 2 .*in quotes/],
  ["terms:\n\t- a", /Line 2 .*Indent with spaces/],
  ["base: us\nbase: uk", /Line 2 .*twice/],
  ["version: 9", /Upgrade/],
])("%j is refused", (text, message) => {
  expect(() => parseStyle(text)).toThrow(message);
});

test("pasted spaces and old line ends are read as plain ones", () => {
  expect(parseStyle("titleDot:\u00a0false\rlatinDots: false")).toMatchObject({ titleDot: false, latinDots: false });
});
