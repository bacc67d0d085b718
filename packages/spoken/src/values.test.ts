import { spellNumber } from "@medpunct/normalize";
import fc from "fast-check";
import { expect, test } from "vitest";
import { rewrite } from "./index.js";

// The sentences here share no frame with the training texts.
const spell = (value) => spellNumber(value).join(" ");
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
const twoDigits = (value) => (value < 10 ? `oh ${spell(value)}` : spell(value));
const clipped = (value) =>
  value > 100 && value % 100 > 0 ? `${spell(Math.floor(value / 100))} ${twoDigits(value % 100)}` : spell(value);
const oneByOne = (digits, zero) => [...digits].map((digit) => (digit === "0" ? zero : spell(Number(digit)))).join(" ");
const written = async (said) => (await rewrite(said)).text;
const holds = (...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 18, numRuns: 120 });
const zeros = fc.constantFrom("zero", "oh", "o");
const between = (min, max) => fc.integer({ min, max });

test.each(["background", "opinion sought regarding", "summary"])("every age is whole after %j", async (opening) => {
  for (const age of range(13, 105))
    expect(await written(`${opening} ${spell(age)} year old beekeeper`)).toBe(`${opening} ${age}-year-old beekeeper`);
});

test("every whole dose up to 500 is written as said, or listed", async () => {
  for (const dose of range(1, 500)) {
    const { text } = await rewrite(`pharmacy sent up ${spell(dose)} milligrams instead`);
    expect(text).toBe(`pharmacy sent up ${dose} mg instead`);
  }
});

test("a decimal is whole, however its zeros are said", () =>
  holds(between(0, 99), fc.stringMatching(/^\d{0,2}[1-9]$/), zeros, async (units, decimals, zero) => {
    const said = `the analyser printed ${spell(units)} point ${oneByOne(decimals, zero)} yesterday`;
    expect(await written(said)).toBe(`the analyser printed ${units}.${decimals} yesterday`);
  }));

test("a change of dose keeps both ends and its word", () =>
  holds(between(1, 99), between(1, 99), async (from, to) => {
    const said = `nephrology moved it from ${spell(from)} to ${spell(to)} milligrams`;
    expect(await written(said)).toBe(`nephrology moved it from ${from} to ${to} mg`);
  }));

test("a pressure never runs into the pulse after it", () =>
  holds(between(111, 199), between(50, 99), between(40, 99), async (top, bottom, pulse) => {
    const said = `the cuff read ${clipped(top)} over ${spell(bottom)} ${spell(pulse)} beats a minute`;
    expect(await written(said)).toBe(`the cuff read ${top}/${bottom}, ${pulse} beats a minute`);
  }));

test("a string of digits stays one string", () =>
  holds(fc.stringMatching(/^\d{5,12}$/), zeros, async (digits, zero) => {
    const said = `the wristband shows record number ${oneByOne(digits, zero)} in ink`;
    expect(await written(said)).toBe(`the wristband shows record number ${digits} in ink`);
  }));

test("every time of day is written", () =>
  holds(between(1, 12), between(1, 59), async (hour, minute) => {
    const text = await written(`the porter came by ${spell(hour)} ${twoDigits(minute)} p m`);
    expect(text).toBe(`the porter came by ${hour}:${String(minute).padStart(2, "0")} p.m.`);
  }));

test("8: a vital sign and a dose that touch are told apart, or listed", () =>
  holds(between(4, 19), between(1, 9), async (tens, dose) => {
    const { text, words } = await rewrite(`pulse ${spell(10 * tens)} ${spell(dose)} milligrams went through the line`);
    expect(text.includes(`${10 * tens}, ${dose} mg`) || words.some(({ doubt }) => doubt?.reason === "number")).toBe(
      true,
    );
  }));

test("a corrected value is the one that stays", () =>
  holds(
    between(13, 99),
    between(13, 99),
    fc.constantFrom("sorry", "correction", "i mean", "make that"),
    async (slip, repair, cue) => {
      const said = `the calipers gave ${spell(slip)} ${cue} ${spell(repair)} millimeters across`;
      expect(await written(said)).toBe(`the calipers gave ${repair} mm across`);
    },
  ));
