import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { createPunctuator, joinWords } from "./index.js";
import { erraticTagger } from "./taggers.fixture.js";
import { ALL_FORMATS, punctuateTranscript, renderTranscript } from "./transcripts.js";

const PLAIN =
  "the patient denies no pain plan chest i a e coli um uh 1 2 five mg ml l dr ms etc vs st q bid ph constructor don't".split(
    " ",
  );
const FRAGILE =
  "0.5 120/80 1:1000 1,000 10:30 b.i.d p.o l4-l5 https://example.org/aB?c=d x@example.org naïve café ß ǆ ıi µg 5µg 👩‍⚕️ 痛み crohn’s i’d pt3n1 .5 5%".split(
    " ",
  );
const WRITTEN = [
  "Patel",
  "COPD",
  "pH",
  "MG",
  "Dr.",
  "b.i.d.",
  "pain,",
  "plan:",
  "well.",
  "why?",
  "so;",
  "(left)",
  '"sharp,"',
  "(see",
  "it).",
  "-",
  "...",
  "etc.,",
  "um,",
];
const GAPS = fc.constantFrom(" ", " ", " ", " ", " ", " ", "  ", "\t", "\u00a0", "\n", "\r\n", "\n\n");
const textOf = (words) =>
  fc
    .array(fc.tuple(fc.constantFrom(...words), GAPS), { maxLength: 50, size: "max" })
    .map((pairs) => pairs.flat().join(""));
const texts = textOf([...PLAIN, ...FRAGILE, ...WRITTEN]);

const punctuator = await createPunctuator({ tagger: erraticTagger, style: { terms: ["pH"] } });
const holds = (...args) => fc.assert(fc.asyncProperty(...args), { seed: 1, numRuns: 250 });
const pieces = (text) => text.split(/\s+/).filter(Boolean);
const bare = (piece) => piece.toLowerCase().replace(/[.,:]+$/, "");

test("1: no word is lost, added, reordered or respelled", () =>
  holds(fc.oneof(texts, fc.string({ unit: "grapheme", maxLength: 40 })), async (text) => {
    expect(pieces((await punctuator.punctuate(text)).text).map(bare)).toEqual(pieces(text).map(bare));
  }));

test("2: no mark goes into or out of a word, and addresses and units keep their case", () =>
  holds(textOf([...PLAIN, ...FRAGILE]), fc.boolean(), async (text, replace) => {
    const { words } = await punctuator.punctuate(text, { replace });
    for (const [i, given] of pieces(text).entries()) {
      const own = words[i].text.replace(/\.$/, "");
      expect(own.toLowerCase()).toBe(given.toLowerCase());
      if (/example|µg|^mg$/.test(given)) expect(own).toBe(given);
      if (given === "ml") expect(own).toBe("mL");
      if (/^(?:1|0\.5|five)$/.test(given) && words[i + 1]?.text === "mg") expect(words[i].mark).toBe("NONE");
    }
  }));

