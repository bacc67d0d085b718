export { listFiles, withPath, writeAtomically } from "@medpunct/files";
export { checkNoModelIn, loadModel, saveModel } from "@medpunct/model/node";
export { type BatchOptions, type FileResult, punctuateFiles, readTextChunks } from "./batch/punctuate-files.js";
export { loadStyle, STYLE_FILE } from "./style-file.js";
