export type { TrainingProgress } from "./network/fit.js";
export { readRecipe } from "./network/read-recipe.js";
export type { Recipe, RecipeInput } from "./network/recipe.js";
export { type RecipeOptions, runRecipe } from "./network/run-recipe.js";
export { CHECKPOINT_FILE, exportCheckpoint, type NetworkTrainingOptions, trainNetwork } from "./network/train.js";
export { convertModel } from "./onnx/convert.js";
export { exportNetwork } from "./onnx/export.js";
export type { Precision } from "./onnx/graph.js";
