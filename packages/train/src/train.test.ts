import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { createBackend } from "@medpunct/backend-onnx";
import { weightShapes } from "@medpunct/backend-tfjs/network";
import { readLabels } from "@medpunct/normalize";
import { createPunctuator, loadTagger } from "@medpunct/pipeline";
import { loadModel } from "@medpunct/pipeline/node";
import { checkTagger } from "@medpunct/tagger/conformance";
import { afterAll, expect, test } from "vitest";
import {
  adaptModel,
  createRandom,
  crossValidate,
  interpolateModels,
  readAnnotations,
  readDocuments,
  simulateErrors,
  speakNumbers,
  toExample,
  trainCrfModel,
  trainCrfTagger,
} from "./index.js";
import { readCheckpoint } from "./network/checkpoint.js";
import { exportCheckpoint, trainNetwork } from "./network.js";
import { makeReports } from "./reports.fixture.js";

const folder = mkdtempSync(join(tmpdir(), "medpunct-"));
afterAll(() => rmSync(folder, { recursive: true }));
function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}
const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
const documents = makeReports(20).map((text) => ({ text, words: readLabels(text) }));
const examples = documents.map(({ words }) => toExample(words));
const DICTATION =
  "subjective she reports rash and fever she denies cough and nausea plan start zorvex for rash and return in two weeks";
const punctuate = async (model, options) =>
  (await (await createPunctuator({ model, backend: createBackend() })).punctuate(DICTATION, options)).text;

test.each([
  ["a.txt", "PLAN\r\nRest & ice."],
  ["a.jsonl.gz", gzipSync('{"text":"PLAN\\nRest & ice."}\n')],
  ["a.tsv", "PLAN\tCOLON\tLINE\nRest\tNONE\t-\n&\tNONE\t-\nice\tPERIOD\tPARAGRAPH\n"],
  ["sheet.tsv", '"Word"\t Mark\tBreak\nPLAN\tcolon\tline\n"Rest"\tNONE \t\n&\tNONE\t-\nice\tPERIOD\tPARAGRAPH\n'],
  ["a.csv", "word,mark,break\r\nPLAN,COLON,LINE\r\nRest,NONE,\r\n&,NONE,-\r\nice,PERIOD,PARAGRAPH\r\n"],
  ["sheet.txt", "PLAN;COLON;LINE\nRest;NONE\n&;NONE\nice;PERIOD;PARAGRAPH\n"],
  ["sep.csv", "sep=|\r\nPLAN|COLON|LINE\r\nRest|NONE\r\n&|NONE\r\nice|PERIOD|PARAGRAPH\r\n"],
  [
    "titled.csv",
    "sep=;\nGold, checked;;\n;;\nword;mark;break\nPLAN;COLON;LINE\nRest;NONE\n&;NONE\nice;PERIOD;PARAGRAPH",
  ],
  ["titled.tsv", "Ward notes, March\n\nPLAN\tCOLON\tLINE\nRest\tNONE\n&\tNONE\nice\tPERIOD\tPARAGRAPH\n"],
  ["a.rtf", "{\\rtf1 PLAN\\par Rest & ice.}"],
])("reads %s", async (name, content) => {
  expect((await readDocuments([file(name, content)]))[0].words).toEqual(readLabels("PLAN:\nRest & ice."));
});

test("an annotator may be called Mark", async () => {
  const table = file("people.tsv", "Word\tAnn\tMark\tBo\nyes\tCOMMA\tNONE\tCOMMA\n");
  expect((await readAnnotations([table])).annotators).toEqual(["Ann", "Mark", "Bo"]);
});

test("a bad line is named and not quoted", async () => {
  await expect(readDocuments([file("bad.jsonl", '{"text":"a"}\nZebulon')])).rejects.toThrow(/^(?!.*Zebulon).*Line 2/);
  await expect(readDocuments([file("bad.tsv", "a\tNONE\nZebulon Q\tNONE")])).rejects.toThrow(/^(?!.*Zebulon).*Line 2/);
});

test("a file that cannot be read is named, and the rest are read", async () => {
  const skipped = [];
  const found = await readDocuments([file("scan.pdf", "%PDF-1.7"), file("b.txt", "Rest.")], undefined, {
    onSkip: ({ message }) => skipped.push(message),
  });
  expect([found.length, skipped]).toEqual([1, [expect.stringMatching(/scan\.pdf.*PDF/)]]);
});

