import { createBackend } from "@medpunct/backend-onnx";
import { weightShapes } from "@medpunct/backend-tfjs/network";
import { createModel, createNetworkTagger, loadTagger, modelFiles, openModel } from "@medpunct/model";
import { expect, test } from "vitest";
import { createRandom } from "../random.js";
import { exportNetwork } from "./export.js";
import { storeTagger } from "./store-tagger.js";

const vocabulary = ["wound", "the", "k:#short", "", "is", "é", "clean"];
const shape = {
  architecture: "bilstm",
  vocabulary: 9,
  slots: 2,
  embedding: 4,
  hidden: 3,
  head: 3,
  outputs: { marks: 4 },
};
const settings = { shape, vocabulary, encoder: { layout: "features", subwords: false }, window: 64, context: 4 };
const random = createRandom(4);
const values = Object.fromEntries(
  Object.entries(weightShapes(shape)).map(([name, axes]) => [
    name,
    new Float32Array(axes.reduce((a, b) => a * b)).map(() => 2 * random.next() - 1),
  ]),
);

test("a stored model, with its lists sorted and packed, opens whole and tags as the trained one does", async () => {
  const { stored, onnx } = storeTagger(settings, values, "int8");
  const style = { terms: ["Royal Free", "pH"], plainWords: ["plan", "pain"] };
  const tagger = { kind: "network", file: "network.onnx", ...settings, ...stored };
  const model = await createModel({ name: "tiny", language: "en", tagger, style }, new Map([[tagger.file, onnx]]), "");
  const files = modelFiles(model);
  expect(new TextDecoder().decode(files.get("manifest.json"))).toContain('"plan pain"');
  const opened = await openModel(async (file) => files.get(file));
  expect(opened.manifest).toEqual(model.manifest);

  const words = [["the", "wound", "is", "aaa", "é", "clean", "zzz"].map((text) => ({ text }))];
  const trained = createNetworkTagger(settings, await createBackend().load(exportNetwork(shape, values, "int8")));
  expect(await (await loadTagger(opened, createBackend())).tag(words)).toEqual(await trained.tag(words));
});
