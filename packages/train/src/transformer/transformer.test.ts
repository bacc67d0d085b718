import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createBackend } from "@medpunct/backend-onnx";
import { loadTagger } from "@medpunct/model";
import { createPunctuator } from "@medpunct/pipeline";
import { checkTagger } from "@medpunct/tagger/conformance";
import { afterAll, expect, test } from "vitest";
import { createRandom, importModel } from "../index.js";
import { trainNetwork } from "../network.js";
import { createGraph } from "../onnx/graph.js";

const root = mkdtempSync(join(tmpdir(), "medpunct-"));
afterAll(() => rmSync(root, { recursive: true }));

const VOCABULARY = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "any", "fever", "no", "pain", "z", "##z"];
const special = (id, type_id = 0) => ({ SpecialToken: { id, type_id } });
const TOKENIZER = {
  added_tokens: VOCABULARY.slice(0, 4).map((content, id) => ({ id, content, special: true })),
  normalizer: { type: "BertNormalizer", lowercase: true },
  pre_tokenizer: { type: "BertPreTokenizer" },
  post_processor: {
    type: "TemplateProcessing",
    single: [special("[CLS]"), { Sequence: { id: "A", type_id: 0 } }, special("[SEP]")],
    pair: [],
    special_tokens: {},
  },
  decoder: { type: "WordPiece", prefix: "##" },
  model: {
    type: "WordPiece",
    unk_token: "[UNK]",
    continuing_subword_prefix: "##",
    vocab: Object.fromEntries(VOCABULARY.map((piece, id) => [piece, id])),
  },
};

function folderOf(name, files) {
  mkdirSync(join(root, name));
  for (const [file, content] of Object.entries({ "tokenizer.json": TOKENIZER, ...files }))
    writeFileSync(join(root, name, file), content instanceof Uint8Array ? content : JSON.stringify(content));
  return join(root, name);
}

/** A token classifier that looks each subword's label up: the second for "fever", the third for "no". */
function classifier(name, labels) {
  const graph = createGraph("float32");
  const table = Float32Array.from(
    VOCABULARY.flatMap((piece) => labels.map((_, k) => (k === ({ fever: 1, no: 2 }[piece] ?? 0) ? 9 : 0))),
  );
  graph.input("attention_mask", ["batch", "time"], "int64");
  graph.output(
    "logits",
    graph.op("Gather", [
      graph.constant(table, [VOCABULARY.length, labels.length]),
      graph.input("input_ids", ["batch", "time"], "int64"),
    ]),
    ["batch", "time", labels.length],
  );
  return folderOf(name, {
    "model.onnx": graph.finish().onnx,
    "config.json": { id2label: { ...labels }, max_position_embeddings: 64 },
  });
}

const punctuate = async (model, text) =>
  (await (await createPunctuator({ model, backend: createBackend() })).punctuate(text)).text;

test.each([
  ["fullstop", ["0", "?", ","], undefined, "Any fever? No, pain."],
  ["rpunct", ["OO", ".U", ";O"], undefined, "Any Fever. No; pain."],
  ["other", ["O", "Q", "C"], { Q: "QUESTION+UPPER", "*": "NONE" }, "Any FEVER? No pain."],
])("a %s classifier is imported", async (name, labels, meanings, text) => {
  expect(
    await punctuate(
      await importModel(classifier(name, labels), createBackend(), { labels: meanings }),
      "any fever no pain",
    ),
  ).toBe(text);
});

test("unknown labels are named, and long words never overflow a window", async () => {
  await expect(importModel(classifier("unknown", ["O", "X", "Y"]), createBackend())).rejects.toThrow(/--label/);
  const model = await importModel(classifier("long", ["0", "?", ","]), createBackend());
  expect(await punctuate(model, `${"zzzzzzzzzzzz ".repeat(60)}fever no`)).toMatch(/z fever\? No\.$/);
  await expect(loadTagger(model, { load: createBackend().load })).rejects.toThrow(/--backend onnx/);
});

/** A BERT of one layer with random weights, as safetensors. */
function tinyEncoder(width = 16) {
  const random = createRandom(1);
  const shapes = {
    "embeddings.word_embeddings.weight": [VOCABULARY.length, width],
    "embeddings.position_embeddings.weight": [64, width],
    "embeddings.token_type_embeddings.weight": [2, width],
  };
  const layer = [
    "attention.self.query",
    "attention.self.key",
    "attention.self.value",
    "attention.output.dense",
    "attention.output.LayerNorm",
    "intermediate.dense",
    "output.dense",
    "output.LayerNorm",
  ];
  for (const name of ["embeddings.LayerNorm", ...layer.map((part) => `encoder.layer.0.${part}`)])
    Object.assign(shapes, {
      [`${name}.weight`]: name.endsWith("Norm") ? [width] : [width, width],
      [`${name}.bias`]: [width],
    });
  const [header, values] = [{}, []];
  for (const [name, shape] of Object.entries(shapes)) {
    const from = 4 * values.length;
    for (let i = 0; i < shape[0] * (shape[1] ?? 1); i++)
      values.push(name.endsWith("Norm.weight") ? 1 : (name.includes("word") ? 2 : 0.2) * (random.next() - 0.5));
    header[name] = { dtype: "F32", shape, data_offsets: [from, 4 * values.length] };
  }
  const json = Buffer.from(JSON.stringify(header));
  const weights = Buffer.concat([
    Buffer.from(BigUint64Array.of(BigInt(json.length)).buffer),
    json,
    Buffer.from(Float32Array.from(values).buffer),
  ]);
  return folderOf("encoder", {
    "model.safetensors": weights,
    "config.json": { model_type: "bert", num_attention_heads: 2, num_hidden_layers: 1, hidden_size: width },
  });
}

test.runIf(process.env.TEST_TENSORFLOW)(
  "a tiny encoder is fine-tuned, runs in int8 whatever the batch, and asks questions",
  async () => {
    const reports = folderOf("reports", { "all.jsonl": { text: "Any fever? No pain. ".repeat(200) } });
    const recipe = {
      encoder: { name: tinyEncoder(), layers: 1, frozen: 0 },
      network: { head: 16 },
      sources: { reports: { paths: [join(reports, "all.jsonl")] } },
      words: 16_000,
      batch: 4,
      length: 48,
      context: 4,
      learningRate: 0.004,
    };
    const model = await trainNetwork(recipe, join(root, "tuned"));
    await checkTagger(await loadTagger(model, createBackend()));
    expect(await punctuate(model, "any fever no pain any fever no pain")).toBe(
      "Any fever? No pain. Any fever? No pain.",
    );
  },
);
