import { readWords } from "@medpunct/normalize";
import fc from "fast-check";
import { expect, test } from "vitest";
import { isNumeral } from "./grammars/numerals.js";
import { createRewriter, rewrite } from "./index.js";
import { CLASSES, GRAMMARS, LINKS } from "./tagging.js";

test.each([
  ["number", "one thirty eight", "138"],
  ["number", "nought point nought four", "0.04"],
  ["number", "twelve and a half", "12.5"],
  ["number", "two million five hundred thousand", "2,500,000"],
  ["number", "forty eight per cent", "48%"],
  ["number", "two plus", "2+"],
  ["number", "twenty twenty thirty", undefined],
  ["range", "four to six", "4-6"],
  ["range", "six to four", undefined],
  ["ratio", "seven out of ten", "7/10"],
  ["ratio", "one in ten thousand", "1:10,000"],
  ["suture", "three oh", "3-0"],
  ["code", "l five s one", "L5-S1"],
  ["code", "c six seven", "C6-7"],
  ["code", "p t three n one b", "pT3N1b"],
  ["code", "q four to six h", "q.4-6h."],
  ["time", "oh eight hundred", "08:00"],
  ["time", "twenty five thirty", undefined],
  ["date", "fourteen oh three nineteen fifty two", "14/03/1952"],
  ["date", "one oh five slash fifty eight", undefined],
  ["rank", "twenty third", "23rd"],
  ["unit", "micrograms per kilogram per minute", "mcg/kg/min"],
  ["letters", "h and p", "H&P"],
  ["surname", "o hara", "O'Hara"],
])("the %s grammar writes %j as %j", (kind, said, written) => {
  expect(GRAMMARS[kind](said.split(" "))).toBe(written);
});

