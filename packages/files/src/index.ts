export { checkNoClash, type NamedFile, realPath } from "./clashes.js";
export { fileError, withPath } from "./errors.js";
export { listFiles } from "./list.js";
export { type Access, accessOf } from "./permissions.js";
export { removeStaleTemporaries, writeAtomically } from "./write.js";