test("3: given marks and capitals are kept and never doubled, and a second pass changes nothing", () =>
  holds(texts, async (text) => {
    const once = (await punctuator.punctuate(text)).text;
    for (const [i, given] of pieces(text).entries()) {
      const written = pieces(once)[i];
      if (/[A-Z]/.test(given))
        expect([...given].every((char, at) => !/[A-Z]/.test(char) || written[at] === char)).toBe(true);
      if (/[,:;?]["]?$|^well\.|\)\.$/.test(given)) expect(written.toLowerCase()).toBe(given.toLowerCase());
      if (given !== "...") expect(written).not.toMatch(/\.\.|[,:][.,:]/);
    }
    expect((await punctuator.punctuate(once)).text).toBe(once);
  }));

test("3: marks, capitals and breaks never alter what the model sees, and replace starts afresh", () =>
  holds(textOf(["the", "patient", "denies", "pain", "plan", "chest"]), async (text) => {
    const plain = pieces(text).join(" ");
    const dressed = pieces(text).map((word, i) => (i % 3 ? word : `${word[0].toUpperCase()}${word.slice(1)},`));
    const seen = async (input) =>
      (await punctuator.punctuate(input, { explain: true })).words.map((word) => word.probabilities);
    expect(await seen(dressed.join("\n\n"))).toEqual(await seen(plain));
    const fresh = (await punctuator.punctuate(plain)).text;
    expect((await punctuator.punctuate(dressed.join(" "), { replace: true })).text).toBe(fresh);
    if (dressed.length >= 8) expect((await punctuator.punctuate(plain.toUpperCase())).text).toBe(fresh);
  }));

test("4: each word points back to its offsets and times", () =>
  holds(texts, async (text) => {
    for (const word of (await punctuator.punctuate(text)).words)
      expect(bare(text.slice(word.start, word.end))).toBe(bare(word.text || word.written));
    const segments = pieces(text).map((piece, i) => ({ text: piece, startTime: i, endTime: i + 0.5 }));
    expect((await punctuator.punctuate(segments)).words.map((word) => [word.startTime, word.endTime])).toEqual(
      segments.map((word) => [word.startTime, word.endTime]),
    );
  }));

const cut = (text, size) =>
  Array.from({ length: Math.ceil(text.length / size) }, (_, i) => text.slice(i * size, (i + 1) * size));
const options = fc.record({
  lookAhead: fc.constantFrom(undefined, 3, 12),
  numbers: fc.boolean(),
  commands: fc.boolean(),
  spoken: fc.boolean(),
});

test("5: the result does not depend on how the text was cut", () =>
  holds(
    textOf([...PLAIN, ...WRITTEN, "👩‍⚕️", "period", "new", "line", "twenty", "{comma}"]),
    fc.integer({ min: 1, max: 20 }),
    options,
    async (text, size, chosen) => {
      const streamed = [];
      for await (const words of punctuator.stream(cut(text, size), chosen)) streamed.push(...words);
      expect(streamed).toEqual((await punctuator.punctuate(text, chosen)).words);
    },
  ));

test("5: live, hypotheses never change the final text, and final words and the tail hold every word", () =>
  holds(textOf([...PLAIN, ...WRITTEN]), async (text) => {
    const live = punctuator.live({ lookAhead: 4 });
    const final = [];
    for (const [i, word] of pieces(text).slice(0, 12).entries()) {
      await live.revise("wrong guess");
      const update = await live.push(word);
      final.push(...update.final);
      expect(final.length + update.tail.length).toBe(i + 1);
    }
    final.push(...(await live.flush()).final);
    expect(joinWords(final)).toBe(
      (await punctuator.punctuate(pieces(text).slice(0, 12).join(" "), { lookAhead: 4 })).text,
    );
  }));

test.each(["pain", "um", "twenty"])("5: memory does not grow with a text made of %s", async (word) => {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  const sizes = [];
  function* chunks() {
    for (let i = 0; i < 60; i++) {
      if (i === 10 || i === 59) sizes.push(collect() ?? process.memoryUsage().heapUsed);
      yield [{ text: `${word} `.repeat(1000), startTime: i }];
    }
  }
  let count = 0;
  for await (const words of punctuator.stream(chunks(), { numbers: true })) count += words.length;
  expect(count).toBe(60_000);
  expect(sizes[1] - sizes[0]).toBeLessThan(3e6);
});

test("6: no error, log or request holds the text", async () => {
  const spies = [...["log", "error", "warn"].map((name) => vi.spyOn(console, name)), vi.spyOn(globalThis, "fetch")];
  const damage = [
    '{"Zebulon": Zebulon}',
    '{"text": ["Zebulon"]}',
    '{"segments": [{"Zebulon": 1}]}',
    "1\n00:00:01,000 --> Zebulon\nZebulon",
    "a 1 0.10 0.10 Zebulon\na 1 0.20 0.10 is\na 1 0.30 0.10 here\nZebulon\n",
  ];
  await holds(fc.constantFrom(...damage), texts, async (broken, text) => {
    const error = await punctuateTranscript(punctuator, [`${broken} ${text}`])
      .next()
      .catch((thrown) => thrown);
    expect(error.code).toBe("BAD_INPUT");
    expect(`${error.stack} ${JSON.stringify(error)}`).not.toMatch(/zebulon/i);
  });
  const failing = await createPunctuator({ tagger: { ...erraticTagger, tag: async (batch) => batch.map(() => ({})) } });
  for (const to of ALL_FORMATS) {
    const job = async (own) => {
      const pieces = [];
      for await (const piece of renderTranscript(
        own,
        ['{"text": "Zebulon takes five milligrams period", "start": 0, "end": 2}'],
        { to, spoken: true },
      ))
        pieces.push(piece);
      return pieces;
    };
    expect(await job(punctuator)).not.toEqual([]);
    await expect(job(failing)).rejects.toThrow(/^(?!.*zebulon).*checkTagger/is);
  }
  for (const spy of spies) expect(spy).not.toHaveBeenCalled();
});
