import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { withPath } from "@medpunct/files";
import { createModel, loadTagger, type Model, type TaggerSpec } from "@medpunct/model";
import { type Abortable, type Backend, MedpunctError, unlessAborted } from "@medpunct/tagger";
import { mapLabels } from "@medpunct/transformer";
import * as v from "valibot";
import { DEFAULT_LANGUAGE } from "./language.js";

export interface ImportOptions extends Abortable {
  /** Default: the folder's name. */
  name?: string;
  /** The code of the language that it punctuates. Default: English. */
  language?: string;
  /** The ONNX file, within the folder. Default: `model.onnx`, there or under `onnx/`. */
  onnx?: string;
  /** What labels mean, where they are neither fullstop's nor rpunct's: `{ "B-COMMA": "COMMA", "*": "NONE" }`. */
  labels?: Readonly<Record<string, string>>;
  /** Which of a word's subwords carries its label. Default `first`, as Hugging Face's examples train. */
  subword?: "first" | "last";
}

const CONFIG = v.object({
  id2label: v.record(v.string(), v.string()),
  max_position_embeddings: v.optional(v.number(), 512),
});
/** Longer windows cost more for each word, and punctuation needs no more. */
const MOST_POSITIONS = 256;
const [NETWORK_FILE, TOKENIZER_FILE] = ["transformer.onnx", "tokenizer.json"];

const refuse = (message: string): MedpunctError => new MedpunctError("BAD_MODEL", message);

function readConfig(bytes: Uint8Array): v.InferOutput<typeof CONFIG> {
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), CONFIG), new TextDecoder().decode(bytes));
  if (success) return output;
  throw refuse("config.json names no labels. Give a token classifier, whose config has id2label.");
}

/** Runs one word through, so that a graph that does not fit is refused now and not on first use. */
async function checkRuns(model: Model, backend: Backend, labels: number): Promise<void> {
  const tagger = await loadTagger(model, {
    ...backend,
    async loadGraph(onnx: Uint8Array) {
      const session = await (backend as Required<Backend>).loadGraph(onnx);
      const run: typeof session.run = async (inputs) => {
        const scores = await session.run(inputs).catch((): undefined => undefined);
        if (scores?.logits?.shape.join() === [...inputs.input_ids.shape, labels].join()) return scores;
        throw refuse(
          "The ONNX file does not give `logits` for each subword and label. Export it for token classification.",
        );
      };
      return { ...session, run };
    },
  });
  await tagger.tag([[{ text: "test" }]]).finally(() => tagger.dispose?.());
}

/** Makes a model of a Hugging Face token classifier: a folder with `config.json`, `tokenizer.json` and an ONNX file. */
export async function importModel(
  folder: string,
  backend: Required<Backend>,
  options: ImportOptions = {},
): Promise<Model> {
  const { signal } = options;
  signal?.throwIfAborted();
  const read = (file: string): Promise<Uint8Array> =>
    unlessAborted(
      withPath(resolve(folder, file), () => readFile(resolve(folder, file))),
      signal,
    );
  const config = readConfig(await read("config.json"));
  const graph = options.onnx ?? ["model.onnx", "onnx/model.onnx"].find((file) => existsSync(join(folder, file)));
  if (!graph)
    throw refuse(`${folder} has no model.onnx. Export one, as with optimum-cli export onnx, or name it with --onnx.`);
  const names = Object.values(config.id2label);
  const { name = basename(resolve(folder)), subword = "first", language = DEFAULT_LANGUAGE } = options;
  const tagger: TaggerSpec = {
    kind: "transformer",
    file: NETWORK_FILE,
    tokenizer: TOKENIZER_FILE,
    heads: { logits: mapLabels(names, options.labels) },
    // RoBERTa counts two positions that it cannot use.
    positions: Math.min(MOST_POSITIONS, config.max_position_embeddings - 2),
    subword,
    window: 1024,
    context: 16,
  };
  const files = new Map([
    [NETWORK_FILE, await read(graph)],
    [TOKENIZER_FILE, await read(TOKENIZER_FILE)],
  ]);
  const ownCard = existsSync(join(folder, "README.md")) ? new TextDecoder().decode(await read("README.md")) : "";
  const card = `# ${name}\n\nA token classifier from Hugging Face. Its own licence applies. Its output is a draft for a person to review.\n\n${ownCard}`;
  const model = await createModel({ name, language, tagger, style: {} }, files, card);
  signal?.throwIfAborted();
  // The trial run closes its own session, even when nobody waits for it.
  await unlessAborted(checkRuns(model, backend, names.length), signal);
  return model;
}
