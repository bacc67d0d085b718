import { readWeights } from "@medpunct/backend-tfjs/network";
import { createModel, type Model, networksOf, type TaggerSpec } from "@medpunct/pipeline";
import { exportNetwork } from "./export.js";
import type { Precision } from "./graph.js";

/** The same model with its networks written again, at this precision. */
export function convertModel(model: Model, precision?: Precision): Promise<Model> {
  const files = new Map(model.files);
  function convert(spec: TaggerSpec): TaggerSpec {
    if ("members" in spec) return { ...spec, members: spec.members.map(convert) };
    if (spec.kind !== "network") return spec;
    const { onnx, weights } = exportNetwork(
      spec.shape,
      readWeights(networksOf(model, spec)[0]),
      precision ?? spec.weights[0].type,
    );
    files.set(spec.file, onnx);
    return { ...spec, weights };
  }
  return createModel({ ...model.manifest, tagger: convert(model.manifest.tagger) }, files, model.card);
}
