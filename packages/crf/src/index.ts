export type { LabelledSequence } from "./dataset.js";
export { dumpCrf } from "./dump.js";
export { CrfError, type CrfErrorCode } from "./errors.js";
export { loadCrf, saveCrf } from "./file.js";
export type { Crf, Features } from "./model.js";
export { pruneCrf } from "./prune.js";
export { marginals, viterbi } from "./tag.js";
export { type CrfTrainingOptions, trainCrf } from "./train.js";
