// TensorFlow.js installs 60 MB of sources, source maps and builds for other platforms, of which Node runs 3.
// So an install from git carries those files in its bundle, and does not depend on the packages.
import { cpSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** Each package's entry point in Node, and then what that loads. */
export const CARRIED: Readonly<Record<string, readonly string[]>> = {
  "@tensorflow/tfjs-core": ["tf-core.node.js"],
  "@tensorflow/tfjs-backend-wasm": ["tf-backend-wasm.node.js", "tfjs-backend-wasm-simd.wasm", "tfjs-backend-wasm.wasm"],
};

/** Installing `@tensorflow/tfjs-node` brings a whole copy, and a process must use only one. */
const entryPoint = (name: string, main: string): string => `let installed;
try {
  installed = require.resolve("${name}", { paths: [require("node:path").join(__dirname, "../../../..")] });
} catch {}
if (installed) module.exports = require(installed);
else module.exports = require("./${main}");
`;

export function carryTfjs(target: string): void {
  for (const [name, files] of Object.entries(CARRIED)) {
    const from = dirname(createRequire(import.meta.url).resolve(name));
    for (const file of files) cpSync(join(from, file), join(target, name, file));
    writeFileSync(join(target, name, "index.js"), entryPoint(name, files[0]));
    writeFileSync(
      join(target, name, "package.json"),
      JSON.stringify({ name, license: "Apache-2.0", main: "index.js" }),
    );
  }
}
