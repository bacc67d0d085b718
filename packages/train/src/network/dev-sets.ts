import { createModel, loadTagger } from "@medpunct/model";
import type { Backend } from "@medpunct/tagger";
import { markProbabilities, toExample } from "../examples.js";
import type { Tagged } from "../tuning.js";
import type { Exported } from "./learner.js";
import type { TrainingData } from "./training-data.js";

/** What an exported network makes of the first `most` words of each dev set. */
export async function tagDevSets(
  { spec, files }: Exported,
  backend: Backend,
  { dev }: TrainingData,
  most: number = Number.POSITIVE_INFINITY,
): Promise<Record<string, Tagged>> {
  const tagger = await loadTagger(
    await createModel({ name: "", language: "", tagger: spec, style: {} }, files, ""),
    backend,
  );
  const sets: Record<string, Tagged> = {};
  for (const [name, rows] of Object.entries(dev)) {
    const example = toExample(rows.slice(0, most));
    sets[name] = { gold: example.marks, marks: await markProbabilities(tagger, [example]) };
  }
  await tagger.dispose?.();
  return sets;
}
