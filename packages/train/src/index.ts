export { type Adaptation, adaptModel } from "./adapt.js";
export { speakCommands } from "./augment/commands.js";
export { simulateErrors } from "./augment/recognition-errors.js";
export { speakNumbers } from "./augment/speak.js";
export { labelExamples, readAnnotations, readLabelled } from "./corpus/annotations.js";
export { type Document, readDocuments, readTextFile, readTexts } from "./corpus/documents.js";
export {
  type CrfModelOptions,
  type CrfOptions,
  crossValidate,
  trainCrfModel,
  trainCrfTagger,
} from "./crf/train-crf.js";
export { evaluateEnglish, evaluateJapanese } from "./evaluate-model.js";
export { type Example, markProbabilities, toExample } from "./examples.js";
export { createRandom, type Random } from "./random.js";
export { scoreProbabilities, tuneWeight } from "./tuning.js";
