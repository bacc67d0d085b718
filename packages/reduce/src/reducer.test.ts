import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { createReducer, fitReducer, learnAffixes, loadReducer, reductionStatistics } from "./index.js";
import { medicalReducer } from "./medical.js";

test.each([
  ["perspiration", "perAA+ +AAtion"],
  ["dermatology", "deAAAA"],
  ["neurodermatosis", "neurAA+ +AAosis"],
  ["neurotic", "neurAA+ +AAtic"],
  ["excoriations", "AAAAions"],
  ["tremulousness", "AAAAness"],
  ["unsteadiness", "unAA+ +AAness"],
  ["hopelessness", "AAAAness"],
  ["helplessness", "AAAAness"],
  ["worthlessness", "AAAAness"],
  ["focusing", "AAAAing"],
  ["angiotensinconvertingenzyme", "AAAA_30"],
])("the paper's Table 4 reduces %s to %s", (word, pieces) => {
  expect(createReducer().reduce(word).join(" ")).toBe(pieces);
});

test("words with no affix get a length class, or RARE", () => {
  expect(createReducer().reduceAll(["gout", "cough", "t1cn0m0"]).pieces).toEqual(["AAAA_5", "AAAA_10", "RARE"]);
});

test("a word is rare at 20 or fewer, and an affix class below 100", () => {
  const reducer = fitReducer(
    new Map([
      ["gout", 20],
      ["rash", 21],
      ["focusing", 99],
      ["swelling", 100],
    ]),
  );
  expect(reducer.reduceAll(["gout", "rash", "focusing", "swelling"]).pieces).toEqual([
    "AAAA_5",
    "rash",
    "AAAAing",
    "swelling",
  ]);
});

test("a split word's tag belongs to its last piece", () => {
  expect(createReducer().reduceAll(["neurotic", "gout", "unsteadiness"]).lastPiece).toEqual([1, 2, 4]);
});

test("affixes are learnt from the words that share them", () => {
  const words = ["adali", "inflixi", "rituxi", "trastuzu"].map((stem) => `${stem}mab`);
  expect(learnAffixes(words, { lengths: [3], minWords: 3 })).toEqual({ prefixes: [], suffixes: ["mab"] });
});

test("statistics count types and tokens before and after", () => {
  expect(reductionStatistics(createReducer(), ["neurotic", "gout", "rash"], ["gout"])).toEqual({
    normalized: { types: 3, tokens: 3, unseenTypes: 2 },
    reduced: { types: 3, tokens: 4, unseenTypes: 2 },
  });
});

test("a version 1 file opens, and is saved the same", () => {
  const saved = readFileSync(new URL("../fixtures/reducer-v1.json", import.meta.url), "utf8");
  expect(loadReducer(saved).reduceAll(["cough", "adalimab", "gout"]).pieces).toEqual(["cough", "AAAAmab", "AAAA_5"]);
  expect(loadReducer(saved).toJSON()).toEqual(JSON.parse(saved));
});

test("damaged files, newer files and wrong options are refused", () => {
  expect(() => loadReducer("{")).toThrow(/damaged/);
  expect(() => loadReducer({ ...createReducer().toJSON(), version: 2 })).toThrow(/Upgrade/);
  expect(() => createReducer({ minStem: -1 })).toThrow(/minStem/);
  expect(() => fitReducer("one string")).toThrow(/Split/);
});

test.each([["the pain"], [undefined], [7], [{ the: 1 }], [[["the", "pain"]]], [["the", null]]])(
  "%j is not a list of words",
  (words) => {
    const badInput = expect.objectContaining({ code: "BAD_INPUT" });
    expect(() => createReducer().reduceAll(words)).toThrow(badInput);
    expect(() => fitReducer(words)).toThrow(badInput);
  },
);

test("the medical reducer keeps everyday and clinical words, normalised or only in lower case", () => {
  const known = "no the pain metformin dyspnea colonoscopy 120/80 DDD/DD bid patient's patient 's".split(" ");
  expect(medicalReducer.reduceAll(known).pieces).toEqual(known);
  expect(medicalReducer.reduce("hypoflorbosis")).toEqual(["hypoAA+", "+AAosis"]);
});

test("the medical reducer takes words in any case, and refuses a phrase", () => {
  expect(medicalReducer.reduceAll(["No", "PAIN", "Daily", "DD"]).pieces).toEqual(["no", "pain", "daily", "DD"]);
  expect(medicalReducer.reduce("Hypoflorbosis")).toEqual(["hypoAA+", "+AAosis"]);
  expect(() => medicalReducer.reduce("no chest pain")).toThrow(expect.objectContaining({ code: "BAD_INPUT" }));
});

test("a saved reducer opens from its bytes", () => {
  const reducer = fitReducer(["gout"], { rareAtMost: 0 });
  const bytes = new TextEncoder().encode(`\ufeff${JSON.stringify(reducer)}`);
  for (const saved of [bytes, bytes.buffer, Buffer.from(bytes)])
    expect(loadReducer(saved).toJSON()).toEqual(reducer.toJSON());
});

test("an unknown setting is ignored, with one warning", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  expect(fitReducer(["gout"], { rareAtmost: 1 }).settings.rareAtMost).toBe(20);
  createReducer({ rareAtmost: 1 });
  createReducer(createReducer().toJSON());
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/no setting rareAtmost.*rareAtMost/)]]);
  warn.mockRestore();
});

test("refuses counts that are none, and settings of the wrong kind", () => {
  const refusal = (code) => expect.objectContaining({ code });
  for (const entry of [
    ["pain", -1],
    ["pain", "often"],
    [3, 3],
  ])
    expect(() => fitReducer(new Map([entry]))).toThrow(refusal("BAD_INPUT"));
  for (const options of ["x", null, { lengths: 3 }, { lengths: [0] }, { perLength: "all" }])
    expect(() => learnAffixes(["pain"], options)).toThrow(refusal("BAD_OPTION"));
  expect(() => createReducer("medical")).toThrow(refusal("BAD_OPTION"));
});
