export { type Adaptation, adaptModel } from "./adapt/adapt.js";
export { speakCommands } from "./augment/commands.js";
export { simulateErrors } from "./augment/recognition-errors.js";
export { speakNumbers } from "./augment/speak.js";
export { labelExamples, readAnnotations, readLabelled } from "./corpus/annotations.js";
export { type CorpusOptions, type Document, readDocuments, readTextFile, readTexts } from "./corpus/documents.js";
export { type ExampleOptions, readExamples } from "./corpus/examples.js";
export {
  type CrfModelOptions,
  type CrfOptions,
  crossValidate,
  trainCrfModel,
  trainCrfTagger,
} from "./crf/train-crf.js";
export { evaluateEdits, evaluateEnglish, evaluateJapanese, evaluateModel } from "./evaluate-model.js";
export { type Example, markProbabilities, toExample } from "./examples.js";
export { type ImportOptions, importModel } from "./import-model.js";
export { interpolateModels } from "./interpolate-models.js";
export { createRandom, type Random } from "./random.js";
export { fitReducerRecipe } from "./reducer-recipe.js";
export { isSpokenRecipe, trainSpoken } from "./spoken/train.js";
export { isTidyRecipe } from "./tidy/recipe.js";
export { trainTidy } from "./tidy/train.js";
export { scoreProbabilities, tuneWeight } from "./tuning.js";
