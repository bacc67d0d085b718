import { expect, test } from "vitest";
import { createPunctuator } from "./index.js";
import { scriptedTagger } from "./taggers.fixture.js";

const tagger = scriptedTagger({
  all: "UPPER",
  clinic: "CAPITAL",
  advice: "UPPER COLON",
  "-ve": "MIXED",
  oxytoca: "CAPITAL",
  1: "PERIOD",
  2: "PERIOD",
  a: "PERIOD",
});
const punctuator = await createPunctuator({ tagger, style: { terms: ["Lasix"] } });
const written = async (text, options) => (await punctuator.punctuate(text, options)).text;

test.each([
  "Swabs grew K. oxytoca in the clinic.",
  "Advice: take lasix, approx. two tablets.",
  "Advice:\n1) Rest.\n2) Tell all.",
  "Advice:\na) rest.\nb) ice.",
  "She is well.\n\nYours sincerely,\nAnn Roe\nConsultant",
])("3: typed text is left as it is: %j", async (text) => {
  expect(await written(text)).toBe(text);
});

test.each([
  ["Advice:\n- stop it all", "Advice:\n- Stop it all."],
  ["Advice: take lasix at the clinic", "Advice: Take Lasix at the Clinic."],
  ["Seen today. went to the clinic", "Seen today. Went to the Clinic."],
  ["advice 1) rest 2) ice", "ADVICE:\n1) Rest 2) ice."],
  ["it is -ve", "It is -ve."],
  ["it is mild (grade 2) rest", "It is mild (grade 2). Rest."],
])("what a typist did not case or close is still decided: %j", async (text, report) => {
  expect(await written(text)).toBe(report);
});

test("a house style overrules a typist", async () => {
  const houseStyle = { terms: [{ write: "Lasix" }], headingCase: "upper" };
  expect(await written("Advice: Take lasix.", { houseStyle })).toBe("ADVICE: Take Lasix.");
});

test.each([
  ["Clinic", "Clinic"],
  ["Lasix", "Lasix"],
  ["Pain", "pain"],
  ["All", "all"],
])("%s is written %s once the full stop before it is taken out", async (opener, expected) => {
  const text = `She is well today. ${opener} is next, as we said. Thank you.`;
  const edits = new Map([[text.indexOf("today"), { mark: "NONE" }]]);
  expect(await written(text, { edits })).toBe(text.replace(`. ${opener}`, ` ${expected}`));
});
