import { expect, test } from "vitest";
import { createRandom } from "../random.js";
import { simulateMishearing } from "./mishearing.js";

const rows = Array.from({ length: 9000 }, (_, i) => ({
  text: ["the", "pneumothorax", "12"][i % 3],
  mark: i % 3 === 1 ? "COMMA" : "NONE",
  break: "NONE",
}));

test("long words are misheard most, numbers never, and no mark is lost", () => {
  const heard = simulateMishearing(rows, 0.05, createRandom(1));
  const count = (key, value) => heard.filter((row) => row[key] === value).length;
  expect(count("text", "pneumothorax") / 3000).toBeCloseTo(0.75, 1);
  expect(count("text", "the") / 3000).toBeGreaterThan(0.9);
  expect([count("text", "12"), count("mark", "COMMA")]).toEqual([3000, 3000]);
});
