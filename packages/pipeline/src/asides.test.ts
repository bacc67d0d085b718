import { expect, test } from "vitest";
import { createPunctuator } from "./index.js";
import { scriptedTagger } from "./taggers.fixture.js";

const tagger = scriptedTagger({ dictated: "PERIOD LINE", 3: "PERIOD", pain: "PERIOD" });
const punctuator = await createPunctuator({ tagger });

test.each([
  ["[Dictated 3 May]", "[Dictated 3 May]."],
  ["seen (letter dictated 3 May by Ann) today", "Seen (letter dictated 3 May by Ann) today."],
  ["seen (bay 3 4 pm) today", "Seen (bay 3, 4 pm) today."],
  ["seen (no pain fever since) today", "Seen (no pain. Fever since) today."],
  ["seen (today) with pain fever (mild)", "Seen (today) with pain. Fever (mild)."],
])("a few words in brackets stay one phrase, unless one negates: %s", async (input, text) => {
  const report = await punctuator.punctuate(input);
  expect(report.text).toBe(text);
  expect(report.words.some(({ role }) => role === "item")).toBe(false);
});
