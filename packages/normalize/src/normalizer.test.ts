import { expect, test } from "vitest";
import { createNormalizer, DEFAULT_ORTHOGRAPHY } from "./index.js";

const { normalizeWord, kindOf, readLabels } = createNormalizer({
  ...DEFAULT_ORTHOGRAPHY,
  titles: ["m"],
  shortened: ["M"],
  elisions: ["l'"],
  endings: [],
  numbers: { deux: 2 },
  decimalComma: true,
});

test.each([
  ["L’examen", ["l'", "examen"]],
  ["0,125", ["D.D"]],
  ["0.125", ["D.D"]],
  ["11.200", ["DDDDD"]],
  ["constructor", ["constructor"]],
])("another orthography reads %s", (word, forms) => {
  expect(normalizeWord(word)).toEqual(forms);
});

test("kinds come from the orthography", () => {
  expect(["deux", "2", "two", "l'os"].map(kindOf)).toEqual(["#2", "#2", "#short", "#l'"]);
});

test("a mark after a space belongs to the word before, and a capital can tell a title from a unit", () => {
  expect(readLabels("M. Roy : 2 m. Douleur ?").map(({ text, mark, stop }) => `${text}/${stop ?? mark}`)).toEqual([
    "M./NONE",
    "Roy/COLON",
    "2/NONE",
    "m/PERIOD",
    "Douleur/QUESTION",
  ]);
});
