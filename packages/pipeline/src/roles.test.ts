import { expect, test } from "vitest";
import { createPunctuator } from "./index.js";
import { scriptedTagger, withDoubt } from "./taggers.fixture.js";

const tagger = scriptedTagger({
  medications: "HEADING COLON UPPER",
  gait: "HEADING UPPER",
  speed: "HEADING COLON UPPER",
  daily: "COMMA",
  "b.i.d": "COMMA",
  nightly: "PERIOD",
  aspirin: "COMMA",
  drowsy: "PERIOD",
  well: "PERIOD",
  zorvantix: "ITEM",
});
const punctuator = await createPunctuator({ tagger });
const written = async (text, options) => (await punctuator.punctuate(text, options)).text;

test("a heading that no list has is learnt, and opens a line", async () => {
  expect(await written("she is well gait speed slow")).toMatch(/^She is well\.\n+GAIT SPEED: Slow\.$/);
});

test.each([
  ["ramipril 5 mg daily digoxin 125 mcg nightly", "\nRamipril 5 mg daily.\nDigoxin 125 mcg nightly."],
  ["aspirin zorvantix nightly", "\nAspirin.\nZorvantix nightly."],
  ["ramipril 5 mg daily stop digoxin", "\nRamipril 5 mg daily.\nStop digoxin."],
  [
    "zopiclone 7.5 mg nightly hold if drowsy ramipril 5 mg nightly",
    "\nZopiclone 7.5 mg nightly. Hold if drowsy.\nRamipril 5 mg nightly.",
  ],
  [
    "aspirin digoxin nightly she stopped aspirin warfarin too",
    "\nAspirin.\nDigoxin nightly.\nShe stopped aspirin, warfarin too.",
  ],
  ["aspirin zorvantix daily and digoxin", " Aspirin, zorvantix daily, and digoxin."],
  ["ramipril 5 mg nightly she is well", " Ramipril 5 mg nightly. She is well."],
])("the medications %j", async (list, expected) => {
  expect(await written(`medications ${list}`)).toBe(`MEDICATIONS:${expected}`);
});

test("a list that is laid out already stays as it is", async () => {
  const list = await written("medications ramipril 5 mg b.i.d. digoxin 125 mcg nightly");
  expect(list).toBe("MEDICATIONS:\nRamipril 5 mg b.i.d.\nDigoxin 125 mcg nightly.");
  expect(await written(list)).toBe(list);
});

test("a list keeps its commas with no layout, and those that were given", async () => {
  expect(await written("medications aspirin digoxin", { layout: false })).toBe("MEDICATIONS: Aspirin, digoxin.");
  expect(await written("medications ramipril, digoxin")).toBe("MEDICATIONS: Ramipril, digoxin.");
});

test("a route stays with the drug after it", async () => {
  const tagger = scriptedTagger({ medications: "HEADING COLON UPPER", oral: "ITEM PERIOD", daily: "PERIOD" });
  const { text } = await (await createPunctuator({ tagger })).punctuate(
    "medications digoxin daily oral warfarin daily",
  );
  expect(text).toBe("MEDICATIONS:\nDigoxin daily.\nOral warfarin daily.");
});

test("drugs that a clause leads in to stay in its sentence", async () => {
  const tagger = scriptedTagger({ include: "COLON", aspirin: "COMMA" });
  const { text } = await (await createPunctuator({ tagger })).punctuate("her drugs include aspirin digoxin");
  expect(text).toBe("Her drugs include: Aspirin, digoxin.");
});

test("a learnt item opens a line only under a heading", async () => {
  expect(await written("she is well zorvantix helps")).toBe("She is well. Zorvantix helps.");
  expect(await written("gait speed she is well zorvantix helps")).toMatch(/well\.\nZorvantix helps\.$/);
});

test("a system under an examination takes capitals only when the model is sure", async () => {
  const script = {
    examination: "HEADING COLON UPPER",
    well: "PERIOD",
    abdomen: "HEADING COLON",
    plan: "HEADING COLON",
  };
  async function withUpper(word, UPPER) {
    const tagger = withDoubt(scriptedTagger(script), word, "case", { UPPER, CAPITAL: 1 - UPPER });
    const { punctuate } = await createPunctuator({ tagger, style: { plainWords: [word] } });
    return (await punctuate(`examination well ${word} soft`)).text;
  }
  expect(await withUpper("abdomen", 0.65)).toContain("Abdomen: Soft.");
  expect(await withUpper("abdomen", 0.9)).toContain("ABDOMEN: Soft.");
  expect(await withUpper("plan", 0.65)).toContain("PLAN: Soft.");
});

test("a known heading ends before a word that belongs to what follows", async () => {
  const tagger = scriptedTagger({ chief: "HEADING UPPER", complaint: "HEADING UPPER", period: "HEADING COLON" });
  const { text } = await (await createPunctuator({ tagger })).punctuate("chief complaint period cramps", {
    spoken: true,
  });
  expect(text).toBe("CHIEF COMPLAINT: Period cramps.");
});

test("the end of a series that is denied is no heading", async () => {
  const sure = scriptedTagger({ mood: "COMMA", guilt: "HEADING", or: "HEADING", worry: "HEADING COLON" });
  const tagger = withDoubt(sure, "guilt", "marks", { NONE: 0.7, COMMA: 0.3 });
  const { text } = await (await createPunctuator({ tagger })).punctuate("denies low mood guilt or worry sleeps well");
  expect(text).toBe("Denies low mood, guilt or worry. Sleeps well.");
});

test("an order with a time and no drug stays on its drug's line", async () => {
  const tagger = scriptedTagger({ medications: "HEADING COLON UPPER", daily: "COMMA", stop: "ITEM", before: "PERIOD" });
  const { punctuate } = await createPunctuator({ tagger });
  expect((await punctuate("medications warfarin daily stop 4 days before digoxin nightly")).text).toBe(
    "MEDICATIONS:\nWarfarin daily, stop 4 days before.\nDigoxin nightly.",
  );
});

test.each([
  ["ITEM", ["Stop"]],
  ["TEXT", []],
])("an order between two drugs, before one whose role is %s", async (digoxin, listed) => {
  const tagger = scriptedTagger({ medications: "HEADING COLON UPPER", daily: "PERIOD", stop: "ITEM", digoxin });
  const { words } = await (await createPunctuator({ tagger })).punctuate("medications warfarin daily stop digoxin");
  expect(words.filter(({ severity }) => severity === "high").map(({ text }) => text)).toEqual(listed);
});

test.each([
  ["she is well wound care given", 0.45, "She is well. Wound care given."],
  ["she is well wound care given", 0.55, "She is well. Wound. Care given."],
  ["gait speed wound care given", 0.45, "GAIT SPEED: Wound. Care given."],
])(
  "one word is a sentence if the model prefers that, or after a heading: %s, at %d",
  async (text, PERIOD, expected) => {
    const doubtful = withDoubt(tagger, "wound", "marks", { PERIOD, NONE: 1 - PERIOD });
    const eager = await createPunctuator({ tagger: doubtful, style: { thresholds: { PERIOD: 0.4 } } });
    expect((await eager.punctuate(text)).text).toBe(expected);
  },
);
