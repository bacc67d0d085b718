import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { indexDataset } from "./dataset.js";
import { dumpCrf, loadCrf, marginals, pruneCrf, saveCrf, trainCrf, viterbi } from "./index.js";
import { createObjective } from "./objective.js";

const NAMES = ["a", "b", "c"];
const floats = (length) =>
  fc
    .array(fc.integer({ min: -300, max: 300 }), { minLength: length, maxLength: length })
    .map((values) => Float32Array.from(values, (value) => value / 100));
const crfs = fc.record({
  labels: fc.constant(["X", "Y", "Z"]),
  features: fc.constant(new Map(NAMES.map((name, row) => [name, row]))),
  weights: floats(9),
  transitions: floats(9),
});
const sequences = fc.array(fc.subarray([...NAMES, "unknown"]), { minLength: 1, maxLength: 5 });

function pathScore(crf, sequence, path) {
  const states = sequence.flatMap((names, t) =>
    names.map((name) => crf.weights[crf.features.get(name) * 3 + path[t]] ?? 0),
  );
  return [...states, ...path.slice(1).map((label, t) => crf.transitions[path[t] * 3 + label])].reduce(
    (a, b) => a + b,
    0,
  );
}

test("marginals and the best path match an enumeration of all paths", () => {
  const property = fc.property(crfs, sequences, (crf, sequence) => {
    const paths = Array.from({ length: 3 ** sequence.length }, (_, n) =>
      sequence.map((_, t) => Math.floor(n / 3 ** t) % 3),
    );
    const scores = paths.map((path) => pathScore(crf, sequence, path));
    const mass = (holds) => scores.reduce((sum, score, n) => sum + (holds(paths[n]) ? Math.exp(score) : 0), 0);
    const expected = sequence.flatMap((_, t) =>
      [0, 1, 2].map((label) => expect.closeTo(mass((path) => path[t] === label) / mass(() => true), 8)),
    );
    expect([...marginals(crf, sequence)]).toEqual(expected);
    expect(
      pathScore(
        crf,
        sequence,
        viterbi(crf, sequence).map((label) => crf.labels.indexOf(label)),
      ),
    ).toBeCloseTo(Math.max(...scores), 8);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("the gradient matches finite differences, with more labels than one lane holds", () => {
  const data = [0, 1].map((n) => ({
    features: [..."abcabca"].map((name, t) => [name, `t${(t + n) % 2}`]),
    labels: [...(n ? "VWXYZVW" : "XXYVZWY")],
  }));
  const { curvature, evaluate } = createObjective(indexDataset(data, 1), 0.3);
  const x = curvature.map((_, i) => Math.sin(7 * i));
  const gradient = new Float64Array(x.length);
  evaluate(x, gradient);
  const lossAt = (i, step) => evaluate(x.with(i, x[i] + step), new Float64Array(x.length));
  expect([...gradient]).toEqual([...x].map((_, i) => expect.closeTo((lossAt(i, 1e-5) - lossAt(i, -1e-5)) / 2e-5, 5)));
});

const WORDS = "no fever stop no cough stop some pain stop".split(" ");
const DATA = Array.from({ length: 8 }, (_, n) => ({
  features: WORDS.map((word, t) => [word, `noise${(n * t) % 7}`]),
  labels: WORDS.map((word) => (word === "stop" ? "END" : "IN")),
}));

test("training learns, and L1 and pruning drop the features that say nothing", () => {
  const dense = trainCrf(DATA);
  for (const crf of [trainCrf(DATA, { l1: 2, l2: 0 }), pruneCrf(dense, 0.5)]) {
    expect(viterbi(crf, DATA[1].features)).toEqual(DATA[1].labels);
    expect(crf.features.size).toBeLessThan(dense.features.size / 2);
  }
  expect(dumpCrf(dense, 1)).toMatch(/END\n +\d\.\d+ {2}stop/);
});

test("marginals stay stable over a million positions", () => {
  const crf = trainCrf(DATA);
  const run = (length) => [
    ...marginals(
      crf,
      Array.from({ length }, (_, t) => [WORDS[t % 9]]),
    ).slice(-6),
  ];
  expect(run(1_000_008)).toEqual(run(90).map((value) => expect.closeTo(value, 9)));
});

test("a file keeps every weight, and damage or a newer version is refused", () => {
  const crf = trainCrf(DATA);
  const bytes = saveCrf(crf);
  expect(marginals(loadCrf(bytes), DATA[2].features)).toEqual(marginals(crf, DATA[2].features));
  for (const damaged of [bytes.slice(0, -1), bytes.with(40, bytes[40] ^ 1), new Uint8Array()])
    expect(() => loadCrf(damaged)).toThrow(/damaged/);
  expect(() => loadCrf(bytes.with(4, 2))).toThrow(/Upgrade/);
});

test("a version 1 file opens", () => {
  const crf = loadCrf(readFileSync(new URL("../fixtures/v1.crf", import.meta.url)));
  expect(viterbi(crf, [["痛み"], ["stop"], ["no"]])).toEqual(["IN", "END", "IN"]);
});

test("bad training data is refused", () => {
  expect(() => trainCrf([])).toThrow(/nothing/);
  expect(() => trainCrf([{ features: [["a"]], labels: [] }])).toThrow(/one label/);
});
