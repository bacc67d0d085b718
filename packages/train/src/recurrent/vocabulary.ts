import { createDescriber, createEncoder, type EncoderSettings, type NetworkTaggerSettings } from "@medpunct/model";
import { type Orthography, spokenForm } from "@medpunct/normalize";
import { fitReducer } from "@medpunct/reduce";
import { KNOWN_OUTPUTS } from "@medpunct/tagger";
import { SPOKEN_WORDS } from "../augment/speak.js";
import type { Recipe } from "../network/recipe.js";
import type { TrainingData } from "../network/training-data.js";

const add = (counts: Map<string, number>, key: string, count: number): unknown =>
  counts.set(key, (counts.get(key) ?? 0) + count);

/** Reports count for more than prose. Augmentation adds words that edited text seldom has. */
function countWords({ augment }: Recipe, { streams }: TrainingData): Map<string, number> {
  const words = new Map<string, number>();
  for (const { rows, prose, uncounted } of Object.values(streams))
    if (!uncounted) for (const { text } of rows) add(words, text, prose ? 0.3 : 1);
  for (const word of augment.spoken > 0 ? SPOKEN_WORDS : []) add(words, word, 50);
  return words;
}

/** Fits the reducer, and ranks what the encoder sees by frequency. */
export function chooseSettings(recipe: Recipe, data: TrainingData, orthography?: Orthography): NetworkTaggerSettings {
  const words = countWords(recipe, data);
  const forms = new Map<string, number>();
  for (const [word, count] of words) for (const form of data.normalizer.normalizeWord(word)) add(forms, form, count);
  const encoder: EncoderSettings = {
    layout: recipe.network.architecture === "bilstm" ? "features" : "pieces",
    subwords: recipe.subwords,
    ...(orthography && { orthography }),
    ...(recipe.reducer && { reducer: fitReducer(forms, recipe.reducer).toJSON() }),
  };
  const describe = createDescriber(encoder);
  const names = new Map<string, number>();
  for (const [word, count] of words) {
    for (const name of describe(spokenForm(word)).flat()) if (name) add(names, name, count);
  }
  const vocabulary = [...names]
    .filter(([, count]) => count >= 2)
    .sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1))
    .slice(0, recipe.vocabulary - 2)
    .map(([name]) => name);
  const tags = Object.fromEntries(recipe.outputs.map((output: string) => [output, KNOWN_OUTPUTS[output]]));
  const shape = {
    ...recipe.network,
    vocabulary: vocabulary.length + 2,
    slots: encoder.layout === "pieces" ? 1 : createEncoder(encoder, [])("a").length,
    outputs: Object.fromEntries(Object.entries(tags).map(([output, { length }]) => [output, length])),
  };
  return { shape, tags, encoder, vocabulary, window: recipe.window, context: recipe.context };
}
