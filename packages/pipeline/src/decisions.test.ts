import { editsForRetyping, placeEdits } from "@medpunct/language";
import { reusing } from "@medpunct/tagger";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { createPunctuator, HOUSE_STYLES, joinWords } from "./index.js";
import { erraticTagger, scriptedTagger } from "./taggers.fixture.js";

const tagger = scriptedTagger({
  plan: "COLON UPPER",
  lungs: "COLON UPPER",
  exam: "COLON UPPER",
  well: "PERIOD LINE",
  patel: "CAPITAL",
  mcadam: "CAPITAL",
  fever: "COMMA",
  ideation: "PERIOD",
  known: "PERIOD",
});
const punctuator = await createPunctuator({ tagger, style: { terms: ["Lasix"] } });
const written = async (text, options) => (await punctuator.punctuate(text, options)).text;
const listed = async (text, options) =>
  (await punctuator.punctuate(text, options)).words
    .filter(({ severity }) => severity === "high")
    .map(({ text, review, alternative }) => `${text} ${review} ${alternative.text}`);

/** A tree as nested lists of its texts. */
async function shapeOf(input) {
  const { tree, text } = await (await createPunctuator({ tagger: scriptedTagger({}) })).punctuate(input);
  const shape = (node) =>
    node.type === "sentence"
      ? text.slice(node.textStart, node.textEnd)
      : [node.heading ?? node.role ?? node.type, ...node.children.map(shape)];
  return tree.children.map(shape);
}

test.each([
  ["Pulse: 92. She is well.", [["paragraph", "Pulse: 92.", "She is well."]]],
  ["It grew E. coli; she is better.", [["paragraph", "It grew E. coli; she is better."]]],
  ["She said: I am fine.", [["paragraph", "She said: I am fine."]]],
  [
    "PHYSICAL EXAMINATION:\nLUNGS: Clear.\n\nPLAN:\n1. Rest.\n2. Ice.",
    [
      ["PHYSICAL EXAMINATION", ["LUNGS", ["paragraph", "Clear."]]],
      ["PLAN", ["list", ["item", "Rest."], ["item", "Ice."]]],
    ],
  ],
  ["Problems:\n- cough\n- no fever", [["Problems", ["list", ["item", "Cough."], ["item", "No fever."]]]]],
  [
    "dear dr lee\n\nshe is well\n\nyours sincerely",
    [
      ["greeting", "Dear dr lee,"],
      ["paragraph", "She is well."],
      ["close", "Yours sincerely,"],
    ],
  ],
])("the tree of %j", async (input, shape) => {
  expect(await shapeOf(input)).toEqual(shape);
});

test.each([
  ["pr 200 ms", "Pr 200 ms."],
  ["she has ms", "She has MS."],
  ["she has moderate as", "She has moderate AS."],
  ["us of the liver for us", "US of the liver for us."],
  ["mr mcadam has mr", "Mr. McAdam has MR."],
  ["na 139 mg 0.8", "Na 139 Mg 0.8."],
  ["egfr exon 19 and egfr 55", "EGFR exon 19 and eGFR 55."],
  ["then i'm told ypt2n0", "Then I'm told ypT2N0."],
])("case from context: %j", async (input, text) => {
  expect(await written(input)).toBe(text);
});

test.each([
  ["suicidal ideation no homicidal ideation no", "No negation ideation. No homicidal"],
  ["he has ideation no homicidal ideation no", "No polarity ideation No. homicidal"],
  ["stop aspirin hold ramipril", "aspirin polarity aspirin. hold"],
  ["history of all the above", undefined],
  ["history of all since 2019", "all case ALL"],
  ["he has all in remission", "all case ALL"],
  ["she has no fever", undefined],
])("8: %j lists %j", async (input, item) => {
  expect((await listed(input))[0]).toBe(item);
});

