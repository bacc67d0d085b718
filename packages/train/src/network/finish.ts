import { createModel, type Model, type Style } from "@medpunct/model";
import type { Backend } from "@medpunct/tagger";
import { writeCard } from "../card.js";
import { DEFAULT_LANGUAGE } from "../language.js";
import type { Precision } from "../onnx/graph.js";
import { countCases, generalStyle } from "../style.js";
import { pool, scoreProbabilities, tuneTemperature, tuneThresholds, withTemperature } from "../tuning.js";
import type { Checkpoint } from "./checkpoint.js";
import { tagDevSets } from "./dev-sets.js";
import type { Learner } from "./learner.js";
import type { TrainingData } from "./training-data.js";

function learnStyle({ streams, normalizer }: TrainingData): Style {
  const counts = countCases([]);
  for (const { rows, prose, looseCase, generate, uncounted } of Object.values(streams)) {
    if (!looseCase && !uncounted) countCases(rows, generate ? 0.05 : prose ? 0.25 : 1, counts);
  }
  const { terms = [], plainWords } = generalStyle(counts);
  return { terms: terms.filter((term: string): boolean => !normalizer.isTitle(term.toLowerCase())), plainWords };
}

/** Makes a model of a run as it stands: calibrated on the dev sets, with its style, as ONNX. */
export async function finishRun(
  { recipe, state, step }: Checkpoint,
  learner: Learner,
  data: TrainingData,
  backend: Backend,
  precision: Precision | undefined = recipe.precision,
): Promise<Model> {
  const { spec, files } = learner.export(state.average, precision);
  const raw = pool(Object.values(await tagDevSets({ spec, files }, backend, data)));
  const temperature = tuneTemperature(raw);
  const [gold, marks] = [raw.gold, withTemperature(raw.marks, temperature)];
  const thresholds = recipe.style?.thresholds ?? tuneThresholds({ gold, marks });
  const description = `${learner.description}, trained for ${step * recipe.batch * recipe.length} positions with seed ${recipe.seed}.`;
  return createModel(
    {
      name: recipe.name,
      language: recipe.language ?? DEFAULT_LANGUAGE,
      recipe: recipe.hashes,
      tagger: { ...spec, temperatures: { marks: temperature } },
      style: { ...recipe.style, thresholds, ...(recipe.outputs.includes("case") && learnStyle(data)) },
    },
    files,
    writeCard(recipe.name, description, scoreProbabilities(gold, marks, thresholds)),
  );
}
