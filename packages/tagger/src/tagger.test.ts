import fc from "fast-check";
import { expect, test } from "vitest";
import { checkTagger } from "./conformance.js";
import { agreedMark, createTagStream, interpolate, likeliest, MARKS, tagAll, vote } from "./index.js";

const taggerOf = (outputs, rowOf, context = 0) => ({
  outputs,
  context,
  tag: async (sequences) =>
    sequences.map((tokens) =>
      Object.fromEntries(
        Object.keys(outputs).map((output) => [
          output,
          Float32Array.from(tokens.flatMap((_, i) => rowOf(tokens, i, output))),
        ]),
      ),
    ),
});
const always = (mark) => taggerOf({ marks: MARKS }, () => MARKS.map((other) => (other === mark ? 0.7 : 0.1)));
const neighbourly = taggerOf(
  { marks: ["NONE", "COMMA"] },
  (tokens, i) => {
    const share =
      [-3, 0, 3].reduce((sum, offset, k) => sum + (k + 1) * (tokens[i + offset]?.text.length ?? 0), 0) / 100;
    return [share, 1 - share];
  },
  3,
);
const tokens = fc.array(
  fc.string({ maxLength: 9 }).map((text) => ({ text })),
  { maxLength: 90, size: "max" },
);

test("windows leave no seams", async () => {
  const property = fc.asyncProperty(
    tokens,
    fc.integer({ min: 8, max: 30 }),
    fc.integer({ min: 1, max: 4 }),
    async (words, window, batch) => {
      expect(await tagAll(neighbourly, words, { window, batch })).toEqual((await neighbourly.tag([words]))[0]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test.each([1, 5, 12])("live, no word waits for more than %i later ones", async (lookAhead) => {
  const stream = createTagStream(neighbourly, { lookAhead });
  let waiting = 0;
  for (let i = 0; i < 60; i++) {
    waiting += 1 - (await stream.push([{ text: "a" }])).reduce((sum, { count }) => sum + count, 0);
    expect(waiting).toBeLessThanOrEqual(lookAhead);
  }
});

test.each([
  [1, "PERIOD"],
  [2, "COMMA"],
  [3, "NONE"],
])("%i of a period, a comma and no mark reach %s", async (needed, mark) => {
  const marks = ["PERIOD", "COMMA", "NONE"];
  expect(agreedMark(marks, needed)).toBe(mark);
  const [voted] = await vote(marks.map(always), ["any", "majority", "consensus"][needed - 1]).tag([[{ text: "a" }]]);
  expect(MARKS[likeliest(voted.marks, 0, 4)]).toBe(mark);
});

test("interpolation weighs the personal tagger by 0.6, output by output, whatever the order of tags", async () => {
  const personal = taggerOf({ marks: ["COMMA", "NONE"] }, () => [1, 0]);
  const general = taggerOf({ marks: MARKS, breaks: ["NONE", "LINE", "PARAGRAPH"] }, (_, __, output) =>
    output === "marks" ? [0.5, 0, 0, 0.5] : [0, 1, 0],
  );
  const [{ marks, breaks }] = await interpolate(personal, general).tag([[{ text: "a" }]]);
  expect([...marks, ...breaks]).toEqual([0.2, 0, 0.6, 0.2, 0, 1, 0].map((value) => expect.closeTo(value, 6)));
});

test("unknown tags and wrong weights are refused", () => {
  expect(() => vote([always("NONE"), taggerOf({ marks: ["NONE", "DASH"] }, () => [1, 0])])).toThrow(/DASH/);
  expect(() => interpolate(always("NONE"), always("NONE"), 2)).toThrow(/between/);
});

test("combinations pass the conformance suite", async () => {
  for (const tagger of [vote([neighbourly, always("COMMA")]), interpolate(neighbourly, always("COLON"))])
    await expect(checkTagger(tagger)).resolves.toBeUndefined();
});

test.each([
  [/add up to 1/, taggerOf({ marks: MARKS }, () => [1, 1, 0, 0])],
  [/each tag of each word/, taggerOf({ marks: MARKS }, () => [1])],
  [/NONE tag/, taggerOf({ marks: ["COMMA"] }, () => [1])],
  [
    /rest of the batch/,
    {
      ...neighbourly,
      tag: (sequences) => always(sequences.length > 1 ? "NONE" : "COMMA").tag(sequences),
      outputs: { marks: MARKS },
    },
  ],
])("the conformance suite catches %s", async (rule, tagger) => {
  await expect(checkTagger(tagger)).rejects.toThrow(rule);
});

test("tagAll takes neither a text nor bare words for tokens", async () => {
  const tagger = taggerOf({ marks: ["NONE"] }, () => [1]);
  for (const tokens of ["no fever", ["no", "fever"], undefined])
    await expect(tagAll(tagger, tokens)).rejects.toMatchObject({ code: "BAD_INPUT" });
});