test("a CRF learns a style, conforms, and cross-validates", async () => {
  const model = await trainCrfModel(examples);
  expect(await punctuate(model)).toContain("rash, and fever. She denies");
  await checkTagger(await loadTagger(model));
  expect((await crossValidate(examples, 4)).overall.f1).toBeGreaterThan(95);
});

test("a CRF uses pauses where there are any", async () => {
  const random = createRandom(2);
  const marks = Array.from({ length: 600 }, () => (random.chance(0.2) ? "PERIOD" : "NONE"));
  const tagger = trainCrfTagger([
    { marks, tokens: marks.map((mark) => ({ text: "a", pause: mark === "NONE" ? 0.1 : 0.2 })) },
  ]);
  const punctuator = await createPunctuator({ tagger });
  expect(
    (
      await punctuator.punctuate(
        [0, 1, 2.5, 3.5].map((startTime) => ({ text: "a", startTime, endTime: startTime + 1 })),
      )
    ).text,
  ).toBe("A a. A a.");
  expect((await punctuator.punctuate("a a a a")).text).toBe("A a a a.");
});

test("a tuned interpolation leans on the model that suits the held-out reports, and gets thresholds", async () => {
  const commaless = documents.map(({ text }) => toExample(readLabels(text.replaceAll(",", ""))));
  const models = [await trainCrfModel(examples), await trainCrfModel(commaless)];
  const [first, second] = [
    await interpolateModels("a", models, examples),
    await interpolateModels("b", models, commaless),
  ];
  expect(first.weight).toBeGreaterThan(second.weight);
  expect(Object.keys(first.model.manifest.style.thresholds)).toEqual(["COLON", "COMMA", "PERIOD"]);
  expect([await punctuate(first.model), await punctuate(second.model)].map((text) => text.includes(","))).toEqual([
    true,
    false,
  ]);
});

test("adapting learns marks and terms, and falls back where the general model is as good", async () => {
  const general = await trainCrfModel(documents.map(({ text }) => toExample(readLabels(text.replaceAll(",", "")))));
  const adapted = await adaptModel(general, documents);
  expect(adapted.after.overall.f1).toBeGreaterThan(adapted.before.overall.f1 + 10);
  expect(await punctuate(adapted.model)).toContain("ZorVex for rash, and return");
  expect((await adaptModel(await trainCrfModel(examples), documents)).weight).toBe(0);
});

test("adapting learns layout, headings and how terms are said, and warns when it is narrow", async () => {
  const corrected = documents.map((document) => ({
    ...document,
    draft: document.text.toLowerCase().replace("zorvex", "zor vex"),
  }));
  const { model, before, after, house, elsewhere } = await adaptModel(
    await loadModel(new URL("../../model-paper/model/", import.meta.url)),
    corrected,
    createBackend(),
  );
  expect([before.paragraphs.f1, after.paragraphs.f1 > 85, elsewhere.isNarrow]).toEqual([0, true, true]);
  expect(house).toMatchObject({
    headingColon: false,
    headings: [{ name: "SUBJECTIVE" }, { name: "PLAN" }],
    terms: expect.arrayContaining([{ write: "ZorVex", said: ["zor vex"] }]),
  });
  expect(await punctuate(model)).toContain("nausea.\n\nPLAN\nStart ZorVex");
});

test("a list's item in capitals is no heading", () => {
  expect(readLabels("1. COPD\n2. IHD\nPLAN").map(({ mark }) => mark)).toEqual([
    "PERIOD",
    "PERIOD",
    "PERIOD",
    "PERIOD",
    "COLON",
  ]);
});

test("spoken numbers keep their marks, and simulated errors come at the asked rate", () => {
  expect(speakNumbers(readLabels("BP 120/80."), createRandom(1)).slice(-2)).toMatchObject([
    { text: "over" },
    { text: "eighty", mark: "PERIOD" },
  ]);
  const rows = Array.from({ length: 5000 }, (_, i) => ({ text: `word${i}`, mark: "NONE", break: "NONE" }));
  const heard = new Set(simulateErrors(rows, 0.2, createRandom(1)));
  expect(rows.filter((row) => !heard.has(row)).length / rows.length).toBeCloseTo(0.16, 1);
});

test.each([1, 2])("a version %i model, with a network, a CRF and a style, gives the same report", async (version) => {
  expect(await punctuate(await loadModel(fixture(`model-v${version}`)))).toBe(
    "SUBJECTIVE\nShe reports rash, and fever. She denies cough, and nausea.\n\nPLAN\nStart ZorVex for rash, and return in two weeks.",
  );
});

