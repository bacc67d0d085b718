import { readWords } from "@medpunct/normalize";
import { expect, test } from "vitest";
import { createRewriter, rewrite } from "./index.js";

const listedIn = async (said) => (await rewrite(said)).words.filter(({ doubt }) => doubt?.reason === "number");

test.each([
  ["her last scan was in oh three slash oh nine", "her last scan was in 03/09"],
  ["the stent went in during eleven over zero six", "the stent went in during 11/06"],
  ["taken to hospital on zero seven nineteen zero four", "taken to hospital on 07/19/04"],
  ["the line was pulled at twenty one forty hours", "the line was pulled at 2140 hours"],
  ["codeine q point six h for cough", "codeine q.6h. for cough"],
  ["she takes one two hundred milligram capsule", "she takes one 200 mg capsule"],
  ["We injected 0 point 75% ropivacaine.", "We injected 0.75% ropivacaine."],
  ["We injected point 75% ropivacaine.", "We injected 0.75% ropivacaine."],
  ["He is seventy-3 and his grip is 4 out of 5.", "He is 73 and his grip is 4/5."],
  ["her aunt died in her sixty s", "her aunt died in her 60s"],
  ["Thanks to Professor Okoro.", "Thanks to Professor Okoro."],
  ["nuts and or seeds et cetera", "nuts and/or seeds etc."],
])("%j is written %j", async (said, written) => {
  expect((await rewrite(said)).text).toBe(written);
});

test.each([
  "the valve was replaced in six ninety two without trouble",
  "the plate was held with one sixteen millimeter screw",
  "the nodule is on images four twelve",
  "her a n a was one eighty",
  "free t four point nine",
  "caries in tooth number three four five",
  "sutures at the two four six eight nine and eleven o'clock positions",
  "blood pressure one hundred seventy and she feels well",
  "platelets three hundred twelve thousand four bands",
  "c p t four three two three nine four five three eight oh",
  "last seen on nine twenty eighteen by the nurse",
  "traced to a point four centimeters above the wrist",
  "the ratio was two point four one one oh nine",
])("a number in %j is listed", async (said) => {
  expect(await listedIn(said)).not.toEqual([]);
});

test.each([
  ["Start two hundred. Fifty micrograms at night.", "250"],
  ["Start one point. Five milligrams at night.", "1.5"],
  ["Start seven. Point five milligrams at night.", "7.5"],
  ["The cuff read one thirty, six over seventy.", "136/70"],
  ["He is a 60. 4-year-old baker.", "64-year-old"],
])("a mark inside a number stays, and the whole is offered: %j", async (said, whole) => {
  const listed = await listedIn(said);
  expect(listed.length).toBeGreaterThan(1);
  expect(new Set(listed.map(({ doubt }) => doubt.other))).toEqual(new Set([whole]));

  const push = await createRewriter();
  const live = [...readWords(said).flatMap((word) => push([word], false)), ...push([], true)];
  expect(live).toEqual((await rewrite(said)).words);
});

test.each([
  "Her pulse was seventy. Three days later she fainted.",
  "Sodium 140, 2 samples.",
  "glucose one forty two",
  "record number four four oh seven one",
])("nothing in %j is listed", async (said) => {
  expect(await listedIn(said)).toEqual([]);
});
