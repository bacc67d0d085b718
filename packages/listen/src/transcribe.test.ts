import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { joinSamples } from "./audio/samples.js";
import { createPhraseCutter, levelOf, promptOf, transcribe } from "./index.js";
import { createToneRecognizer, speakInTones } from "./testing.js";

const RATE = 16_000;

function noise(seconds, level) {
  let state = 1;
  return Float32Array.from({ length: seconds * RATE }, () => {
    state = (state * 48271) % 2147483647;
    return level * (state / 1073741823 - 1);
  });
}

const add = (a, b) => a.map((sample, i) => sample + b[i]);
const inPieces = (samples, size) =>
  Array.from({ length: Math.ceil(samples.length / size) }, (_, i) => samples.subarray(i * size, (i + 1) * size));

async function hear(audio, recognizer = createToneRecognizer(), options = {}) {
  const all = [];
  for await (const { segments } of transcribe(recognizer, audio, options)) all.push(...segments);
  return all;
}
const textOf = (segments) => segments.map(({ text }) => text).join(" ");

test("no word is cut, lost or doubled at a seam, however the audio comes and wherever the speaker pauses", async () => {
  const word = fc.oneof({ arbitrary: fc.stringMatching(/^[a-z0-9]{1,12}$/), weight: 8 }, fc.constant("|"));
  await fc.assert(
    fc.asyncProperty(
      fc.array(word, { minLength: 20, maxLength: 60 }),
      fc.integer({ min: 100, max: 50_000 }),
      fc.integer({ min: 3, max: 12 }),
      async (words, size, longest) => {
        const tones = createToneRecognizer();
        const recognize = (samples) => {
          expect(samples.length).toBeLessThanOrEqual(longest * RATE + 1);
          return tones.recognize(samples);
        };
        const heard = await hear(inPieces(speakInTones(words.join(" ")), size), { longest, recognize });
        expect(heard.map(({ text }) => text)).toEqual(words.filter((one) => one !== "|"));
      },
    ),
    { seed: 1, numRuns: 25 },
  );
});

test("times are the recording's, although long silences are never sent", async () => {
  const tones = createToneRecognizer();
  const recognize = vi.fn(tones.recognize);
  const gap = new Float32Array(100 * RATE);
  const heard = await hear([gap, speakInTones("no"), gap, speakInTones("fever")], { recognize });
  expect(heard.map(({ startTime }) => startTime)).toEqual([expect.closeTo(100.14, 1), expect.closeTo(200.54, 1)]);
  expect(recognize.mock.calls.map(([samples]) => samples.length < 3 * RATE)).toEqual([true]);
});

test("a phrase's loose times are drawn in to its speech, and text with no times gets its passage's", async () => {
  const audio = [speakInTones("| first | | second |")];
  const loose = [
    { text: "first", startTime: 0, endTime: 1.3 },
    { text: "second", startTime: 1.3, endTime: 9 },
  ];
  const spans = async (segments) =>
    (await hear(audio, { recognize: async () => segments })).flatMap((one) => [one.startTime, one.endTime]);
  expect(await spans(loose)).toEqual([1.14, 1.44, 3.58, 3.94].map((time) => expect.closeTo(time, 1)));
  expect(await spans([{ text: "both" }])).toEqual([1.14, 3.94].map((time) => expect.closeTo(time, 1)));
});

test.each([
  ["digital silence", new Float32Array(40 * RATE)],
  ["a constant offset", new Float32Array(5 * RATE).fill(0.2)],
  ["a room's noise", noise(40, 0.02)],
  ["a fan that starts", joinSamples([noise(3, 0.001), noise(30, 0.05)])],
  ["mains hum", Float32Array.from({ length: 9 * RATE }, (_, i) => 0.3 * Math.sin((2 * Math.PI * 50 * i) / RATE))],
  ["clicks", noise(9, 0.001).map((sample, i) => (i % RATE === 500 ? 0.9 : sample))],
  ["nothing", new Float32Array()],
])("%s is never sent to the recogniser", async (_, samples) => {
  expect(await hear([samples], { recognize: async () => [{ text: "Thank you." }] })).toEqual([]);
});

