import { readFileSync } from "node:fs";
import { readWords } from "@medpunct/normalize";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadLexicon, openLexicon } from "./index.js";
import { areOpposed } from "./meaning.js";
import { openTerms, storeTerms } from "./stored.js";

const lexicon = await loadLexicon();
const stored = JSON.parse(readFileSync(new URL("../model/lexicon.json", import.meta.url), "utf8"));
const mended = (text, options) => lexicon.mend(text, options).text;

describe("mending", () => {
  test.each([
    ["Continue amlodapine 5 mg daily.", "Continue amlodipine 5 mg daily."],
    ["He is on Gabapenton for his feet.", "He is on gabapentin for his feet."],
    ["She had a laparoscopic colecystectomy.", "She had a laparoscopic cholecystectomy."],
    ["The mass is hyper intense on T2.", "The mass is hyperintense on T2."],
    ["Stop the war farin today.", "Stop the warfarin today."],
    ["It is healing. Knew paragraph.", "It is healing. New paragraph."],
    ["Furosamide was held.", "Furosemide was held."],
    ["The oesophagus shows haemorage.", "The oesophagus shows haemorrhage."],
  ])("%s", (heard, said) => expect(mended(heard)).toBe(said));

  test("a mended drug is listed as high risk, with what was heard", () => {
    expect(lexicon.mend("Start sertralene 50 mg.").findings).toMatchObject([
      { from: [{ text: "sertralene", start: 6 }], text: "sertraline", doubt: { reason: "mended", severity: "high" } },
    ]);
  });

  test("a word between two drugs is left, and listed with both", () => {
    const [finding] = lexicon.mend("Start Celebexa 20 mg.").findings;
    expect(finding).toMatchObject({ text: undefined, doubt: { reason: "misheard", severity: "high" } });
    expect(finding.candidates).toEqual(expect.arrayContaining(["Celebrex", "Celexa"]));
  });

  test("a word like nothing is listed", () => {
    expect(lexicon.mend("It shows zxqwvbnk.").findings).toMatchObject([{ doubt: { reason: "misheard" } }]);
  });

  test("no drug of the lexicon is ever changed", () => {
    const drugs = openTerms(stored).tables.forms.filter((form) => lexicon.kindOf(form) === "drug");
    expect(drugs.length).toBeGreaterThan(3000);
    const text = drugs.map((drug) => `She takes ${drug} 10 mg.`).join(" ");
    expect(mended(text)).toBe(text);
  });

  test.each([
    "It began as a febrile illness.",
    "There was no cardia involvement.",
    "The peritrochanteric fat is nonedematous.",
    "Seen with Dr. Metformen and Mrs. Anna Lisinoprel.",
    "Mr. Okwuosa is a teacher, and Oluwadamilola is here with him.",
  ])("leaves %s", (text) => expect(mended(text)).toBe(text));

  test("opposites are told apart", () => {
    expect(areOpposed("hypotensive", "hypertensive")).toBe(true);
    expect(areOpposed("febrile", "afebrile")).toBe(true);
    expect(areOpposed("colectomy", "colostomy")).toBe(true);
    expect(areOpposed("anemia", "anaemia")).toBe(false);
  });
});

describe("a user's terms", () => {
  const terms = [
    { write: "Zorvantix" },
    { write: "Anil Gowdar" },
    { write: "tirzepatide", misheard: ["tears a pad tied", "teriparatide"] },
  ];

  test("are mended to, names included", () => {
    expect(mended("Start Zorvantics 5 mg. Copy to Dr. Gowder.", { terms })).toBe(
      "Start Zorvantix 5 mg. Copy to Dr. Gowdar.",
    );
  });

  test("may give known mishearings, but never of a real drug", () => {
    expect(mended("Start tears a pad tied, not teriparatide.", { terms })).toBe("Start tirzepatide, not teriparatide.");
  });
});

test("the result does not depend on how words are grouped, and every word comes back once", () => {
  const pool = "she takes met formin Lycinopril 10 mg, Dr. Okafer hypo intense. comr full stop the lobe tier no".split(
    " ",
  );
  const texts = fc.array(fc.constantFrom(...pool), { maxLength: 30 });
  fc.assert(
    fc.property(texts, fc.integer({ min: 1, max: 5 }), (pieces, size) => {
      const words = readWords(pieces.join(" "));
      const mender = lexicon.createMender();
      const grouped = words.flatMap((_, i) => (i % size === 0 ? mender(words.slice(i, i + size), false) : []));
      const whole = lexicon.createMender()(words, true);
      expect([...grouped, ...mender([], true)]).toEqual(whole);
      expect(whole.flatMap(({ from }) => from)).toEqual(words);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("a lexicon is stored and opened whole, and a newer one is refused", () => {
  expect(storeTerms(openTerms(stored))).toEqual(stored);
  expect(() => openLexicon({ ...stored, version: 2 })).toThrow(expect.objectContaining({ code: "NEWER_FORMAT" }));
  expect(() => openLexicon({})).toThrow(expect.objectContaining({ code: "BAD_INPUT" }));
});

test("a lexicon of version 1 opens and mends", () => {
  const first = JSON.parse(readFileSync(new URL("../fixtures/lexicon-v1.json", import.meta.url), "utf8"));
  expect(openLexicon(first).mend("She takes zervantin daily.").text).toBe("She takes zorvantin daily.");
});
