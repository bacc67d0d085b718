import { expect, test } from "vitest";
import { rewrite } from "./index.js";

const isListed = ({ doubt }) => doubt?.reason === "number";

test.each([
  ["potassium four point one", "two plus edema", ["4.1", "2+"]],
  ["reflexes two plus", "two plus pulses", ["2+", "2+"]],
  ["hemoglobin thirteen point two", "four views were taken", ["13.2", "4"]],
  ["creatinine one point one", "eight pounds were lost", ["1.1", "8"]],
  ["bilirubin was eight point four", "two day old boy", ["8.4", "2-day-old"]],
  ["platelets ninety thousand", "sixty four polys", ["90,000", "64"]],
  ["respirations twenty", "four over five strength", ["20", "4/5"]],
  ["oriented times three", "twenty five milligrams given", ["x3", "25"]],
  ["hematocrit is forty", "third ventricle is wide", ["40", "third"]],
  ["sodium is one thirty", "two thousand six echo was normal", ["130", "2006"]],
  ["elevated at seventy four", "two thousand three scan", ["74", "2003"]],
  ["losartan fifty", "one half tablet", ["50"]],
])("8: %j running into %j is parted or listed", async (first, second, values) => {
  const { words } = await rewrite(`${first} ${second}`);
  const isParted = values.every((value) => words.some(({ text }) => text === value));
  expect(isParted || words.some(isListed)).toBe(true);
});

test.each([
  "creatinine one point two seven",
  "platelets two hundred twelve thousand five hundred",
  "she weighs one hundred sixty two pounds",
  "strength is four point five over five",
  "weight is at the thirty third percentile",
])("%j is one value, and is not listed", async (said) => {
  expect((await rewrite(said)).words.some(isListed)).toBe(false);
});
