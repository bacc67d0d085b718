import { createRequire } from "node:module";

const require: NodeJS.Require = createRequire(import.meta.url);

/** Loads `@tensorflow/tfjs-node`, which registers the `tensorflow` backend. Returns false if it is not set up. */
export function loadNativeTensorFlow(): boolean {
  // tfjs-node calls two functions that Node 22 deprecates and later versions lack.
  const util = require("node:util");
  util.isNullOrUndefined = (value: unknown): boolean => value === null || value === undefined;
  util.isArray = Array.isArray;
  process.env.TF_CPP_MIN_LOG_LEVEL ??= "2";
  try {
    require("@tensorflow/tfjs-node");
    return true;
  } catch {
    return false;
  }
}

/** The only form in which tfjs-node's backend takes a 64-bit input. */
export function int64Scalar(value: number): object {
  return new (require("@tensorflow/tfjs-node/dist/int64_tensors").Int64Scalar)(value);
}