test("a version 3 model, in int8 with an orthography and roles, gives the same report", async () => {
  expect(await punctuate(await loadModel(fixture("model-v3")))).toBe(
    "SUBJECTIVE:\nShe reports rash, and fever. She denies cough, and nausea.\n\nPLAN:\nStart ZorVex for rash, and return in two weeks.",
  );
});

test("a checkpoint that learnt commands opens without them", async () => {
  const { recipe, settings, state } = await readCheckpoint(fixture("checkpoint-v2-commands.bin"));
  expect([recipe.outputs, Object.keys(settings.tags)]).toEqual([["marks"], ["marks"]]);
  expect(Object.keys(state.average)).toEqual(Object.keys(weightShapes(settings.shape)));
});

test.each([1, 2, 3])("a version %i checkpoint opens", async (version) => {
  const { step, settings, state } = await readCheckpoint(fixture(`checkpoint-v${version}.bin`));
  expect([step, state.weights.embedding.length]).toEqual([1, settings.shape.vocabulary * settings.shape.embedding]);
});

test.runIf(process.env.TEST_TENSORFLOW).each(["attention-gru", "bilstm"])(
  "a tiny %s trains, resumes to the same weights, exports, reloads and punctuates",
  async (architecture) => {
    const paths = [
      file(
        "reports.jsonl",
        makeReports(60)
          .map((text) => JSON.stringify({ text }))
          .join("\n"),
      ),
    ];
    const recipe = {
      network: { architecture, embedding: 12, hidden: 12, head: 8 },
      sources: { reports: { paths } },
      words: 16_000,
      batch: 16,
      length: 10,
      learningRate: 0.03,
    };
    const [whole, broken] = ["whole", "broken"].map((name) => join(folder, architecture + name));
    await trainNetwork(recipe, whole);
    const stop = ({ step }) => expect(step).toBeLessThan(85);
    await expect(trainNetwork(recipe, broken, { onProgress: stop })).rejects.toThrow(/85/);
    expect((await exportCheckpoint(join(broken, "checkpoint.bin"))).manifest.tagger.kind).toBe("network");
    await expect(trainNetwork(recipe, broken)).rejects.toThrow(/--resume/);
    await expect(trainNetwork({ ...recipe, words: 32_000 }, broken, { resume: true })).rejects.toThrow(
      /other settings/,
    );
    const resumed = await trainNetwork(recipe, broken, { resume: true });
    const reloaded = await loadModel(whole);
    expect(resumed.manifest.files).toEqual(reloaded.manifest.files);
    expect(await punctuate(reloaded)).toContain("rash, and fever. She denies");
  },
);

test.runIf(process.env.TEST_TENSORFLOW)(
  "a run that is resumed with another later phase and an uncounted source ends as an unbroken run of the new recipe",
  async () => {
    const asLines = (texts) => texts.map((text) => JSON.stringify({ text })).join("\n");
    const reports = { paths: [file("first.jsonl", asLines(makeReports(60)))] };
    const later = { paths: [file("later.jsonl", asLines(Array(30).fill("WOUND: Clean, dry and intact.")))] };
    const first = { words: 3200, mix: { reports: 1 }, dropout: 0.1, headings: 0.5 };
    const planned = {
      network: { architecture: "bilstm", embedding: 12, hidden: 12, head: 8 },
      sources: { reports },
      phases: [first, first],
      batch: 16,
      length: 10,
    };
    const phases = [first, { ...first, mix: { reports: 1, later: 1 } }];
    const changed = { ...planned, phases, sources: { reports, later: { ...later, uncounted: true } } };
    const [whole, broken] = ["whole", "broken"].map((name) => join(folder, `changed-${name}`));
    const stopper = new AbortController();
    const onProgress = ({ step }) => step === 20 && stopper.abort();
    await expect(trainNetwork(planned, broken, { signal: stopper.signal, onProgress })).rejects.toThrow(/abort/);
    const counted = { ...changed, sources: { reports, later } };
    await expect(trainNetwork(counted, broken, { resume: true })).rejects.toThrow(/other settings/);
    const resumed = await trainNetwork(changed, broken, { resume: true });
    expect(resumed.manifest).toEqual((await trainNetwork(changed, whole)).manifest);
  },
);
