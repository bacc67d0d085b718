import { joinWords } from "@medpunct/report";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createPunctuator } from "./index.js";
import { scriptedTagger } from "./taggers.fixture.js";
import { punctuateTranscript } from "./transcripts.js";

const punctuator = await createPunctuator({ tagger: scriptedTagger({}) });
const bare = (text) => text.toLowerCase().replace(/\s+/g, " ");

test("8: an alternative's edits give exactly its text", () => {
  const words = fc.constantFrom(
    ..."pulse aspirin one two five twenty fifty hundred point to over milligrams tablets year old um er left right sorry period colon".split(
      " ",
    ),
  );
  return fc.assert(
    fc.asyncProperty(fc.array(words, { minLength: 3, maxLength: 9 }), async (said) => {
      const analysis = await punctuator.analyze(said.join(" "), { spoken: true });
      for (const { review, alternative } of analysis.report().words) {
        if (!/number|removal|instruction/.test(review) || !alternative) continue;
        expect(bare(analysis.report({ edits: new Map(alternative.edits) }).text)).toContain(bare(alternative.text));
      }
    }),
    { seed: 18, numRuns: 300 },
  );
});

test("taking a number's other reading replaces all of its words", async () => {
  const analysis = await punctuator.analyze("pulse ninety five milligrams given", { spoken: true });
  const { text, words } = analysis.report();
  expect(text).toBe("Pulse 90, 5 mg given.");
  expect(analysis.report({ edits: new Map(words[1].alternative.edits) }).text).toBe("Pulse 95 mg given.");
});

test.each([
  "cyst in the left kidney scratch that the right kidney",
  "she is well period give ramipril five milligrams each morning with food period scratch that give losartan",
  "it measures one point two correction two point one centimeters um and is stable",
])("live, %j gives the words that it gives whole", async (said) => {
  const live = punctuator.live({ spoken: true });
  const final = [];
  for (const word of said.split(" ")) final.push(...(await live.push(word)).final);
  final.push(...(await live.flush()).final);
  expect(joinWords(final)).toBe((await punctuator.punctuate(said, { spoken: true })).text);
});

async function across(first, second) {
  const live = punctuator.live({ spoken: true });
  const updates = [await live.push(first), await live.settle(), await live.push(second), await live.flush()];
  return updates.flatMap(({ final }) => final).filter(({ severity }) => severity === "high");
}

test("8: a silence inside a number, after a negation or before a correction is listed", async () => {
  expect(await across("take two hundred", "fifty milligrams")).toMatchObject([
    { text: "50", review: "number", alternative: { text: "250" } },
  ]);
  expect(await across("there is no", "effusion")).toMatchObject([{ text: "no", review: "negation" }]);
  expect(await across("it is the left", "sorry right hip")).toMatchObject([{ review: "instruction" }]);
  expect(await across("take two", "she is well")).toEqual([]);
});

test("6: a correction that comes too late for a stream is told of, without the words", async () => {
  const notices = [];
  const options = { spoken: true, lookAhead: 3, onNotice: (notice) => notices.push(notice) };
  let text = "";
  for await (const piece of punctuateTranscript(
    punctuator,
    ["give zorvex at night with food scratch that give milk"],
    options,
  ))
    text += piece;
  expect(text).toContain("scratch that");
  expect(notices).toEqual([expect.stringMatching(/^Check line 1, word 7\. This may be a correction/)]);
});
