import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { again, drafted, opened, typed } from "./drafts.fixture.js";
import {
  accept,
  changesForBreak,
  changesForCase,
  changesForMark,
  checksOf,
  dictationUnder,
  editSegments,
  endItem,
  formatCorrections,
  insertSegments,
  parseCorrections,
  readingsOf,
  removeItems,
  restore,
  revise,
  rewritesOf,
  splitItem,
  takeBack,
  textOf,
  toReport,
  useReading,
  wordAt,
} from "./index.js";

const SPOKEN = { spoken: true };
const DOSE = "she takes levothyroxine one twenty five micrograms daily";
const listed = (revision) => checksOf(revision).map(({ from, to }) => revision.text.slice(from, to));
const wordAfter = (revision, part) => wordAt(revision, revision.text.indexOf(part) + part.length);

test("an accepted doubt stays settled through other changes, but not through a change of its own words", async () => {
  const revision = await opened(DOSE, SPOKEN);
  expect(listed(revision)).toEqual(["125"]);
  const settled = accept(revision, ...checksOf(revision));
  expect(listed(await again(settled, `today ${DOSE}`, SPOKEN))).toEqual([]);
  expect(listed(await again(await again(settled, DOSE), DOSE, SPOKEN))).toEqual([]);
  expect(listed(await again(settled, DOSE.replace("twenty", "seventy"), SPOKEN))).toEqual(["175"]);
});

test.each([
  ["[125>150]", []],
  ["125[>0]", []],
  ["[>0.]125", []],
  ["125[>,]", ["125"]],
  ["[>only ]125", ["125"]],
  ["125 [mcg>mg]", ["125"]],
])("typing %s leaves %j to check", async (pattern, expected) =>
  expect(listed(typed(await opened(DOSE, SPOKEN), pattern))).toEqual(expected),
);

test.each([["levothyroxine 125 mcg"], ["levothyroxine 125"], ["125 mcg daily"]])(
  "a high risk that is cut and pasted with %j stays listed until it is settled",
  async (part) => {
    const cut = typed(await opened(`${DOSE} for two weeks and rests`, SPOKEN), `[${part}>]`);
    expect(listed(cut)).toEqual([]);
    const moved = typed(cut, `rests[> on ${part}]`);
    expect(listed(moved)).toEqual(["125"]);
    expect(listed(await again(moved, `today ${moved.draft.input}`, SPOKEN))).toEqual(["125"]);
    expect(readingsOf(moved, checksOf(moved)[0])).toEqual([]);
    expect(listed(accept(moved, ...checksOf(moved)))).toEqual([]);
    expect(listed(typed(moved, "125[>0]"))).toEqual([]);
  },
);

test.each([
  [DOSE, SPOKEN],
  ["there is no chest pain", {}],
  ["give sertraline fifty one daily", SPOKEN],
])("a reading writes what it says, and settles its doubt: %s", async (input, options) => {
  const revision = await opened(input, options);
  const [check] = checksOf(revision);
  const [reading] = readingsOf(revision, check);
  const used = useReading(revision, check, reading);
  expect(revision.text.slice(check.from)).not.toContain(`${reading.text} `);
  expect(used.text).toContain(reading.text);
  expect(checksOf(used).map(({ index }) => index)).not.toContain(check.index);
});

test("a mark, a case and a break go on the word at the caret, and the next capital follows", async () => {
  let revision = typed(await opened("in two weeks she may see dr patel b.i.d again"), "may[> also]");
  const apply = (make, part, value) => {
    revision = revise(revision, ...make(revision, wordAfter(revision, part), value));
    return revision.text;
  };
  expect(apply(changesForMark, "weeks", "COMMA")).toContain("weeks, she may");
  expect(apply(changesForMark, "weeks", "PERIOD")).toContain("weeks. She may");
  expect(apply(changesForMark, "als", "COLON")).toContain("may also: See");
  expect(apply(changesForMark, "b.i.d", "PERIOD")).toContain("b.i.d. Again");
  expect(apply(changesForCase, "two", "UPPER")).toContain("In TWO weeks");
  expect(apply(changesForBreak, "weeks", "PARAGRAPH")).toContain("weeks.\n\nShe");
  expect(apply(changesForBreak, "weeks", "NONE")).toContain("weeks. She");
});

