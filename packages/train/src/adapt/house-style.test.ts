import { loadModel } from "@medpunct/model/node";
import { readLabels } from "@medpunct/normalize";
import { loadLexicon } from "@medpunct/terms";
import { expect, test } from "vitest";
import { learnHouseStyle } from "./house-style.js";

const general = await loadModel(new URL("../../../model-clinical/model/", import.meta.url));
const lexicon = await loadLexicon();

function termsOf(text, draft) {
  const { house } = learnHouseStyle(Array(10).fill({ text, draft, words: readLabels(text) }), general, lexicon);
  return house.terms.map(({ write, said }) => (said ? `${said} → ${write}` : write));
}

test("an abbreviation or a name that is also an everyday word is learnt only in its phrases", () => {
  expect(
    termsOf("Her FIT test was normal. We repeat the FIT today on Rose ward, and the QRISK with Grace Okonjo."),
  ).toEqual(["FIT test", "Grace Okonjo", "Okonjo", "QRISK", "Rose ward"]);
});

test("so is a name that is too rare a word for the model's vocabulary", () => {
  expect(termsOf("She came with Ivy Tembo and with Honey Adeyinka.")).toEqual([
    "Adeyinka",
    "Honey Adeyinka",
    "Ivy Tembo",
    "Tembo",
  ]);
});

test("a heading's capitals are no term's, and everyday words are not rewritten", () => {
  const text = "FOLLOW-UP: none.\nSIGNPOSTING given to her.\nCo-beneldopa stops. She uses Zorvex-Pen daily.";
  const draft = "follow up none signposting given to her co beneldopa stops she uses zorvex pen daily";
  expect(termsOf(text, draft)).toEqual(["Zorvex-Pen", "co beneldopa → co-beneldopa", "zorvex pen → Zorvex-Pen"]);
});

test("a name made of everyday words is learnt whole", () => {
  expect(termsOf("We saw her in the Rapid Access Clinic today.")).toEqual(["Rapid Access Clinic"]);
});
