import { createPunctuator, joinWords } from "@medpunct/pipeline";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { run } from "./command.fixture.js";
import { loadPunctuator } from "./load.js";

const punctuator = await loadPunctuator({});
const tidy = (input, options) => punctuator.punctuate(input, { tidy: true, ...options });
const textOf = async (input, options) => (await tidy(input, options)).text;
const listed = async (input) => (await tidy(input)).words.filter(({ severity }) => severity === "high");
const timed = (text, fields = {}) => text.split(" ").map((word, i) => ({ text: word, confidence: 0.95, ...fields[i] }));

describe("marks and capitals", () => {
  test("a stop inside a phrase goes, and is listed if it followed a negation", async () => {
    expect(await textOf("She was taken to the. Operating room.")).toBe("She was taken to the operating room.");
    expect(await listed("There is no. Sign of infection.")).toMatchObject([{ text: "no", review: "joined" }]);
  });

  test("the stop after a no that is an answer stays", async () => {
    expect(await textOf("Is it healed? No. Infection is present.")).toMatch(/No\.\sInfection/);
  });

  test("a stop inside a measurement goes", async () => {
    expect(await textOf("Blood pressure is 136. Over 84. She takes 10. Milligrams.")).toBe(
      "Blood pressure is 136/84. She takes 10 mg.",
    );
  });

  test("a heading with a comma gets its colon", async () => {
    expect(await textOf("Past medical history, asthma.")).toBe("PAST MEDICAL HISTORY: Asthma.");
  });

  test("the ends of a recogniser's lines are no layout", async () => {
    expect(await textOf("The wound was closed with.\nInterrupted sutures.\n")).toBe(
      "The wound was closed with interrupted sutures.",
    );
  });

  test("a typed report stays as it is", async () => {
    const typed =
      "HISTORY: Mrs. Reed has had a cough, but no fever. Urine grew E. coli on March 3, 2021.\n\nPLAN:\n1. Start Keflex.\n2. Recheck in a week; call if worse.";
    expect(await textOf(typed)).toBe(typed);
  });

  test("a pause counts toward a stop", async () => {
    const stopAfterStable = async (pause) => {
      const words = "he is stable today he walked".split(" ");
      const segments = words.map((text, i) => ({
        text,
        startTime: i + (i > 2 ? pause : 0),
        endTime: i + 1 + (i > 2 ? pause : 0),
      }));
      return (await tidy(segments, { explain: true })).words[2].probabilities.PERIOD;
    };
    expect(await stopAfterStable(1.2)).toBeGreaterThan(await stopAfterStable(0));
  });

  test("a tagger with marks alone serves too", async () => {
    const { tagger } = punctuator;
    const tag = async (sequences) => (await tagger.tag(sequences)).map(({ marks }) => ({ marks }));
    const own = await createPunctuator({ tagger: { ...tagger, outputs: { marks: tagger.outputs.marks }, tag } });
    const { text } = await own.punctuate("She moved to Leeds and takes the. Tablets.", { tidy: true });
    expect(text).toBe("She moved to Leeds and takes the tablets.");
  });
});

describe("terms", () => {
  test("a mended drug keeps what was heard, and its alternative gives that back", async () => {
    const input = "She takes gaba pentin 300 mg at night.";
    const [word] = await listed(input);
    expect(word).toMatchObject({ text: "gabapentin", spoken: "gaba pentin", review: "mended", start: 10, end: 21 });
    expect(await textOf(input, { edits: new Map(word.alternative.edits) })).toBe(input);
  });

  test("a command that was run into a word is obeyed", async () => {
    const text = await textOf("He is well full stop He is a welder-commer and lives alone fullstop");
    expect(text).toBe("He is well. He is a welder, and lives alone.");
  });

  test("another form of a word is written where its neighbour calls for it, but not for a typist", async () => {
    expect(await textOf("He has planter fasciitis.")).toBe("He has plantar fasciitis.");
    expect(await textOf("HISTORY: He has planter fasciitis.")).toContain("planter");
  });

  test("nothing is mended without the option", async () => {
    expect((await punctuator.punctuate("She takes gabapenton.", { spoken: true })).text).toBe("She takes gabapenton.");
  });
});

