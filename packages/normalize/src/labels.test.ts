import { expect, test } from "vitest";
import { readLabels } from "./index.js";

const labels = (text) =>
  readLabels(text)
    .map((row) => [row.text, row.mark, row.break].filter((cell) => cell !== "NONE").join("/"))
    .join(" ");

test.each([
  ["Seen by Dr. Lee today.", "Seen by Dr. Lee today/PERIOD/PARAGRAPH"],
  ["Take it b.i.d. with food", "Take it b.i.d. with food/PERIOD/PARAGRAPH"],
  ["Take it b.i.d. Then stop.", "Take it b.i.d./PERIOD Then stop/PERIOD/PARAGRAPH"],
  ["PLAN\nRest; ice?\n\nDone", "PLAN/COLON/LINE Rest/PERIOD ice/PERIOD/PARAGRAPH Done/PERIOD/PARAGRAPH"],
  ["Grew E. coli (twice), as before.", "Grew E. coli twice/COMMA as before/PERIOD/PARAGRAPH"],
  ["She has MS. It is stable.", "She has MS/PERIOD It is stable/PERIOD/PARAGRAPH"],
  ["- Cough\r\n- Fever", "Cough/PERIOD/LINE Fever/PERIOD/PARAGRAPH"],
])("labels %j", (text, expected) => {
  expect(labels(text)).toBe(expected);
});
