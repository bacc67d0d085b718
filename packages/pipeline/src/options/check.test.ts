import { expect, onTestFinished, test, vi } from "vitest";
import { createPunctuator, HOUSE_STYLES } from "../index.js";
import { scriptedTagger } from "../taggers.fixture.js";

const tagger = scriptedTagger({ dr: "CAPITAL", lee: "CAPITAL" });
const punctuator = await createPunctuator({ tagger });
const SAID = "seen by doctor lee";
const refusal = (pattern) => expect.objectContaining({ code: "BAD_OPTION", message: expect.stringMatching(pattern) });

test("a shipped style works by its name, wherever a style is taken", async () => {
  const { text } = await punctuator.punctuate(SAID, { spoken: true, houseStyle: HOUSE_STYLES.uk });
  expect(text).not.toBe((await punctuator.punctuate(SAID, { spoken: true })).text);
  const options = { spoken: true, houseStyle: "uk" };
  const british = await createPunctuator({ tagger, houseStyle: "uk" });
  expect((await punctuator.punctuate(SAID, options)).text).toBe(text);
  expect((await british.punctuate(SAID, { spoken: true })).text).toBe(text);
  expect((await punctuator.analyze(SAID, options)).report().text).toBe(text);
  const analysis = await punctuator.analyze("seen by dr lee");
  expect(analysis.report({ houseStyle: "uk" }).text).toBe(analysis.report({ houseStyle: HOUSE_STYLES.uk }).text);
});

test.each([
  [{ houseStyle: "british" }, /houseStyle must be us, uk or a style/],
  [{ houseStyle: Promise.resolve({}) }, /await loadStyle/],
  [{ houseStyle: { terms: ["Lasix"] } }, /terms must be a list of \{ write/],
  [{ houseStyle: { headingCase: "UPPER" } }, /one of upper, title, sentence/],
  [{ spoken: "false" }, /spoken must be true or false/],
  [{ batch: 0 }, /at least 1/],
  [{ edits: { 0: { mark: "COMMA" } } }, /a Map/],
  [{ edits: new Map([["0", { mark: "COMMA" }]]) }, /as a number/],
  [{ edits: new Map([[5, { mark: "," }]]) }, /edit at 5: mark must be one of NONE/],
  [{ corrections: new Map([[0, "comma"]]) }, /one of NONE/],
  ["uk", /must be an object/],
])("%j is refused by every method, before any work", async (options, pattern) => {
  await expect(punctuator.punctuate(SAID, options)).rejects.toEqual(refusal(pattern));
  await expect(punctuator.analyze(SAID, options)).rejects.toEqual(refusal(pattern));
  await expect(punctuator.stream([SAID], options).next()).rejects.toEqual(refusal(pattern));
  const analysis = await punctuator.analyze(SAID);
  for (const call of [punctuator.live, punctuator.transformStream, analysis.report])
    expect(() => call(options)).toThrow(refusal(pattern));
});

test("options may be null, and may come with a program's own fields", async () => {
  const options = { spoken: null, houseStyle: null, command: "dictate", number: 7, patient: "X" };
  expect((await punctuator.punctuate(SAID, options)).text).toBe((await punctuator.punctuate(SAID)).text);
  expect(await Promise.all([SAID, SAID].map(punctuator.punctuate))).toHaveLength(2);
});

test.each([
  [undefined, /must be an object/],
  [{}, /needs \{ model, backend \}/],
  [{ model: Promise.resolve({}) }, /Await loadModel/],
  [{ model: "clinical" }, /Await loadModel/],
  [{ tagger, backend: () => {} }, /Call createBackend/],
  [{ tagger, language: "en" }, /must be a language/],
  [{ tagger, style: "clinic.yaml" }, /goes in houseStyle/],
])("createPunctuator refuses %j", (parts, pattern) =>
  expect(createPunctuator(parts)).rejects.toEqual(refusal(pattern)),
);

const LETTER = "she saw dr lee about zorvex";
const write = async (options, by = punctuator) => (await by.punctuate(LETTER, options)).text;

function warnings() {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  return warn.mock.calls;
}

test("a style that is changed between calls is read again, however deep the change", async () => {
  const houseStyle = { terms: [] };
  const analysis = await punctuator.analyze(LETTER);
  const both = async () => [await write({ houseStyle }), analysis.report({ houseStyle }).text];
  for (const [change, written] of [
    [() => {}, "Dr. Lee"],
    [() => houseStyle.terms.push({ write: "ZorVex", owner: houseStyle }), "ZorVex"],
    [() => Object.assign(houseStyle.terms[0], { write: "zorVEX" }), "zorVEX"],
    [() => Object.assign(houseStyle, { base: "uk" }), "Dr Lee"],
    [() => Object.assign(houseStyle, { titleDot: true }), "Dr. Lee"],
  ]) {
    change();
    for (const text of await both()) expect(text).toContain(written);
  }
  houseStyle.terms.push("Lasix");
  await expect(write({ houseStyle })).rejects.toEqual(refusal(/terms must be/));
});

test("a shipped style's name works as style too, and yields to houseStyle", async () => {
  expect(await write({ style: "uk" })).toContain("Dr Lee");
  expect(await write({}, await createPunctuator({ tagger, style: "uk" }))).toContain("Dr Lee");
  expect(await write({ style: "uk", houseStyle: "us" })).toContain("Dr. Lee");
});

test.each([
  [{ houseStyle: { serialcomma: true } }, /Write serialComma/],
  [{ houseStyle: { base: "british" } }, /Write us or uk/],
  [{ spokne: true }, /Write spoken/],
  [{ look_ahead: 6 }, /Write lookAhead/],
  [{ style: { titleDot: false } }, /as houseStyle/],
  [{ language: "es" }, /Give it to createPunctuator/],
  [{ signal: "stop" }, /not an AbortSignal/],
])("%j is ignored, with one warning", async (options, pattern) => {
  const calls = warnings();
  for (const _ of [1, 2]) expect(await write(options)).toBe(await write());
  expect(calls).toEqual([[expect.stringMatching(pattern)]]);
});

test("an option given at the wrong stage is told where it goes, unless it changes nothing", async () => {
  const calls = warnings();
  const options = { spoken: true, language: "en-GB" };
  (await punctuator.analyze(LETTER, options)).report(options);
  expect(calls).toEqual([]);
  await createPunctuator({ tagger, spoken: true });
  (await punctuator.analyze(LETTER)).report({ spoken: true });
  expect(calls).toEqual([[expect.stringMatching(/to each call/)], [expect.stringMatching(/to analyze/)]]);
});