describe("a recogniser's own spellings", () => {
  test.each([
    ["The calf is non-tender.", "nontender", 0],
    ["She takes amlodapine and has morning-dizziness most days.", "morning dizziness", 1],
    ["She is a 40. Six-year-old nurse.", "46-year-old", 1],
    ["She is a 12, year old girl.", "12-year-old", 0],
    ["He was seen in March 2000 and 9. He is well.", "March 2009.", 1],
    ["He left on June. Fourth with his wife.", "June 4", 0],
    ["She has a BMI27 today.", "BMI 27", 0],
    ["Give 250mg BID with food.", "250 mg b.i.d.", 0],
    ["Plan No. 1 Rest at home No. 2 Drink more water", "1. Rest at home.\n2. Drink", 2],
    ["Plan number 1, rest at home. Number too, drink water. Number. Three, walk.", "2. Drink water.\n3. Walk", 2],
    ["She was admitted on April 21st, 2019.", "April 21, 2019.", 0],
    ["The fascia was closed with 2-O Vicryl and 5O nylon.", "2-0 Vicryl and 5-0 nylon", 0],
    ["The skin was closed with 40 Monocryl.", "4-0 Monocryl", 1],
    ["She arrived at 9.40 p.m. by car.", "9:40 p.m.", 1],
    ["The knee bends to 95°.", "95 degrees.", 0],
    ["The cyst is 3.5, by 1.2 cm.", "3.5 x 1.2 cm", 0],
    ["He had an E-K-G and an M.R.I. of the head.", "an EKG and an MRI of", 0],
    ["She takes it T.I.D. or Q6H as needed.", "t.i.d. or q.6h.", 0],
    ["There is a bulge at C5C6.", "C5-C6", 0],
    ["There is a bulge at C5 C6 on the left.", "C5-C6", 1],
    ["She takes 50 MCG and 10 ML at night.", "50 mcg and 10 mL", 0],
    ["The heart has a normal S1S2.", "S1, S2", 0],
    ["Her appetite is OK.", "is okay.", 0],
    ["He is well new paragraph He cycles Kama and he swims", "cycles, and", 0],
  ])("%s", async (heard, written, risks) => {
    expect(await textOf(heard)).toContain(written);
    expect(await listed(heard)).toHaveLength(risks);
  });

  test.each([
    ["EXAM: The calf is non-tender.", "non-tender"],
    ["There is an intra-abdominal mass.", "intra-abdominal"],
    ["It began in March 2000 and 3 years later it came back.", "2000 and"],
    ["Any falls? No. 1 of her sons helps her.", "No."],
    ["Plan number 1, rest. I gave her our number to call.", "our number to call"],
    ["He was closed with 20 stitches.", "20 stitches"],
    ["Her doses are 2.50 a.m. and 1.25 p.m.", "2.50 a.m. and 1.25 p.m."],
    ["There are fractures of L1 L2 and L3.", " L2"],
    ["She saw Dr. C.T. Lowe.", "C.T. Lowe"],
    ["The score was 7. By 3 days it was 2.", "7. By 3 days"],
    ["He is 1.8 m² in area.", "1.8 m²"],
    ["He made a bid for the house.", "a bid"],
    ["He is well full stop He sees Dr. Comer in May full stop", "Dr. Comer"],
  ])("%s keeps %s", async (heard, kept) => expect(await textOf(heard)).toContain(kept));
});

describe("what nobody said", () => {
  test.each([
    ["[BLANK_AUDIO] The skin is dry. (soft music) No rash. ♪♪", "The skin is dry. No rash.", 0],
    ["The the skin is dry. Thanks for watching!", "The skin is dry.", 0],
    ["The skin is dry. (sneezes) No rash.", "The skin is dry. No rash.", 1],
    [`The skin is dry. ${"There is no rash. ".repeat(30)}`, "The skin is dry. There is no rash.", 1],
    ["He will return in the return in the spring.", "He will return in the spring.", 1],
    ["He has a (sniffs) dry skin. Skin.", "He has a dry skin.", 2],
    [
      "The rash has spread to. Spread to the arms. Thanks for watching, and please subscribe!",
      "The rash has spread to the arms.",
      1,
    ],
    ["[BLANK_AUDIO]", "", 0],
  ])("removes from case %#", async (heard, report, risks) => {
    const { text, words } = await tidy(heard);
    expect(text.trim()).toBe(report);
    expect(words.some(({ removed }) => removed)).toBe(true);
    expect(words.filter(({ review }) => review === "removal")).toHaveLength(risks);
  });

  test.each([
    "She had had a fall.",
    "The mass is 2 x 2 x 2 cm.",
    "Her main symptom (coughing) is better.",
    "He has back pain. Back pain is worse at night.",
    "Thank you for watching her blood pressure.",
    "She takes [inaudible] at night.",
  ])("keeps %s", async (text) => expect(await textOf(text)).toBe(text));

  test("thanks go only over silence", async () => {
    const said = { text: "The skin is dry." };
    expect(await textOf([said, { text: "Thank you.", noSpeech: 0.9 }])).toBe("The skin is dry.");
    expect(await textOf([said, { text: "Thank you.", noSpeech: 0.1 }])).toMatch(/Thank you/);
  });
});

test("low confidence is listed on a drug, a number with its unit, a side and a negation, and on nothing else", async () => {
  const words = timed("Give codeine for the left knee, not over 4 days.").map((word) => ({ ...word, confidence: 0.2 }));
  expect((await listed(words)).map(({ text }) => text)).toEqual(["codeine", "left", "not", "4", "days"]);
  expect(await listed(timed("Give codeine for the left knee."))).toEqual([]);
});

test("chunks do not change the result, and every word of the input can be traced", async () => {
  const pool =
    "She takes met formin Lycinopril 10 mg, the the no. Evidence [MUSIC] comma commer full stop Thanks for watching. sessilpollup\n".split(
      " ",
    );
  const texts = fc.array(fc.constantFrom(...pool), { minLength: 1, maxLength: 25 }).map((words) => words.join(" "));
  await fc.assert(
    fc.asyncProperty(texts, fc.integer({ min: 1, max: 20 }), async (text, size) => {
      const words = [];
      for await (const some of punctuator.stream(text.match(new RegExp(`[^]{1,${size}}`, "g")), { tidy: true }))
        words.push(...some);
      expect(words).toEqual((await tidy(text)).words);
      const spans = words.flatMap((word) => [word, ...(word.removed ?? [])]);
      for (const { index } of text.matchAll(/\w/g))
        expect(spans.some(({ start, end }) => start <= index && index < end)).toBe(true);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("live mode tidies too", async () => {
  const live = punctuator.live({ tidy: true });
  const words = [];
  for (const word of "She takes met formin. [BLANK_AUDIO] She has a. Cough.".split(" "))
    words.push(...(await live.push(word)).final);
  words.push(...(await live.flush()).final);
  expect(joinWords(words)).toBe("She takes metformin. She has a cough.");
});

test("the command names --tidy for punctuated input, and not once it is given", () => {
  const input = "He is well. He takes Ramapril.";
  expect(run([], input).stderr).toContain("--tidy");
  expect(run(["--tidy"], input)).toMatchObject({ stdout: "He is well. He takes ramipril.\n", stderr: "" });
});