test.each([
  [
    "paranoid ideation no self harm yes suicidal ideation no",
    "Paranoid ideation: No. Self harm: Yes. Suicidal ideation: No.",
  ],
  ["paranoid ideation no self harm", "Paranoid ideation. No self harm."],
  ["well no ideation no", "Well.\nNo ideation. No."],
  ["no ideation (she says)", "No ideation (she says)."],
])("a stranded answer or a bracket shows where the model's mark belongs: %j", async (input, text) => {
  expect(await written(input)).toBe(text);
});

test("taking the other reading moves the answer, and settles the item", async () => {
  const analysis = await punctuator.analyze("denies ideation no homicidal ideation no");
  const edits = new Map(analysis.report().words[2].alternative.edits);
  expect(analysis.report({ edits }).text).toBe("Denies ideation no. Homicidal ideation. No.");
  expect(analysis.report({ edits }).words[2].review).toBeUndefined();
});

test("finished text gets a mark only where the model is sure", async () => {
  const unsure = {
    ...tagger,
    tag: async (batch) =>
      (await tagger.tag(batch)).map((rows) => ({
        ...rows,
        marks: rows.marks.map((p, i) => (i % 4 ? 0.8 * p : 0.8 * p + 0.2)),
      })),
  };
  const own = await createPunctuator({ tagger: unsure });
  expect([(await own.punctuate("Known MS.")).text, (await own.punctuate("known stable")).text]).toEqual([
    "Known MS.",
    "Known. Stable.",
  ]);
});

