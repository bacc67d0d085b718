export { withPath } from "./errors.js";
export { listFiles } from "./list.js";
export { type Access, accessOf } from "./permissions.js";
export { removeStaleTemporaries, writeAtomically } from "./write.js";
