export { listFiles, withPath, writeAtomically } from "./files.js";