test.each([
  ["she takes point five milligrams daily", "she takes 0.5 mg daily"],
  ["give five point zero milligrams of warfarin", "give 5 mg of warfarin"],
  ["potassium four point zero", "potassium 4.0"],
  ["blood pressure one twenty over eighty", "blood pressure 120/80"],
  ["a sixty four year old with c o p d um seen by doctor patel", "a 64-year-old with COPD seen by Dr. patel"],
  ["nifedipine er thirty milligrams", "nifedipine ER 30 mg"],
  ["The carcinoma is ER negative.", "The carcinoma is ER negative."],
  ["er he walks unaided", "he walks unaided"],
  ["she will see her doctor on monday", "she will see her doctor on monday"],
  ["pain in the left scratch that right knee", "pain in the right knee"],
  ["No fever. Review in May. Scratch that. Review in June.", "No fever. Review in June."],
  ["impression question mark pneumonia", "impression ?pneumonia"],
  ["any fever question mark she says no", "any fever? she says no"],
  ["clear {period} {some_token} {next line} done", "clear.\ndone"],
  ["dose open square bracket unclear close square bracket daily", "dose [unclear] daily"],
  ["strength is four minus out of five in the deltoid", "strength is 4-/5 in the deltoid"],
  ["reflexes are two plus out of four", "reflexes are 2+/4"],
  ["visual acuity is twenty forty", "visual acuity is 20/40"],
  ["her left eye is six nine", "her left eye is 6/9"],
  ["poor vision since twenty twenty", "poor vision since 2020"],
  ["She is, um, a nurse with fever, uh, chills.", "She is a nurse with fever, chills."],
  ["a gleason score of four plus three", "a gleason score of 4+3"],
  ["a tear at the two o clock position", expect.stringMatching(/the (2|two) o'clock position$/)],
  ["bullet fragments lie near the spine", "bullet fragments lie near the spine"],
  ["flow of fifty centimetres per second in the artery", expect.stringMatching(/^flow of 50 cm.(per second|sec) in/)],
  ["she is in the postictal period", "she is in the postictal period"],
  ["heparin five to ten thousand units", "heparin 5000 to 10,000 units"],
])("%j is written as %j", async (said, written) => {
  expect((await rewrite(said)).text).toEqual(written);
});

/** A tagger that always takes a run of number words for one number: the worst that one could do to a dose. */
const greedy = (words, i) => {
  const isNumber = (at) => isNumeral(words[at]?.form);
  const tags = isNumber(i) ? ["number", isNumber(i - 1) ? "inside" : "opens"] : ["word", "opens"];
  return Float32Array.from([...CLASSES, ...LINKS], (tag) => (tags.includes(tag) ? 1 : 0));
};

test.each([
  ["citalopram forty one daily", "40, 1"],
  ["paracetamol five hundred six hourly", "500, 6"],
  ["sugar two hundred ten units given", "200, 10"],
  ["potassium three point one two grams given", "3.1, 2"],
  ["supply twenty five milligram diazepam tablets", "20, 5"],
  ["gabapentin one hundred sixty capsules", "100, 60"],
  ["wedge pressure was twenty twelve", "20, 12"],
  ["losartan hctz fifty twelve point five", "50, 12.5"],
  ["taper sixty forty milligrams", "60, 40"],
  ["dispense thirty one to two at night", "30, 1"],
  ["hurt on june twenty two thousand five", "20, 2005"],
  ["two or three hundred micrograms", "200 or 300"],
  ["pancrelipase twenty two before meals", "20, 2"],
  ["white count twelve thousand four hundred sixty two neutrophils", "12,400, 62"],
  ["tramadol number thirty thirty", "30, 30"],
])("8: %j is written as %j or listed with it, whatever the tagger says", async (said, other) => {
  const { text, words } = await rewrite(said, { tagger: greedy, numerals: "all" });
  const readings = [text, ...words.flatMap(({ doubt }) => doubt?.other ?? [])];
  expect(readings.join(" | ").replace(/(\d)[/,] ?/g, "$1 ")).toContain(other.replace(/(\d)[/,] ?/g, "$1 "));
});

test.each([
  ["hydrocodone acetaminophen five three twenty five every six hours", "5/325"],
  ["lotrel five twenty daily", "5/20"],
  ["suboxone eight two daily", "8/2"],
])("8: the strengths in %j are written as %j, or listed with it", async (said, strengths) => {
  const { words } = await rewrite(said);
  expect(words.flatMap(({ text, doubt }) => [text, doubt?.other])).toContain(strengths);
});

test.each([
  [undefined, "back in 4 to 6 weeks"],
  ["measures", "back in four to six weeks"],
])("both ends of a range are written alike, with numerals %s", async (numerals, written) => {
  const onlyFour = (words, i) => greedy(words[i].form === "four" ? words : [], i);
  expect((await rewrite("back in four to six weeks", { tagger: onlyFour, numerals })).text).toBe(written);
});

test.each([
  "diagnoses one hydrocephalus three thirty one point five two gait impairment",
  "typed twenty first january",
  "grip strength is four five five",
  "it was fine and twenty forty on the left",
  "losartan fifty slash twelve point five one half daily",
])("8: the numbers in %j are whole, or listed", async (said) => {
  const { words, text } = await rewrite(said);
  expect(/331\.5\s2\.|21st/.test(text) || words.some(({ doubt }) => doubt?.reason === "number")).toBe(true);
});

test("a list does not open with a high number", async () => {
  expect((await rewrite("twelve lead e c g is normal")).text).toMatch(/^12.lead ECG/);
});

test('"scratch that" is listed as a removal, also where its replacement is in doubt', async () => {
  const { words } = await rewrite("insulin twenty two units scratch that twenty four units");
  expect(words.flatMap(({ text, doubt }) => (doubt ? [`${text} ${doubt.reason}`] : []))).toEqual(["24 removal"]);
});

test("a style's terms, normals, dates and numerals", async () => {
  const options = {
    terms: { "u and es": "U&Es" },
    normals: { "normal chest": "Lungs clear. No wheeze." },
    dateOrder: "day-first",
    numerals: "all",
  };
  expect((await rewrite("u and es on june fifth in two weeks insert normal chest", options)).text).toBe(
    "U&Es on 5 June in 2 weeks Lungs clear. No wheeze.",
  );
});

const WORDS =
  "he takes one two twenty five hundred point oh milligrams over to um er left right sorry no the june first of that's end dictation period comma new line next number scratch that question mark open paren slash hyphen c t year old doctor {period} [PLAN] pain, Well.".split(
    " ",
  );
const dictations = fc.array(fc.constantFrom(...WORDS), { maxLength: 40, size: "max" }).map((words) => words.join(" "));

test("7: every word that was said is traced exactly once, and nothing changes unless it says so", () =>
  fc.assert(
    fc.asyncProperty(dictations, async (text) => {
      const { words } = await rewrite(text);
      const traced = words.flatMap(({ from, removed }) => [...from, ...removed.flatMap((removal) => removal.words)]);
      expect(traced.map(({ start }) => start).sort((a, b) => a - b)).toEqual(readWords(text).map(({ start }) => start));
      for (const word of words) if (word.how === "kept") expect(word.text).toBe(word.from[0].text);
    }),
    { seed: 1, numRuns: 400 },
  ));

test("the result does not depend on how the words are pushed", () =>
  fc.assert(
    fc.asyncProperty(dictations, async (text) => {
      const rewriter = await createRewriter();
      const written = [...readWords(text).flatMap((word) => rewriter([word], false)), ...rewriter([], true)];
      expect(written).toEqual((await rewrite(text)).words);
    }),
    { seed: 2, numRuns: 200 },
  ));
