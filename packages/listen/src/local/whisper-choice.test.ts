import { expect, test } from "vitest";
import { chooseToken } from "./whisper-choice.js";

// Tokens 0 to 2 are text, 3 ends, 4 turns timestamps off, and the rest are timestamps.
const LAYOUT = { end: 3, firstTimestamp: 5 };
const [WORD, TIME] = [{ id: 0 }, { id: 7, time: 0.04 }];

function choose(odds, before) {
  const scores = Float32Array.from({ length: 100 }, (_, id) => Math.log(odds[id] ?? 1e-9));
  return chooseToken(scores, before, LAYOUT);
}

test.each([
  ["a passage opens with an early timestamp", { 0: 9, 6: 1, 90: 5 }, [], 6],
  ["text follows an opening timestamp", { 1: 1, 4: 5, 9: 9 }, [TIME], 1],
  ["no text follows a closing one", { 1: 9, 3: 2, 9: 1 }, [TIME, WORD, TIME], 3],
  ["timestamps count together", { 1: 3, 8: 2, 9: 2.5 }, [TIME, WORD], 9],
  ["time never goes back", { 1: 1, 6: 9 }, [TIME, WORD], 1],
])("%s", (_, odds, before, id) => expect(choose(odds, before).id).toBe(id));

test("a word's probability is among all that could have come", () => {
  expect(choose({ 0: 1, 1: 6, 6: 50, 9: 1 }, [TIME, WORD]).probability).toBeCloseTo(0.75);
});