test("2: no mark parts a number from a unit in any usual spelling", async () => {
  const own = await createPunctuator({ tagger: erraticTagger });
  const numbers = fc.constantFrom("5", "0.5", "1,000", "2-3", "five", "½", "2x3");
  const units = fc.constantFrom(
    ..."mg mgs mcg mics micrograms microgrammes ml mls millilitres units iu meq mmol/l mg/kg/day ms cm mmhg percent hours kilos".split(
      " ",
    ),
  );
  await fc.assert(
    fc.asyncProperty(fc.nat(50), numbers, units, async (seed, number, unit) => {
      expect((await own.punctuate(`word${seed} ${number} ${unit} then`)).words[1].mark).toBe("NONE");
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a house style adds to the lexicon, and `style` replaces it", async () => {
  const houseStyle = { terms: [{ write: "ZorVex" }, { write: "Royal Free" }], headingCase: "title" };
  expect(await written("plan take lasix and zorvex at royal free", { houseStyle })).toBe(
    "Plan: Take Lasix and ZorVex at Royal Free.",
  );
  expect((await (await createPunctuator({ tagger, style: { terms: ["ZorVex"] } })).punctuate("on lasix")).text).toBe(
    "On lasix.",
  );
});

test("the UK and US styles", async () => {
  const said = "doctor patel gave co codamol b i d for fever chills and cough";
  expect(await written(said, { spoken: true, houseStyle: HOUSE_STYLES.uk })).toBe(
    "Dr Patel gave co-codamol bid for fever, chills and cough.",
  );
  expect(await written(said, { spoken: true, houseStyle: HOUSE_STYLES.us })).toMatch(
    /^Dr\. Patel gave .* b\.i\.d\. for/,
  );
});

test("normals go in only under spoken, and abbreviations are flagged and never expanded", async () => {
  const houseStyle = { normals: { "normal chest": "Chest clear." }, doNotUse: true };
  expect((await punctuator.punctuate("insert normal chest", { houseStyle, spoken: true })).words).toMatchObject([
    { written: "Chest clear.", inserted: true },
  ]);
  expect(await written("insert normal chest", { houseStyle })).toBe("Insert normal chest.");
  expect(await listed("give 10 u qd and 1.0 mg", { houseStyle })).toEqual([
    "u abbreviation unit",
    "qd abbreviation daily",
    "1.0 abbreviation 1",
  ]);
});

test("a pause, a speaker and a discarded mark each part two numbers", async () => {
  const parted = [
    [
      { text: "on twenty", startTime: 0, endTime: 1 },
      { text: "five milligrams", startTime: 4, endTime: 5 },
    ],
    [
      { text: "on twenty", speaker: "a" },
      { text: "five milligrams", speaker: "b" },
    ],
    "On twenty, five milligrams.",
  ];
  for (const input of parted) expect(await written(input, { numbers: true, replace: true })).not.toContain("25");
});

test("an analysis gives any edits and styles without the network", async () => {
  const tag = vi.fn(tagger.tag);
  const analysis = await (await createPunctuator({ tagger: { ...tagger, tag } })).analyze(
    "He has pain. It is five milligrams um now",
    { spoken: true },
  );
  const text = (edits) => analysis.report({ edits: new Map(edits) }).text;
  expect(text([[7, { mark: "COMMA" }]])).toBe("He has pain, it is 5 mg now.");
  expect(
    text([
      [7, { case: "UPPER", mark: "QUESTION", break: "PARAGRAPH" }],
      [3, { text: "had" }],
    ]),
  ).toBe("He had PAIN?\n\nIt is 5 mg now.");
  expect(
    text([
      [19, { asSaid: true }],
      [24, { asSaid: true }],
    ]),
  ).toBe("He has pain. It is five milligrams um now.");
  expect(tag).toHaveBeenCalledOnce();
});

test("one edit after another in a long text gives what the same edits give at once", async () => {
  const own = await createPunctuator({ tagger: erraticTagger });
  const words = fc.constantFrom(..."no yes pain Plan: 1 2 3 mg ms um Well. dear stop and".split(" "));
  const [text] = fc
    .sample(fc.array(words, { minLength: 900, maxLength: 900 }), { seed: 1 })
    .map((all) => all.join(" "));
  const analysis = await own.analyze(text);
  const edits = new Map();
  const kinds = [{ mark: "COLON" }, { mark: "PERIOD" }, { mark: "NONE" }, { text: "" }, { break: "PARAGRAPH" }];
  for (const [k, at] of [254, 255, 256, 257, 258, 260, 3, 511, 512, 513, 770, 255, 256, 257, 880].entries()) {
    edits.set(analysis.report({ edits }).words[at].start, kinds[k % kinds.length]);
    expect(analysis.report({ edits })).toEqual((await own.analyze(text)).report({ edits }));
  }
});

test("one style after another gives what each gives at once", async () => {
  const own = await createPunctuator({ tagger: erraticTagger });
  const words = fc.constantFrom(
    ..."no pain Plan: plan gait royal free gp dr b.i.d qd 1 2 mg and or of well, Well.".split(" "),
  );
  const settings = {
    terms: fc.subarray([{ write: "Royal Free" }, { write: "GP" }]),
    headings: fc.subarray([{ name: "Plan", subheadings: ["Gait"] }, { name: "Pain of Well" }]),
    headingCase: fc.constantFrom("upper", "title", "sentence"),
    ...Object.fromEntries(["headingColon", "titleDot", "latinDots", "serialComma"].map((name) => [name, fc.boolean()])),
  };
  const styles = fc.sample(fc.record(settings, { requiredKeys: [] }), { seed: 1, numRuns: 60 });
  const [text] = fc
    .sample(fc.array(words, { minLength: 600, maxLength: 600 }), { seed: 1 })
    .map((all) => all.join(" "));
  const analysis = await own.analyze(text);
  for (const houseStyle of [...styles, { doNotUse: true }, { flag: { gp: "doctor" } }, undefined])
    expect(analysis.report({ houseStyle }).words).toEqual((await own.punctuate(text, { houseStyle })).words);
});

test("an analysis gives what a single pass gives", async () => {
  const own = await createPunctuator({ tagger: erraticTagger });
  const texts = fc.array(fc.constantFrom(..."no yes pain Plan: 1 2 mg ms um well. dear stop".split(" ")), {
    maxLength: 150,
    size: "max",
  });
  await fc.assert(
    fc.asyncProperty(texts, async (words) => {
      expect((await own.analyze(words.join(" "))).report()).toEqual(await own.punctuate(words.join(" ")));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.each([
  [[1], "knee, ", "Left knee, hurts."],
  [[1], "hip ", "Left hip hurts."],
  [[1], "knee.\n ", "Left knee.\nHurts."],
  [[0, 1], "knee ", "Knee hurts."],
  [[1, 2], "kneehurts.", "Left kneehurts."],
])("retyping words %j as %j", async (indices, typed, text) => {
  const analysis = await punctuator.analyze("left knee hurts");
  const edits = new Map(
    editsForRetyping(
      indices.map((i) => analysis.report().words[i]),
      typed,
    ),
  );
  expect(analysis.report({ edits }).text).toBe(text);
});

test("a mark follows its word through a change, and a spelling does not", async () => {
  const { words } = await punctuator.punctuate("left knees");
  expect(
    placeEdits([{ start: 5, end: 9, said: "knee", edit: { mark: "COMMA", text: "hip" } }], words, "left knees"),
  ).toEqual({ edits: new Map([[5, { mark: "COMMA" }]]), lost: 1 });
});

test("while editing, only the pieces that changed are tagged again", async () => {
  let tagged = 0;
  const counting = {
    ...tagger,
    window: 512,
    tag: (batch) => {
      tagged += batch.flat().length;
      return tagger.tag(batch);
    },
  };
  const own = await createPunctuator({ tagger: reusing(counting) });
  const text = Array.from({ length: 6000 }, (_, i) => (i % 9 ? `w${i}` : "fever")).join(" ");
  await own.punctuate(text);
  tagged = 0;
  expect((await own.punctuate(`the ${text}`)).text).toBe(await written(`the ${text}`));
  expect(tagged).toBeLessThan(1100);
});

test("live: the tail keeps times and speakers, and an idle flush settles it", async () => {
  const idle = {};
  idle.promise = new Promise((resolve) => Object.assign(idle, { resolve }));
  const live = punctuator.live({ idleFlush: 5, onIdle: idle.resolve });
  expect((await live.push([{ text: "any pain", startTime: 1, endTime: 2, speaker: "a" }])).tail[1]).toMatchObject({
    startTime: 1,
    speaker: "a",
  });
  expect(joinWords((await idle.promise).final)).toBe("Any pain. ");
  live.push("none");
  expect((await live.flush()).final).toMatchObject([{ written: "None.", start: 9 }]);
});

test("a name after a title is not written in capitals, and an acronym after a disease is", async () => {
  const own = await createPunctuator({ tagger: scriptedTagger({ okafor: "UPPER", nyha: "UPPER" }) });
  expect((await own.punctuate("seen by Dr. okafor for MR nyha 2")).text).toBe("Seen by Dr. Okafor for MR NYHA 2.");
});

test("a common heading that stands alone takes a colon where one is plausible", async () => {
  const rowOf = ({ text }) => (/hpi|asthma/.test(text) ? [0, 0.3, 0, 0.7] : [1, 0, 0, 0]);
  const unsure = {
    ...tagger,
    outputs: { marks: tagger.outputs.marks },
    tag: async (sequences) => sequences.map((tokens) => ({ marks: Float32Array.from(tokens.flatMap(rowOf)) })),
  };
  const { words } = await (await createPunctuator({ tagger: unsure })).punctuate("hpi asthma she is well");
  expect(words.slice(0, 2).map(({ mark }) => mark)).toEqual(["COLON", "PERIOD"]);
});

test("with a threshold for breaks, a doubtful period gets none", async () => {
  const marksOf = ({ text }) => ({ maybe: [0.45, 0, 0, 0.55], surely: [0, 0, 0, 1] })[text] ?? [1, 0, 0, 0];
  const unsure = {
    ...tagger,
    outputs: { marks: tagger.outputs.marks, breaks: tagger.outputs.breaks },
    tag: async (sequences) =>
      sequences.map((tokens) => ({
        marks: Float32Array.from(tokens.flatMap(marksOf)),
        breaks: Float32Array.from(tokens.flatMap(() => [0.2, 0.8, 0])),
      })),
  };
  const textWith = async (style) =>
    (await (await createPunctuator({ tagger: unsure, style })).punctuate("maybe surely done")).text;
  expect(await textWith({})).toBe("Maybe.\nSurely.\nDone.");
  expect(await textWith({ breakThreshold: 0.55 })).toBe("Maybe. Surely.\nDone.");
});
