import { readWeights } from "@medpunct/backend-tfjs/network";
import { createModel, type Model, mapParts, networksOf } from "@medpunct/model";
import type { Precision } from "./graph.js";
import { storeTagger } from "./store-tagger.js";

/** The same model with its recurrent networks written again at this precision. With none, it is only brought up to date. */
export function convertModel(model: Model, precision?: Precision): Promise<Model> {
  const files = new Map(model.files);
  const tagger = mapParts(model.manifest.tagger, (part) => {
    if (part.kind !== "network" || !precision) return part;
    const { onnx, stored } = storeTagger(part, readWeights(networksOf(model, part)[0]), precision);
    files.set(part.file, onnx);
    return { ...part, ...stored };
  });
  return createModel({ ...model.manifest, tagger }, files, model.card);
}
