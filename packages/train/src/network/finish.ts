import { createModel, type Model, type Style } from "@medpunct/pipeline";
import { writeCard } from "../card.js";
import { exportNetwork } from "../onnx/export.js";
import type { Precision } from "../onnx/graph.js";
import { countCases, generalStyle } from "../style.js";
import { scoreProbabilities, tuneTemperature, tuneThresholds, withTemperature } from "../tuning.js";
import type { Checkpoint } from "./checkpoint.js";
import { tagWithRun } from "./fit.js";
import type { TrainingData } from "./training-data.js";

const NETWORK_FILE = "network.onnx";

function learnStyle({ streams }: TrainingData): Style {
  const counts = countCases([]);
  for (const { rows, prose, literalCommands } of Object.values(streams)) {
    if (!literalCommands) countCases(rows, prose ? 0.25 : 1, counts);
  }
  return generalStyle(counts);
}

/** Makes a model of a run as it stands: calibrated on the dev set, with its style, as ONNX. */
export async function finishRun(run: Checkpoint, data: TrainingData, precision?: Precision): Promise<Model> {
  const { recipe, settings } = run;
  const gold = data.dev.map(({ mark }) => mark);
  const raw = (await tagWithRun(run, data.dev)).marks;
  const temperature = tuneTemperature(gold, raw);
  const marks = withTemperature(raw, temperature);
  const thresholds = tuneThresholds(gold, marks);
  const { onnx, weights } = exportNetwork(settings.shape, run.state.average, precision);
  const words = run.step * recipe.batch * recipe.length;
  const description = `A network of the ${settings.shape.architecture} kind, trained for ${words} words with seed ${recipe.seed}.`;
  return createModel(
    {
      name: recipe.name,
      language: "en",
      tagger: { kind: "network", file: NETWORK_FILE, weights, temperatures: { marks: temperature }, ...settings },
      style: { thresholds, ...(recipe.outputs.includes("case") && learnStyle(data)) },
    },
    new Map([[NETWORK_FILE, onnx]]),
    writeCard(recipe.name, description, scoreProbabilities(gold, marks, thresholds)),
  );
}
