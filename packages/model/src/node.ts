export { checkNoModelIn, loadModel, saveModel } from "./folder.js";
