import type { PartSpec } from "@medpunct/model";
import type { Precision } from "../onnx/graph.js";
import type { Random } from "../random.js";
import type { Batch } from "./batches.js";
import type { Gradients } from "./loss.js";
import type { Arrays, Pace } from "./optimizer.js";
import type { Phase } from "./recipe.js";

/** A trained tagger, as a manifest and a folder hold it. */
export interface Exported {
  spec: Exclude<PartSpec, { kind: "crf" }>;
  files: Map<string, Uint8Array>;
}

/** What differs between the kinds of network that the one training loop fits. */
export interface Learner {
  /** For the card: "A network of the bilstm kind". */
  description: string;
  pace: Pace;
  initialWeights(random: Random): Arrays;
  gradients(weights: Arrays, batch: Batch, phase: Phase, random: Random): Gradients;
  export(weights: Arrays, precision?: Precision): Exported;
}
