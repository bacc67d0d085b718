import { expect, test } from "vitest";
import { rewrite } from "./index.js";

const isListed = ({ doubt }) => doubt !== undefined && !doubt.isSlight;

test.each([
  // Numbers that hold together.
  ["wean prednisolone from thirty five to twenty milligrams", "wean prednisolone from 35 to 20 mg"],
  ["raise glargine by four to thirty units", "raise glargine by 4 to 30 units"],
  ["give 1 point two five milligrams", "give 1.25 mg"],
  ["a three-point-five millimeter drill", /^a 3\.5.mm drill/],
  ["Pressure 118 over 76 after .25mg.", "Pressure 118/76 after 0.25 mg."],
  ["glucose is one o eight", "glucose is 108"],
  ["temperature ninety nine four", "temperature 99.4"],
  ["a thirty second run of tachycardia", /^a 30.second run/],
  ["on the twenty second of may", "on the 22nd of may"],
  ["sinemet twenty five one hundred three times a day", "sinemet 25/100 three times a day"],
  ["a three twelfths history", "a 3/12 history"],
  ["fax four one five double five five oh one seven seven", "fax 415-555-0177"],
  ["m r n zero zero four five six seven eight", "MRN 0045678"],
  ["sited one twenty two gauge cannula", /^sited one 22.gauge/],
  ["at eight forty five a m", "at 8:45 a.m."],
  // Notation.
  ["pi rads four and p d l one negative", /^PI-RADS 4 and PD-L1.negative/],
  ["gleason four plus five equals nine", "gleason 4+5=9"],
  ["stage three a with y p t one c", "stage IIIA with ypT1c"],
  ["at thirty six plus two weeks", "at 36+2 weeks"],
  ["minus three twenty five plus one fifty axis ninety", "-3.25 +1.50 axis 90"],
  ["her two daughters are well", /^her (two|2) daughters/],
  ["five hundred m g p o b i d", "500 mg p.o. b.i.d."],
  ["she had a t i a a month ago", "she had a TIA a month ago"],
  // Sounds and commands that are also words.
  ["positive for er and negative for her two", "positive for ER and negative for HER2"],
  ["potassium chloride er twenty milliequivalents", "potassium chloride ER 20 mEq"],
  ["sections cut at four um were stained", /^sections cut at (4|four) µm were/],
  ["we err on the side of caution", "we err on the side of caution"],
  ["no s three no s four", "no S3 no S4"],
  ["the macula shows an erm", "the macula shows an ERM"],
  ["any falls uh uh", "any falls uh uh"],
  ["Referred from UM in May.", "Referred from UM in May."],
  ["indication colon cancer screening", "indication colon cancer screening"],
  ["she rarely misses a dose", "she rarely misses a dose"],
  ["It healed well, full-stop.", "It healed well."],
])("%j is written as %s", async (said, written) => {
  const { text } = await rewrite(said);
  if (typeof written === "string") expect(text).toBe(written);
  else expect(text).toMatch(written);
});

test.each([
  "creatinine was one point two three days ago",
  "sats were ninety two liters of oxygen started",
  "he has er moderate stenosis",
  "it was ninety um on the slide",
  "findings colon simple cyst",
  "gave twenty um five milligrams",
])("8: %j is listed as high risk", async (said) => {
  expect((await rewrite(said)).words.some(isListed)).toBe(true);
});

test("a speaker who dictates marks is not asked about each one", async () => {
  const { text, words } = await rewrite("it is soft comma and flat period there is no mass period she is well period");
  expect([text, words.some(isListed)]).toEqual(["it is soft, and flat. there is no mass. she is well.", false]);
});

test("a number is never written across a pause, and is listed with the whole", async () => {
  const gapBetween = (before) => (before.text === "hundred" ? "pause" : undefined);
  const { text, words } = await rewrite("take one hundred fifty micrograms", { gapBetween });
  expect(text).toBe("take 100, 50 mcg");
  expect(words[2].doubt).toEqual({ reason: "number", other: "150", replaces: [5, 17] });
});
