import { expect, test } from "vitest";
import { createPunctuator } from "./index.js";
import { scriptedTagger } from "./taggers.fixture.js";

const punctuator = await createPunctuator({ tagger: scriptedTagger({}) });

async function listed(said, normal, edited) {
  const edits = new Map(edited === undefined ? [] : [[0, { text: edited }]]);
  const houseStyle = { normals: { "normal knee": normal } };
  const { words } = await punctuator.punctuate(said, { spoken: true, houseStyle, edits });
  return words.filter(({ severity }) => severity === "high").map(({ review }) => review);
}

test.each(["___", "***", "[left/right]", "[]", "{{side}}", "{side}", "<side>"])(
  "a normal with %s is listed",
  async (blank) => {
    expect(await listed("insert normal knee", `The ${blank} knee is stable.`)).toEqual(["blank"]);
    expect(await listed("insert normal knee", `Stable on the ${blank}`)).toEqual(["blank"]);
  },
);

test("it stays listed until its last blank is filled", async () => {
  const normal = "The ___ knee bends to ___ degrees.";
  expect(await listed("insert normal knee", normal, "The left knee bends to ___ degrees.")).toEqual(["blank"]);
  expect(await listed("insert normal knee", normal, "The left knee bends to 120 degrees.")).toEqual([]);
  expect(await listed("insert normal knee", "Laxity <5 mm, flexion >120.")).toEqual([]);
});

test.each(["insert normal hip", "gait steady insert my normal hip exam", "insert normal"])(
  "%j names no normal, so it is kept and listed",
  async (said) => {
    expect(await listed(said, "Stable.")).toEqual(["instruction"]);
  },
);

const NORMALS = {
  "normal chest": "Clear.",
  "normal chest x-ray": "No shadow.",
  "normal ECG": "Sinus rhythm.",
  "normal 6 week check": "Thriving.",
};

test.each([
  ["insert normal chest", "Clear."],
  ["insert normal chest x ray", "No shadow."],
  ["insert normal chest X-ray", "No shadow."],
  ["insert normal e c g", "Sinus rhythm."],
  ["insert normal six week check", "Thriving."],
  ["insert normal 6-week check", "Thriving."],
])("%j finds its normal", async (said, text) => {
  expect((await punctuator.punctuate(said, { spoken: true, houseStyle: { normals: NORMALS } })).text).toBe(text);
});

test.each(["insert normal knee m r i", "insert normal knee X-ray"])(
  "%j is not the knee's examination",
  async (said) => {
    expect(await listed(said, "Stable.")).toEqual(["instruction"]);
  },
);
