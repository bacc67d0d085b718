import { OUTPUTS } from "@medpunct/tagger";
import { expect, test } from "vitest";
import { createPunctuator } from "./index.js";

const ROWS = { ".": [0.1, 0, 0, 0.9], ",": [0.1, 0, 0.6, 0.3], ":": [0.1, 0.8, 0, 0.1], "~": [0.4, 0, 0, 0.6] };

/** Punctuates the words of `guess` with a tagger that gives its marks. `~` is a doubtful period. */
async function decide(guess) {
  const pieces = guess.split(" ");
  const marks = Float32Array.from(pieces.flatMap((piece) => ROWS[piece.at(-1)] ?? [1, 0, 0, 0]));
  const tagger = { outputs: { marks: OUTPUTS.marks }, context: 1, tag: async () => [{ marks }] };
  const analysis = await (await createPunctuator({ tagger })).analyze(guess.replace(/[.,:~](?= |$)/g, ""));
  const { text, words } = analysis.report();
  return { text, analysis, listed: words.filter(({ severity }) => severity === "high") };
}

test.each([
  ["digoxin is on. hold verapamil 40 mg", "Digoxin is on hold. Verapamil 40 mg.", []],
  ["rivaroxaban. on. hold zorvex 5 mg", "Rivaroxaban on hold. Zorvex 5 mg.", []],
  ["lithium is on. hold pending a level", "Lithium is on hold pending a level.", []],
  ["lithium is on. hold for 3 days", "Lithium is on hold for 3 days.", []],
  ["chemotherapy is on. hold counts are low", "Chemotherapy is on hold. Counts are low.", ["hold"]],
  ["heparin was. stopped apixaban 5 mg", "Heparin was stopped. Apixaban 5 mg.", []],
  ["from now on. hold the digoxin", "From now on. Hold the digoxin.", ["on"]],
  ["do not. stop the steroid", "Do not stop the steroid.", ["not"]],
  ["stop celecoxib, famotidine 20 mg", "Stop celecoxib. Famotidine 20 mg.", ["celecoxib"]],
  ["stop celecoxib, famotidine and iron", "Stop celecoxib, famotidine and iron.", ["celecoxib"]],
  ["hold atenolol~ if dizzy", "Hold atenolol. If dizzy.", ["atenolol"]],
  ["digoxin. hold atenolol. continue", "Digoxin: hold. Atenolol: continue.", ["hold"]],
  ["no rash, ankle swelling present", "No rash. Ankle swelling present.", ["rash"]],
  ["no rash, itch, positive fatigue", "No rash, itch, positive fatigue.", []],
  ["no cough. chest pain or wheeze. eats well", "No cough, chest pain or wheeze. Eats well.", ["cough"]],
  ["denies low mood. guilt or worry: sleeps well", "Denies low mood, guilt or worry. Sleeps well.", ["mood"]],
  ["denies intent or plan: sleeps well", "Denies intent or plan. Sleeps well.", []],
  ["resting hand~ tremor present", "Resting hand tremor present.", ["hand"]],
])("8: where the model has %j, the report is %j", async (guess, text, listed) => {
  const result = await decide(guess);
  expect([result.text, result.listed.map((word) => word.text)]).toEqual([text, listed]);
});

test("8: a guess offers the model's reading, and taking it settles the item", async () => {
  const { analysis, listed } = await decide("no rash, ankle swelling present");
  const { text, words } = analysis.report({ edits: new Map(listed[0].alternative.edits) });
  expect([listed[0].alternative.text, text]).toEqual(["rash, ankle", "No rash, ankle swelling present."]);
  expect(words[1].review).toBeUndefined();
});

test.each([
  ["no smoking. alcohol or drugs: none", /^No smoking\.\s+Alcohol or drugs: None\.$/i],
  ["no fever. rest or ice helps it", /^No fever\. Rest or ice helps it\.$/],
  ["mrs tembo~ prefers tablets", /^Mrs\.? tembo prefers tablets\.$/i],
  ["surgeon: dr tembo~ estimated loss small", /tembo\.\s+Estimated/i],
  ["she saw dr tembo~ prefers tablets", /tembo\. Prefers/i],
])("%j ends its sentences where they are whole", async (guess, expected) => {
  expect((await decide(guess)).text).toMatch(expected);
});
