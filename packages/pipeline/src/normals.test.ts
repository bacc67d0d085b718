import { reviewItems, toCsv, toHtml } from "@medpunct/report";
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

test.each([
  ["Sodium normal [135-145].", []],
  ["Potassium [3.5–5.0 mmol/L], CRP [<5], base excess [-2 to +2], platelets [150-400 x10^9/L].", []],
  ["CRP 3 mg/L [0-5], sodium 140 [ref. 135-145].", []],
  ["Sodium ___ [135-145].", ["blank"]],
  ["Pain score [0-10].", ["blank"]],
  ["Give [dose 5-10 mg].", ["blank"]],
  ["Review in [2/4/6] weeks.", ["blank"]],
])("a reference range is no blank, and a scale or a choice is: %s", async (normal, reasons) => {
  expect(await listed("insert normal knee", normal)).toEqual(reasons);
});

test("a normal keeps its lines, apart from what was dictated, and breaks no table", async () => {
  const houseStyle = { normals: { "normal knee": "Look:  no swelling \r\n  Feel: cool\n\n\nFull range.\n" } };
  const report = await punctuator.punctuate("seen today insert normal knee home now", { spoken: true, houseStyle });
  expect(report.text).toBe("Seen today.\nLook: no swelling\nFeel: cool\n\nFull range.\nHome now.");
  expect(toHtml(report)).toContain("no swelling<br/>Feel: cool<br/><br/>Full range.");
  expect(toCsv(report.words)).toContain('"Look: no swelling Feel: cool Full range",PERIOD,LINE');
});

test("a review's line numbers count a normal's lines", async () => {
  const houseStyle = { normals: { "normal knee": "Cool.\n\nStable." } };
  const { words } = await punctuator.punctuate("insert normal knee insert normal hip", { spoken: true, houseStyle });
  expect(reviewItems(words).find(({ word }) => word.review === "instruction").line).toBe(4);
});
