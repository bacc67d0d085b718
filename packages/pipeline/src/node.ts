export { type BatchOptions, type FileResult, punctuateFiles, readTextChunks } from "./documents/punctuate-files.js";
export { listFiles, withPath, writeAtomically } from "./files.js";
export { checkNoModelIn, loadModel, saveModel } from "./model/folder.js";
