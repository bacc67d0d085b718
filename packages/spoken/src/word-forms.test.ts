import { expect, test } from "vitest";
import { rewrite } from "./index.js";
import { CLASSES, LINKS } from "./tagging.js";

/** A tagger that joins nothing, so that every hyphen is a rule's. */
const tagger = () => Float32Array.from([...CLASSES, ...LINKS], (tag) => Number(tag === "word" || tag === "opens"));

test.each([
  ["her brother in law is a full time carer", "her brother-in-law is a full-time carer"],
  ["a high speed burr", "a high-speed burr"],
  ["a nerve sparing approach", "a nerve-sparing approach"],
  ["a wedge shaped infarct", "a wedge-shaped infarct"],
  ["an air fluid level", "an air-fluid level"],
  ["a low sodium diet", "a low-sodium diet"],
  ["an eighteen gauge needle", "an 18-gauge needle"],
  ["gram negative rods", "gram-negative rods"],
])("%j is hyphenated as %j", async (said, written) => {
  expect((await rewrite(said, { tagger })).text).toBe(written);
});

test.each([
  "he crashed at high speed on monday",
  "there is no touch sensation",
  "no free air fluid or mass",
  "potassium high sodium normal",
  "a rash sparing palms and soles",
  "she is doing well being weaned",
  "he moves from side to side",
  "he is to follow up here",
])("%j takes no hyphen", async (said) => {
  expect((await rewrite(said, { tagger })).text).toBe(said);
});

test.each([
  ["a jackson pratt drain and steri strips", "a Jackson-Pratt drain and Steri-Strips"],
  ["she uses retin a at night", "she uses Retin-A at night"],
  ["seen by the retina service", "seen by the retina service"],
  ["i stat paged the surgeon", "i stat paged the surgeon"],
  ["given technetium ninety nine m", "given technetium-99m"],
  ["treated with five fluorouracil", "treated with 5-fluorouracil"],
  ["on day five fluorouracil was stopped", "on day 5 fluorouracil was stopped"],
  ["his chads two vasc score is high", "his CHADS2-VASc score is high"],
  ["he has n y h a class three symptoms", "he has NYHA class III symptoms"],
  ["diabetes type i i comma gout", "diabetes type II, gout"],
  ["cranial nerves i i through x i i", "cranial nerves II through XII"],
  ["cranial nerves ii xii are intact", "cranial nerves II-XII are intact"],
  ["she is s slash p appendectomy", "she is s/p appendectomy"],
  ["ceftriaxone one gram negative cultures", "ceftriaxone 1 g negative cultures"],
  ["he takes two twenty milligram tablets", "he takes two 20 mg tablets"],
  ["on her twenty second birthday", "on her 22nd birthday"],
  ["extension triple two eight", "extension 2228"],
])("%j is written as %j", async (said, written) => {
  expect((await rewrite(said)).text).toBe(written);
});

test.each([
  "she is stable and by stable i mean unchanged",
  "there is mild sorry no severe stenosis",
  "please send a copy to the ward",
])("8: %j keeps every word, and is listed", async (said) => {
  const { text, words } = await rewrite(said);
  expect([text, words.some(({ doubt }) => doubt?.reason === "instruction")]).toEqual([said, true]);
});
