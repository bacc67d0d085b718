import { readLabels } from "@medpunct/normalize";
import { expect, it } from "vitest";
import { createRandom } from "../random.js";
import { createHeadingVarier } from "./headings.js";

const corpus = readLabels("Seen today.\n\nSOCIAL HISTORY: She asked for dietary counseling. She said: no more.");
const report = readLabels("Seen today.\n\nPLAN: Rest. He said: thanks.");
const written = (rows) => rows.map(({ text, mark }) => (mark === "COLON" ? `${text}:` : text)).join(" ");

it("renames a heading with the corpus's headings and topics, and nothing else", () => {
  const vary = createHeadingVarier(corpus);
  const names = new Set();
  for (let seed = 0; seed < 60; seed++) {
    const [, name] = /^Seen today ([A-Z ]+): Rest He said: thanks$/.exec(written(vary(report, createRandom(seed))));
    for (const part of name.split(" AND ")) names.add(part);
  }
  expect(names).toEqual(new Set(["PLAN", "SOCIAL HISTORY", "DIETARY COUNSELING"]));
});

it("leaves headings alone when the corpus offers no names", () => {
  expect(createHeadingVarier(readLabels("She is well."))(report, createRandom(1))).toEqual(report);
});