test("taking back one rewrite leaves its neighbours, and a removal beside it", async () => {
  const revision = await opened("give ten milligrams um twice daily", SPOKEN);
  const unit = wordAfter(revision, "mg");
  const [rewrite, removal] = rewritesOf(revision, unit);
  expect(takeBack(revision, unit, rewrite).text).toBe("Give 10 milligrams twice daily.");
  const restored = takeBack(revision, unit, removal);
  expect(restored.text).toBe("Give 10 mg um twice daily.");
  expect(rewritesOf(restored, wordAfter(restored, "mg"))).toEqual([rewrite]);
});

test.each([
  ["1. Walk.|\n2. Swim.\n3. Rest.\n\nSee 3.", "1. Walk.\n2. |\n3. Swim.\n4. Rest.\n\nSee 3."],
  ["9) Walk| far.\nDaily.\n10) Swim.", "9) Walk \n10) |far.\nDaily.\n11) Swim."],
  ["1. Walk.|\n\nPLAN:\n2. Swim.", "1. Walk.\n2. |\n\nPLAN:\n2. Swim."],
  ["1. Walk.\n2. |\n3. Swim.", "1. Walk.\n|\n2. Swim."],
  ["- Walk.|", "- Walk.\n- |"],
  ["2.5 mg|", undefined],
])("Enter in %j", async (before, after) => {
  const revision = typed(await opened(""), `[>${before.replace("|", "")}]`);
  const split = splitItem(revision.text, before.indexOf("|"));
  const text = split && revise(revision, ...split.changes).text;
  expect(text && `${text.slice(0, split.caret)}|${text.slice(split.caret)}`).toBe(after);
});

test.each([
  ["1. Warfarin \n2. |5 mg.\n3. Rest.", "1. Warfarin \n|5 mg.\n2. Rest."],
  ["1. Below 4.\n|2. Rest.\n3. Swim.", "1. Below 4. |Rest.\n2. Swim."],
  ["PLAN:\n\n|1. Rest.", undefined],
  ["1. Take 2. |5 mg", undefined],
])("Backspace in %j", async (before, after) => {
  const revision = typed(await opened(""), `[>${before.replace("|", "")}]`);
  const ended = endItem(revision.text, before.indexOf("|"));
  const text = ended && revise(revision, ...ended.changes).text;
  expect(text && `${text.slice(0, ended.caret)}|${text.slice(ended.caret)}`).toBe(after);
});

test("recognised words go between words, with their spaces", () => {
  const insert = (from, to) =>
    textOf(insertSegments([{ text: "has pain. Well" }], { from, to }, [{ text: " no " }]).segments);
  expect([insert(0, 0), insert(4, 4), insert(6, 6), insert(4, 8), insert(14, 14)]).toEqual([
    "no has pain. Well",
    "has no pain. Well",
    "has pain. no Well",
    "has no. Well",
    "has pain. Well no",
  ]);
});

test("each candidate for a misheard word is a reading", async () => {
  const revision = await opened("she takes atavastatin daily", { tidy: true });
  const check = checksOf(revision).find(({ word }) => word.candidates);
  const texts = readingsOf(revision, check).map(({ text }) => text);
  expect(texts).toEqual(["atavastatin", ...check.word.candidates.slice(1)]);
});

test("a typed item joins its list, and a typed heading opens a section", async () => {
  const revision = typed(await opened("plan: 1. walk. 2. swim"), "Swim.[>\n3. Rest.\n\nFOLLOW UP: None.]");
  const [plan, followUp] = toReport(revision).tree.children;
  expect([plan.children[0].children.map(({ number }) => number), followUp.heading]).toEqual([[1, 2, 3], "FOLLOW UP"]);
});

