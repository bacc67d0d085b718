import { expect, test } from "vitest";
import { ratesOf } from "./fit.js";

test("a phase with its own rate leaves the earlier steps as they were", () => {
  const [main, closing] = [Array(20).fill({}), Array(10).fill({ learningRate: 0.5 })];
  const rates = ratesOf([...main, ...closing], 2, { fall: 0.5 });
  expect(rates.slice(0, 20)).toEqual(ratesOf(main, 2, { fall: 0.5 }));
  expect(rates.slice(20)).toEqual([0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.4, 0.3, 0.2, 0.1]);
});