test("speech is found when it is faint, in noise, or from the first sample to the last", async () => {
  const speech = speakInTones("left | knee pain");
  const tight = speakInTones("hypothyroidism now").subarray(0.14 * RATE, -0.14 * RATE);
  expect(textOf(await hear([speech.map((sample) => sample / 200)]))).toBe("left knee pain");
  expect(textOf(await hear([add(speech, noise(4, 0.03))]))).toBe("left knee pain");
  expect(textOf(await hear([tight]))).toBe("hypothyroidism now");
});

test("a microphone's phrase comes at its pause, and stopping keeps the last word", () => {
  const cutter = createPhraseCutter({ sampleRate: 44_100 });
  const audio = speakInTones("no fever | no chills", 44_100).subarray(0, -0.14 * 44_100);
  const early = inPieces(audio, 128).flatMap(cutter.push);
  const spoken = (phrases) => phrases.flatMap(({ speech }) => [speech.startTime, speech.endTime]);
  expect(spoken(early)).toEqual([expect.closeTo(0.14, 1), expect.closeTo(0.7, 1)]);
  expect(spoken(cutter.flush())).toEqual([expect.closeTo(1.84, 1), expect.closeTo(audio.length / 44_100, 2)]);
  expect([levelOf(new Float32Array(128)), levelOf(audio) > 0.5]).toEqual([0, true]);
});

test("a signal stops it between passages", async () => {
  const stopping = new AbortController();
  const recognize = vi.fn(async () => stopping.abort() ?? []);
  const heard = hear([speakInTones("word | ".repeat(20))], { recognize, longest: 3 }, { signal: stopping.signal });
  await expect(heard).rejects.toThrow(/abort/);
  expect(recognize).toHaveBeenCalledOnce();
});

test("a prompt holds the style's terms and headings, and stays short however many there are", () => {
  const prompt = promptOf({ terms: [{ write: "Xarelto" }], headings: [{ name: "Fluid balance" }] });
  for (const part of [/Xarelto/, /fluid balance/i, /chief complaint/i]) expect(prompt).toMatch(part);
  const terms = Array.from({ length: 500 }, (_, i) => ({ write: `term${i}` }));
  expect(promptOf({ terms }).length).toBeLessThan(650);
  expect(promptOf({ terms })).toContain("term0,");
  expect(promptOf({}, "ja")).toBe("");
});

test.each([[[]], [[{ text: " " }]], [[{ text: "[BLANK_AUDIO]" }]]])("speech that gives %j is marked", async (reply) => {
  expect(await hear([speakInTones("| no")], { recognize: async () => reply })).toEqual([
    { text: "[inaudible]", startTime: expect.closeTo(1.14, 1), endTime: expect.closeTo(1.26, 1) },
  ]);
});

test("a passage that gives no words is heard again in halves", async () => {
  const recognize = vi.fn(createToneRecognizer().recognize).mockResolvedValueOnce([]);
  expect(textOf(await hear([speakInTones("no fever | no chills | well")], { recognize }))).toBe(
    "no fever no chills well",
  );
});

test.each([
  ["first", "x x x | well | today", "[inaudible] well today"],
  ["between phrases", "well | x x x | today", "well [inaudible] today"],
  ["inside a phrase", "well x x x today", "well [inaudible] today"],
  ["last", "well | today | x x x", "well today [inaudible]"],
])("speech that is skipped %s is marked in its place", async (_, said, expected) => {
  const tones = createToneRecognizer();
  const recognize = async (samples) => (await tones.recognize(samples)).filter(({ text }) => text.length < 6);
  expect(textOf(await hear([speakInTones(said.replaceAll("x", "penicillin"))], { recognize }))).toBe(expected);
});
