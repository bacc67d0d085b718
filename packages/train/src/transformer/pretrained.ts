import { MedpunctError } from "@medpunct/tagger";
import type { Arrays } from "../network/optimizer.js";
import type { Encoder } from "../network/recipe.js";
import { readPretrainedFile } from "./hub.js";

export interface EncoderShape {
  layers: number;
  width: number;
  heads: number;
  epsilon: number;
}

/** An encoder under our names. Matrices are [input, output], and `positions` starts at the first position. */
export interface Pretrained {
  shape: EncoderShape;
  shapes: Record<string, number[]>;
  values: Arrays;
  tokenizer: Uint8Array;
}

/** Our name for each part of a layer, then BERT's and RoBERTa's, then DistilBERT's. */
const LAYER_PARTS = [
  ["query", "attention.self.query", "attention.q_lin"],
  ["key", "attention.self.key", "attention.k_lin"],
  ["value", "attention.self.value", "attention.v_lin"],
  ["mix", "attention.output.dense", "attention.out_lin"],
  ["mixed", "attention.output.LayerNorm", "sa_layer_norm"],
  ["up", "intermediate.dense", "ffn.lin1"],
  ["down", "output.dense", "ffn.lin2"],
  ["out", "output.LayerNorm", "output_layer_norm"],
];

interface Stored {
  shape: number[];
  data: Float32Array;
}

const unusable = (why: string): MedpunctError =>
  new MedpunctError("BAD_MODEL", `The encoder ${why}. Choose a BERT, RoBERTa or DistilBERT in float32 safetensors.`);

/** Makes a function that finds a tensor in a safetensors file by the end of its name. */
function openSafetensors(file: Uint8Array): (...endings: string[]) => Stored | undefined {
  const start = 8 + Number(new DataView(file.buffer, file.byteOffset).getBigUint64(0, true));
  const header: Record<string, { dtype: string; shape: number[]; data_offsets: number[] }> = JSON.parse(
    new TextDecoder().decode(file.subarray(8, start)),
  );
  return (...endings) => {
    const name = Object.keys(header).find((key) => endings.some((ending) => `.${key}`.endsWith(`.${ending}`)));
    if (!name) return undefined;
    const { dtype, shape, data_offsets: offsets } = header[name];
    if (dtype !== "F32") throw unusable(`holds ${dtype} weights`);
    const [from, to] = offsets.map((offset: number): number => file.byteOffset + start + offset);
    return { shape, data: new Float32Array(file.buffer.slice(from, to)) };
  };
}

function transposed(data: Float32Array, rows: number, columns: number): Float32Array {
  const result = new Float32Array(data.length);
  for (let column = 0, at = 0; column < columns; column++)
    for (let row = 0; row < rows; row++) result[at++] = data[row * columns + column];
  return result;
}

export async function loadPretrained({ name, layers }: Encoder): Promise<Pretrained> {
  const config = JSON.parse(new TextDecoder().decode(await readPretrainedFile(name, "config.json")));
  if (!["bert", "roberta", "distilbert"].includes(config.model_type)) throw unusable(`is a ${config.model_type}`);
  const find = openSafetensors(await readPretrainedFile(name, "model.safetensors"));
  const shapes: Pretrained["shapes"] = {};
  const values: Arrays = {};
  const need = (...endings: string[]): Stored => {
    const stored = find(...endings);
    if (!stored) throw unusable(`has no ${endings[0]}`);
    return stored;
  };
  const keep = (ours: string, { shape, data }: Stored): void => {
    [shapes[ours], values[ours]] = [shape, data];
  };
  const keepPart = (ours: string, theirs: string[]): void => {
    const { shape, data } = need(...theirs.flatMap((part) => [`${part}.weight`, `${part}.gamma`]));
    keep(
      `${ours}.w`,
      shape.length === 2 ? { shape: shape.toReversed(), data: transposed(data, shape[0], shape[1]) } : { shape, data },
    );
    keep(`${ours}.b`, need(...theirs.flatMap((part) => [`${part}.bias`, `${part}.beta`])));
  };

  keep("words", need("word_embeddings.weight"));
  const width = shapes.words[1];
  // RoBERTa numbers positions from after its padding id. All text is of the first token type.
  const skipped = config.model_type === "roberta" ? config.pad_token_id + 1 : 0;
  const type = find("token_type_embeddings.weight")?.data;
  const positions = need("position_embeddings.weight").data.slice(skipped * width);
  keep("positions", {
    shape: [positions.length / width, width],
    data: positions.map((x, i) => x + (type?.[i % width] ?? 0)),
  });
  keepPart("embedded", ["embeddings.LayerNorm"]);
  for (let layer = 0; layer < layers; layer++) {
    for (const [ours, ...theirs] of LAYER_PARTS)
      keepPart(
        `${layer}.${ours}`,
        theirs.map((part: string): string => `layer.${layer}.${part}`),
      );
  }
  return {
    shape: {
      layers,
      width,
      heads: config.num_attention_heads ?? config.n_heads,
      epsilon: config.layer_norm_eps ?? 1e-12,
    },
    shapes,
    values,
    tokenizer: await readPretrainedFile(name, "tokenizer.json"),
  };
}
