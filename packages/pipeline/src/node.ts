export { listFiles, withPath, writeAtomically } from "./files.js";
export { checkNoModelIn, loadModel, saveModel } from "./model/folder.js";
