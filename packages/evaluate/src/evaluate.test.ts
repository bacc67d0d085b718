import { readLabels } from "@medpunct/normalize";
import { expect, test } from "vitest";
import {
  agreementHtml,
  alignAnnotations,
  calibrationError,
  labelReader,
  measureAgreement,
  scoreCharacters,
  scoreMarks,
  scoreReport,
  splitFolds,
} from "./index.js";

test("a wrong mark counts against precision and recall, and once as a slot error", () => {
  const scores = scoreMarks(
    ["COMMA", "PERIOD", "NONE", "COLON", "NONE"],
    ["COMMA", "COMMA", "PERIOD", "NONE", "COMMA"],
  );
  expect(scores.overall).toMatchObject({ correct: 1, expected: 3, predicted: 4, precision: 25 });
  expect([scores.comma.f1, scores.slotErrorRate, scores.confusion.PERIOD.COMMA]).toEqual([50, 400 / 3, 1]);
});

test("casing and breaks are scored, and changed words refused", () => {
  const scores = scoreReport(readLabels("PLAN:\nRest. COPD."), readLabels("Plan: Rest. COPD."));
  expect([scores.casing.correct, scores.breaks.recall]).toEqual([2, 50]);
  expect(() => scoreReport(readLabels("a b"), readLabels("a c"))).toThrow(/word 2/);
});

test("Japanese is scored by character position", () => {
  expect(scoreCharacters("はい、そうです。", "はいそう、です。")).toMatchObject({
    comma: { f1: 0 },
    period: { f1: 100 },
  });
});

test("the calibration error is the gap between confidence and accuracy", () => {
  expect(calibrationError([0.9, 0.9], [true, false])).toBeCloseTo(40);
});

test("folds keep a document together", () => {
  expect(splitFolds(["a1", "b1", "a2"], 2, (item) => item[0])).toEqual([
    { train: ["b1"], test: ["a1", "a2"] },
    { train: ["a1", "a2"], test: ["b1"] },
  ]);
});

const align = (...texts) =>
  alignAnnotations(
    ["A", "B", "<i>C"],
    texts.map((text) => [readLabels(text)]),
  );
const annotations = align("well, so. <b>yes, no.", "well, so, <b>yes no.", "well, so <b>yes no.");

test.each([
  ["1+", "COMMA PERIOD COMMA PERIOD"],
  ["2+", "COMMA COMMA NONE PERIOD"],
  ["3", "COMMA NONE NONE PERIOD"],
])("the label %s", (label, marks) => {
  expect(annotations.sequences[0].words.map(labelReader(annotations.annotators, label)).join(" ")).toBe(marks);
});

test("agreement finds overlaps and lone commas, and its page holds no markup from the text", () => {
  const agreement = measureAgreement(annotations);
  expect(agreement.commaOverlaps.map(({ annotators, count }) => `${annotators}=${count}`)).toEqual([
    "A=1",
    "B=1",
    "A,B,<i>C=1",
  ]);
  expect(agreement.annotators[0].before).toEqual([{ word: "<b>yes", count: 1, others: 0 }]);
  expect(agreementHtml(agreement)).not.toMatch(/<[bi]>/);
  expect(() => align("a b", "a b", "a c")).toThrow(/C differs from A at word 2/);
});
