import { defineLanguage, titleRules } from "@medpunct/language";
import { expect, test } from "vitest";
import { createPunctuator } from "./index.js";
import { scriptedTagger } from "./taggers.fixture.js";

// A language from outside: public names only, and no change to any package.
const TOY = defineLanguage({
  code: "x-toy",
  name: "Toy",
  orthography: {
    titles: ["sano"],
    shortened: ["sano"],
    notShortened: [],
    leadsOn: [],
    dosingTerms: [],
    elisions: ["z'"],
    endings: [],
    numbers: { du: 2 },
    units: ["gutoj"],
    decimalComma: true,
  },
  marks: { opening: true, space: true },
  words: { negation: "nenia", interrogative: "kiam" },
  headings: { main: "plano" },
  commands: [
    { said: "haltu", mark: "PERIOD", literal: { after: "la" } },
    { said: "nova linio", break: "LINE" },
  ],
  ...titleRules("Sano.", ""),
});

const tagger = scriptedTagger({ plano: "COLON", du: "COMMA", gutoj: "PERIOD", nenia: "PERIOD", zamo: "CAPITAL" });
const punctuator = await createPunctuator({ tagger, language: TOY, style: { terms: ["EKG"] } });

test("a toy language gets its marks, capitals, headings and doses from the shared steps", async () => {
  const { text, sections } = await punctuator.punctuate("plano du gutoj z'ekg por sano zamo\n\nkiam revenu");
  expect(text).toBe("Plano\u00a0: Du gutoj. Z'EKG por Sano. Zamo.\n\n¿Kiam revenu\u00a0?");
  expect(sections.map(({ heading }) => heading)).toEqual(["Plano"]);
});

test("its commands are obeyed, its negations listed, and what it lacks refused", async () => {
  const { text, words } = await punctuator.punctuate("la haltu haltu nova linio nenia febro", { commands: true });
  expect(text).toBe("La haltu.\nNenia. Febro.");
  expect(words.map(({ review }) => review)).toEqual([undefined, undefined, "negation", undefined]);
  await expect(punctuator.punctuate("du", { numbers: true })).rejects.toThrow("--numbers is not available for Toy");
});
