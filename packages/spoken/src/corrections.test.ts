import { readWords } from "@medpunct/normalize";
import { expect, test } from "vitest";
import { createRewriter, rewrite } from "./index.js";

const reasons = (words) => words.flatMap(({ doubt }) => (doubt && !doubt.isSlight ? doubt.reason : []));

test.each([
  ["a cyst on the left sorry right ovary", "a cyst on the right ovary"],
  ["the polyp was sessile i mean pedunculated", "the polyp was pedunculated"],
  ["atrial fibrillation correction atrial flutter", "atrial flutter"],
  ["come back on monday no wait tuesday", "come back on tuesday"],
  ["bisoprolol five milligrams oh no sorry ten milligrams", "bisoprolol 10 mg"],
  ["digoxin sixty milligrams sorry micrograms", "digoxin 60 mcg"],
  ["closed with staples or rather with sutures", "closed with sutures"],
  ["it was one forty over ninety i mean eighty", "it was 140/80"],
  [
    "the itch began on the shins or rather the feet and spread to the back",
    "the itch began on the feet and spread to the back",
  ],
  ["give five no six milligrams", "give 6 mg"],
  ["give twenty milligrams of furosemide make that forty milligrams", "give 40 mg of furosemide"],
  ["she has type one diabetes sorry type two", "she has type 2 diabetes"],
  ["there is evidence of spread sorry no evidence of spread", "there is no evidence of spread"],
  ["no wheeze strike that wheeze at both bases", "wheeze at both bases"],
  ["no known drug allergies scratch that allergic to latex", "allergic to latex"],
  ["the liver is normal there is ascites delete that last sentence", "the liver is normal"],
  ["No fever. Review in May. Scratch that. Review in June.", "No fever. Review in June."],
  ["The dose is 50 mg. No, wait. 25 mg twice daily.", "The dose is 25 mg twice daily."],
  // The nearest value is the slip, however well a longer stretch matches what follows.
  [
    "sodium one forty potassium four point two sorry five point two chloride one oh one",
    "sodium 140 potassium 5.2 chloride 101",
  ],
  [
    "ramipril five milligrams daily and atenolol twenty five sorry fifty milligrams daily",
    "ramipril 5 mg daily and atenolol 50 mg daily",
  ],
])("%j is corrected to %j, and listed", async (said, corrected) => {
  const { text, words } = await rewrite(said);
  expect(text).toBe(corrected);
  expect(reasons(words)).toContain("removal");
});

test.each([
  "treated for heart failure sorry pneumonia",
  "no cough scratch that fever",
  "swelling of the left uh right ankle",
  "scratch that",
  "the scan is normal note to typist put this first",
])("8: %j keeps every word, and is listed", async (said) => {
  const { text, words } = await rewrite(said);
  expect(text).toBe(said);
  expect(reasons(words)).toContain("instruction");
});

test.each([
  "she is sorry for the delay",
  "he had surgical correction of a squint",
  "we will make that decision together",
  "he was told not to scratch that area",
  "a cat scratch that became infected",
  "i mean to repeat the scan",
  "she worked as a typist",
  "see the end of the report for details",
])("%j is meant literally", async (said) => {
  const { text, words } = await rewrite(said);
  expect([text, reasons(words)]).toEqual([said, []]);
});

test.each([
  ["the joint is dry end of dictation thank you", "the joint is dry"],
  ["seen by doctor okafor that's o k a f o r", "seen by Dr. okafor"],
  ["the um let me see tendon is intact", "the tendon is intact"],
])("%j is written as %j", async (said, written) => {
  expect((await rewrite(said)).text).toBe(written);
});

test("a correction that comes after its slip was given up keeps its cue, and is listed", async () => {
  const said = "start ramipril in the morning with food scratch that start losartan";
  expect((await rewrite(said)).text).toBe("start losartan");
  const { text, words } = await rewrite(said, { hold: 3 });
  expect(text).toBe(said);
  expect(words.find(({ doubt }) => doubt)).toMatchObject({ text: "scratch", doubt: { reason: "instruction" } });
});

test("the work for each cue is bounded, however many there are", async () => {
  const rewriter = await createRewriter();
  const words = rewriter(readWords("wheeze scratch that ".repeat(3000)), true);
  expect(words.flatMap(({ from, removed }) => [...from, ...removed.flatMap((one) => one.words)])).toHaveLength(9000);
});
