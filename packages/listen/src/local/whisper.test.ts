import { expect, test, vi } from "vitest";
import { speakInTones } from "../testing.js";
import { createWhisper } from "./whisper.js";
import { loopLength, runWhisper } from "./whisper-tokens.js";

vi.mock("./whisper-tokens.js", async (original) => ({ ...(await original()), runWhisper: vi.fn() }));

const AUDIO = speakInTones("a sentence of some four seconds or so | and then another that is as long as the first");

/** A pass from pieces of text, each perhaps with its probability, and timestamps. A token's id here is its text. */
function pass(pieces, rest = {}) {
  const tokens = pieces.map((piece) => {
    const [id, probability = 1] = [piece].flat();
    return typeof id === "number" ? { time: id, probability } : { id, probability };
  });
  return { tokens, noSpeech: 0, isBroken: false, ...rest };
}

function hear(...passes) {
  runWhisper.mockReset().mockImplementation(async () => passes.shift());
  return createWhisper({ tokenizer: { decode: (ids) => ids.join("") } }).recognize(AUDIO, { prompt: "Lasix." });
}
const calls = () => runWhisper.mock.calls.map(([, samples, , prompt]) => [samples.length / 16_000, prompt]);

test("each word has its phrase's times and its own confidence, which its comma does not lower", async () => {
  expect(await hear(pass([0, " No", [" fe", 0.2], ["ver", 0.4], [",", 0.1], 3, 4, " today", 7]))).toMatchObject([
    { text: "No", startTime: 0, endTime: 3, confidence: 1 },
    { text: "fever,", startTime: 0, endTime: 3, confidence: expect.closeTo(0.3) },
    { text: "today", startTime: 4, endTime: 7 },
  ]);
  expect(calls().length).toBe(1);
});

test("speech that a pass left unfinished is heard again, and written once", async () => {
  const heard = await hear(pass([0, " first", 3, 3, " sec"]), pass([0.5, " second", 4]));
  expect(heard).toMatchObject([{ text: "first" }, { text: "second", startTime: 3.5, endTime: 7 }]);
});

test.each([
  ["a loop", pass([0, " so", " so"], { isBroken: true })],
  ["an early end", pass([0, " one", 3])],
  ["a gap", pass([0, " one", 1, 5, " two", 7])],
  ["too few words", pass([0, " one", 7])],
])("after %s, each side of the best pause is heard alone, with no prompt", async (_, faulty) => {
  const heard = await hear(faulty, pass([0, " one", 3]), pass([0, " two", 3]));
  expect(heard.map(({ text }) => text)).toEqual(["one", "two"]);
  const [[whole], [first, prompt], [second]] = calls();
  expect([first > 2.9 && first < 4.1, prompt, first + second]).toEqual([true, undefined, expect.closeTo(whole)]);
});

test("doubtful words over what is probably noise are dropped", async () => {
  expect(await hear(pass([0, [" Thank", 0.1], [" you", 0.1], 2], { noSpeech: 0.9 }))).toEqual([]);
});

test("a loop is many copies, and a repeated dose is none", () => {
  const repeated = (ids, times) => Array.from({ length: times }, () => ids).flat();
  expect(loopLength([9, ...repeated([1, 2, 3], 8)])).toBe(21);
  expect(loopLength([9, ...repeated([1, 2, 3], 4)])).toBe(0);
});