test("typing in a timed word keeps its time, and pasting over it does not", () => {
  const segments = [
    { text: "no ", startTime: 0 },
    { text: "fevr", startTime: 1, confidence: 0.1 },
  ];
  expect(editSegments(segments, { from: 6, to: 6, text: "e" })[1]).toEqual({ text: "fever", startTime: 1 });
  expect(editSegments(segments, { from: 0, to: 7, text: "all well" })).toEqual([{ text: "all well" }]);
});

test("version 1 of saved corrections opens whole, and a newer or damaged one is refused", async () => {
  const source = readFileSync(new URL("../fixtures/corrections-v1.jsonl", import.meta.url), "utf8");
  const saved = parseCorrections(source);
  const restored = await Promise.all(saved.map(async ({ draft, text }) => restore(await drafted(draft), text)));
  expect(restored.map((revision) => formatCorrections(revision)).join("")).toBe(source);
  expect(parseCorrections('{"text": "no fever"}')).toBeUndefined();
  expect(() => parseCorrections(source.replace(":1", ":2"))).toThrow(/newer/);
  expect(() => parseCorrections(source.slice(0, -9))).toThrow(/Line 2/);
});

test("saved corrections keep what was accepted, and what was still adrift", async () => {
  const first = await opened(`${DOSE} and 500 mg`, SPOKEN);
  const corrected = typed(accept(first, ...checksOf(first)), "[500>850]");
  const left = await again(corrected, `${DOSE} and 600 mg`, SPOKEN);
  const [saved] = parseCorrections(formatCorrections(left));
  expect(listed(restore(left.draft, saved.text, saved))).toEqual(["850"]);
  expect(() => parseCorrections(JSON.stringify({ ...saved, version: 1, adrift: [null] }))).toThrow(/Line 1/);
});

test.each([{}, SPOKEN, { tidy: true }])("speech that gave no words is a high risk under %j", async (options) => {
  const checks = checksOf(await opened("[inaudible] she takes [inaudible]", options));
  expect(checks.map(({ severity }) => severity)).toEqual(["high", "high"]);
});

test.each([
  ["1. Walk.|\n2. Swim.|\n3. Rest.", "1. Walk.\n2. Rest."],
  ["|1. Walk.\nFar.\n2. Swim.\n|3. Rest.\n4. Row.", "1. Rest.\n2. Row."],
  ["1. Walk.\n|2. Swim.|\n3. Rest.", "1. Walk.\n\n2. Rest."],
  ["1. Walk.\n2. |Swim.|\n3. Rest.", undefined],
  ["1. Walk.|\n2. Swim.\n\nPLAN:\n1. Row.|\n2. Rest.", undefined],
])("deleting the selection in %j", async (before, after) => {
  const revision = typed(await opened(""), `[>${before.replaceAll("|", "")}]`);
  const removed = removeItems(revision.text, { from: before.indexOf("|"), to: before.lastIndexOf("|") - 1 });
  expect(removed && revise(revision, ...removed.changes).text).toBe(after);
});

test.each([
  ["125 mcg", "one twenty five micrograms"],
  [" daily.", "daily"],
  ["25", undefined],
  ["now takes", undefined],
  ["", undefined],
])("the selection %j was drafted from %j", async (selected, said) => {
  const revision = typed(await opened(DOSE, SPOKEN), "She[> now]");
  const from = revision.text.indexOf(selected);
  const under = dictationUnder(revision, { from, to: from + selected.length });
  expect(under && DOSE.slice(under.from, under.to)).toBe(said);
});

test("recognised words give way to the mark that follows them", () => {
  const { segments } = insertSegments([{ text: "has pain, mild" }], { from: 4, to: 8 }, [{ text: "a rash." }]);
  expect(textOf(segments)).toBe("has a rash, mild");
});
