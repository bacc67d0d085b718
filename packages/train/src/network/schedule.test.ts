import { expect, test } from "vitest";
import { ratesOf, startAlike } from "./schedule.js";

test("a phase with its own rate leaves the earlier steps as they were", () => {
  const [main, closing] = [Array(20).fill({}), Array(10).fill({ learningRate: 0.5 })];
  const rates = ratesOf([...main, ...closing], 2, { fall: 0.5 });
  expect(rates.slice(0, 20)).toEqual(ratesOf(main, 2, { fall: 0.5 }));
  expect(rates.slice(20)).toEqual([0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.4, 0.3, 0.2, 0.1]);
});

test("a run may be lengthened, or its later phases changed, until its rate begins to fall", () => {
  const [first, second] = [
    { words: 10, dropout: 0.2 },
    { words: 10, dropout: 0.1 },
  ];
  const steps = (count, phase) => Array(count).fill(phase);
  const planned = [...steps(1000, first), ...steps(1000, second)];
  const longer = [...steps(1000, first), ...steps(2000, { ...second, words: 20 })];
  const other = [...steps(1000, first), ...steps(1000, { ...second, dropout: 0.3 })];
  const pace = { fall: 0.4 };
  expect([1200, 1202].map((step) => startAlike(planned, longer, step, pace))).toEqual([true, false]);
  expect([1000, 1001].map((step) => startAlike(planned, other, step, pace))).toEqual([true, false]);
  expect(startAlike(planned, steps(900, first), 1000, pace)).toBe(false);
});
