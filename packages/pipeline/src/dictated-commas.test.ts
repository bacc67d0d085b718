import { MARKS } from "@medpunct/tagger";
import { expect, test } from "vitest";
import { createPunctuator } from "./index.js";

/** By word, the chances of no mark, a colon, a comma and a full stop. */
const CHANCES = { maybe: [0.35, 0, 0.65, 0], surely: [0.02, 0, 0.98, 0], ends: [0.4, 0, 0, 0.6] };
const tagger = {
  outputs: { marks: MARKS },
  context: 2,
  window: 16,
  tag: async (sequences) =>
    sequences.map((tokens) => ({
      marks: Float32Array.from(tokens.flatMap(({ text }) => CHANCES[text] ?? [1, 0, 0, 0])),
    })),
};
const punctuator = await createPunctuator({ tagger });
const written = async (text) => (await punctuator.punctuate(text, { spoken: true })).text;
const REST = "pain maybe swelling surely redness ends here";
const HABIT = "cough comma fever comma chills comma nausea comma";

test("a speaker who dictates commas gets only the sure ones added, and every full stop", async () => {
  expect(await written(`${HABIT} ${REST}`)).toMatch(/pain maybe swelling surely, redness ends\. Here/);
});

test.each([
  ["says no marks", ""],
  ["says only full stops", "no cough full stop no fever full stop no chills full stop"],
  ["has given up saying commas", `${HABIT} ${"itch surely ".repeat(40)}`],
])("a speaker who %s gets the model's commas", async (_, before) => {
  expect(await written(`${before} ${REST}`)).toMatch(/ain maybe, swelling surely, redness ends\. Here/);
});
