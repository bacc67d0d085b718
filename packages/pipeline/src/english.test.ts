import { expect, test } from "vitest";
import { createPunctuator, reviewItems } from "./index.js";
import { scriptedTagger } from "./taggers.fixture.js";

const tagger = scriptedTagger({
  plan: "COLON UPPER",
  rest: "PERIOD PARAGRAPH",
  copd: "UPPER",
  patel: "CAPITAL",
  "b.i.d": "PERIOD",
  no: "PERIOD",
  5: "COMMA",
  fever: "COMMA",
});
const punctuator = await createPunctuator({ tagger, style: { terms: ["HbA1c", "µM", "nM", "3nM"] } });
const written = async (text, options) => (await punctuator.punctuate(text, options)).text;

test.each([
  ["plan rest dr patel checks hba1c for copd", {}, "PLAN: Rest.\n\nDr. Patel checks HbA1c for COPD."],
  ["plan rest dr patel", { case: false, layout: false }, "plan: rest. dr patel."],
  ["take 5 mg b.i.d then stop", {}, "Take 5 mg b.i.d. Then stop."],
  ["plan rest 20 µm 7 nm 3nm", {}, "PLAN: Rest.\n\n20 µm 7 nm 3nm."],
  ["plan: 1. walk. 2. pulse: 92. fine", {}, "PLAN:\n1. Walk.\n2. Pulse: 92. Fine."],
  ["take it q.4 hours or q.6h then stop", {}, "Take it q.4 hours or q.6h. then stop."],
  ["fever um chills", {}, "Fever, um chills."],
  ["wrapped\nline,\nkept\n\nblank", {}, "Wrapped line,\nkept.\n\nBlank."],
  ["", {}, ""],
  ["she is well period new line sigmoid colon", { commands: true }, "She is well.\nSigmoid colon."],
  ["left open paren mild close paren side", { commands: true }, "Left (mild) side."],
  ["list next number walk next number swim", { commands: true }, "List.\n1. Walk.\n2. Swim."],
  ["[FINDINGS] {colon} clear {period} {new paragraph} done", { commands: true }, "FINDINGS: Clear.\n\nDone."],
  ["she is well period", {}, "She is well period."],
])("%j with %j", async (text, options, expected) => {
  expect(await written(text, options)).toBe(expected);
});

test.each([
  ["one twenty over eighty", "120/80"],
  ["point five milligrams", "0.5 mg"],
  ["one hundred and twenty five micrograms", "125 mcg"],
  ["ten thirty a m", "10:30 a.m"],
  ["march fifth twenty twenty four", "march 5, 2024"],
  ["ninety eight percent", "98%"],
  ["two twenty milligram tablets"],
  ["two hundred milligram tablets"],
  ["twenty three times a day"],
  ["one fifty milligrams"],
  ["one of them"],
  ["at this point five milligrams"],
])("numbers: %s", async (spoken, expected = spoken) => {
  expect(await written(`is ${spoken}`, { numbers: true, case: false })).toBe(`is ${expected}.`);
});

test("a rewritten number keeps its spoken span", async () => {
  const { words } = await punctuator.punctuate("bp one twenty over eighty", { numbers: true });
  expect(words[1]).toMatchObject({ text: "120/80", spoken: "one twenty over eighty", start: 3, end: 25 });
});

test("a mark after a negation is listed for review however sure the model is", async () => {
  const { words } = await punctuator.punctuate("there is no chest pain");
  expect(reviewItems(words)).toMatchObject([
    { word: { review: "negation" }, before: "There is no.", after: "Chest pain." },
  ]);
});

test("capitals follow a person's corrections", async () => {
  expect(
    await written("no chest pain, well", {
      corrections: new Map([
        [0, "NONE"],
        [9, "PERIOD"],
      ]),
    }),
  ).toBe("No chest pain. Well.");
});

test("a change of speaker ends a sentence", async () => {
  expect(
    await written([
      { text: "any pain", speaker: "a" },
      { text: "some", speaker: "b" },
    ]),
  ).toBe("Any pain. Some.");
});

test("sentences and sections point into both texts", async () => {
  const input = "seen today rest plan walk daily";
  const { text, sentences, sections } = await punctuator.punctuate(input);
  expect(sentences.map((span) => text.slice(span.textStart, span.textEnd))).toEqual([
    "Seen today rest.",
    "PLAN:",
    "Walk daily.",
  ]);
  expect(sections.map((span) => [span.heading, input.slice(span.start, span.end)])).toEqual([
    ["", "seen today rest"],
    ["PLAN", "plan walk daily"],
  ]);
});

test("a style may leave the colon off a heading, whose mark stays COLON", async () => {
  const report = await (await createPunctuator({ tagger, style: { headingColon: false } })).punctuate("plan walk");
  expect([report.text, report.words[0].mark]).toEqual(["PLAN\nWalk.", "COLON"]);
});

test("Web Streams give the same text", async () => {
  let text = "";
  for await (const piece of ReadableStream.from(["fev", "er chills"]).pipeThrough(punctuator.transformStream()))
    text += piece;
  expect(text).toBe("Fever, chills.");
});
