export { listFiles, withPath, writeAtomically } from "@medpunct/files";
export { checkNoModelIn, loadModel, saveModel } from "@medpunct/model/node";
export { checkBatch } from "./batch/check.js";
export type { BatchOptions, FileResult, OpenedInput } from "./batch/options.js";
export { punctuateFiles, readTextChunks } from "./batch/punctuate-files.js";
export { loadStyle, STYLE_FILE } from "./style-file.js";
