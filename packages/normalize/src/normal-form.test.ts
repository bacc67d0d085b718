import { expect, test } from "vitest";
import { normalize, normalizeWord } from "./index.js";

test.each([
  ["120", "DDD"],
  ["0.25", "D.D"],
  ["1,000", "DDDD"],
  ["3/14/24", "DD/DD/DDDD"],
  ["2024-03-14", "DD/DD/DDDD"],
  ["3/2024", "DD/DDDD"],
  ["9:30", "DD:DD"],
  ["98/60", "DDD/DD"],
  ["140/100", "DDD/DD"],
  ["L4-5", "lD-lD"],
  ["T12-L1", "tD-lD"],
  ["q.6h.", "q.D+h"],
  ["q4-6h", "q.D+h"],
  ["PRN", "p.r.n."],
  ["p.r.n", "p.r.n."],
  ["Dr", "dr."],
  ["Crohn’s", "crohn 's"],
  ["T1cN0M0", "tDcnDmD"],
])("%s has the normal form %s", (word, forms) => {
  expect(normalizeWord(word).join(" ")).toBe(forms);
});

test("words keep their offsets, and brackets and marks stay outside them", () => {
  const text = "  (Pain), 0.5\u00a0mg b.i.d.";
  expect(normalize(text).map(({ start, end, mark }) => [text.slice(start, end), mark])).toEqual([
    ["Pain", "COMMA"],
    ["0.5", "NONE"],
    ["mg", "NONE"],
    ["b.i.d.", "NONE"],
  ]);
});
