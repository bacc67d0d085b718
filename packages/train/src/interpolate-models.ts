import { combineModels, loadTagger, type Model } from "@medpunct/model";
import { type Backend, mixRows } from "@medpunct/tagger";
import { type Example, goldMarks, markProbabilities } from "./examples.js";
import { bestWeight, tuneThresholds } from "./tuning.js";

/** An interpolation of two models, with the first one's weight and the thresholds that score best on held-out examples. */
export async function interpolateModels(
  name: string,
  models: readonly Model[],
  heldOut: readonly Example[],
  backend?: Backend,
): Promise<{ model: Model; weight: number }> {
  const rows: Float32Array[] = [];
  for (const model of models) {
    const tagger = await loadTagger(model, backend);
    rows.push(await markProbabilities(tagger, heldOut).finally(() => tagger.dispose?.()));
  }
  const gold = goldMarks(heldOut);
  const weight = bestWeight(gold, rows[0], rows[1]);
  const thresholds = tuneThresholds({ gold, marks: mixRows(rows, [weight, 1 - weight]) });
  const { manifest, ...rest } = await combineModels(name, { kind: "interpolate", weight }, models);
  return { model: { ...rest, manifest: { ...manifest, style: { ...manifest.style, thresholds } } }, weight };
}
