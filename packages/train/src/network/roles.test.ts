import { isQuantity, isUnit, readLabels } from "@medpunct/normalize";
import { expect, test } from "vitest";
import { speakNumbers } from "../augment/speak.js";
import { createRandom } from "../random.js";
import { withRoles } from "./roles.js";

const rules = { isQuantity, isUnit, drugHeadings: /drugs/i, drugs: new Set(["aspirin", "senna"]) };
const rowsOf = (text) => withRoles(readLabels(text), rules);
const wordsIn = (rows, role) => rows.flatMap((row) => (row.role === role ? [row.text] : [])).join(" ");

test.each([
  ["PAST HISTORY: Gout. Her complaints today are as follows: pain.", "PAST HISTORY", ""],
  ["Plan:\n1. Rest for 2. Then walk.\n2. Ice.", "Plan", "1 2"],
  ["Problems:\nGout\nLow mood\n\nShe is well.\nHe is too.", "Problems", "Gout Low"],
  ["DRUGS: Aspirin, one daily, zorvexin 5 mg at night, senna.", "DRUGS", "Aspirin zorvexin senna"],
  ["ALLERGIES: Aspirin, senna.", "ALLERGIES", ""],
  ["DRUGS: She takes aspirin, senna, aspirin.", "DRUGS", ""],
])("roles are read off %j", (text, headings, items) => {
  expect([wordsIn(rowsOf(text), "HEADING"), wordsIn(rowsOf(text), "ITEM")]).toEqual([headings, items]);
});

test("an item said in several words opens at the first", () => {
  expect(["number", "twenty"]).toContain(wordsIn(speakNumbers(rowsOf("21. Rest."), createRandom(1)), "ITEM"));
});
