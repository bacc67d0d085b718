import { expect, test } from "vitest";
import { createPunctuator } from "./index.js";
import { scriptedTagger, withDoubt } from "./taggers.fixture.js";

const tagger = scriptedTagger({
  lee: "CAPITAL COMMA",
  roy: "CAPITAL COMMA",
  re: "COLON",
  diagnosis: "HEADING COLON",
  555: "COMMA",
  210: "COMMA",
  scan: "PERIOD",
});
const punctuator = await createPunctuator({ tagger });
const written = async (text) => (await punctuator.punctuate(text)).text;

test.each([
  ["dear dr lee and dr roy she is well", /^Dear dr\.? Lee and dr\.? Roy,\n\nShe is well\.$/i],
  ["dear dr lee and so to the results", /^Dear dr\.? Lee,\n\nAnd so/i],
  ["dear doctor re her knee", /^Dear doctor,\n\nRe: Her knee\.$/i],
  ["dear doctor diagnosis gout", /^Dear doctor,\n\nDiagnosis: Gout\.$/i],
  ["dear colleague thank you", /^Dear colleague,\n\nThank you\.$/i],
  ["to whom it may concern he is fit", /^To whom it may concern,\n\nHe is fit\.$/],
  ["typed today dear dr lee she is well", /^Typed today\.\n\nDear dr\.? Lee,\n\nShe/i],
  ["she misses her dear doctor", /^She misses her dear doctor\.$/],
])("the greeting of %j", async (input, expected) => {
  expect(await written(input)).toMatch(expected);
});

test.each([
  ["telephone 555 210 4477", "Telephone 555 210 4477."],
  ["her number is 555 210 4477", "Her number is 555 210 4477."],
  ["platelets were 555 210 180", "Platelets were 555, 210, 180."],
  ["dose number 210 500 mg", "Dose number 210, 500 mg."],
])("the groups of digits in %j", async (input, expected) => {
  expect(await written(input)).toBe(expected);
});

test("a finished sentence is not ended at its first word", async () => {
  expect(await written("She is well. Scan abdomen normal.")).toBe("She is well. Scan abdomen normal.");
});

test.each(["although", "whilst"])("a clause that %s opens does not end its sentence", async (word) => {
  const doubtful = withDoubt(scriptedTagger({}), "tired", "marks", { PERIOD: 0.6, COMMA: 0.3, NONE: 0.1 });
  const punctuator = await createPunctuator({ tagger: doubtful });
  expect((await punctuator.punctuate("today she is tired she walks daily")).text).toMatch(/tired\. She walks/);
  expect((await punctuator.punctuate(`${word} she is tired she walks daily`)).text).toMatch(/tired, she walks/);
});
