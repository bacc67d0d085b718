// onnxruntime-web installs 150 MB, of which this backend runs one WebAssembly file and its loaders. Those ship with it.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const LOADERS = ["ort.node.min.mjs", "ort.wasm.bundle.min.mjs", "ort-wasm-simd-threaded.mjs"];
const WASM = "ort-wasm-simd-threaded.wasm";

export function copyRuntime(dist: string): void {
  const from = dirname(createRequire(import.meta.url).resolve(`onnxruntime-web/${WASM}`));
  mkdirSync(join(dist, "runtime"), { recursive: true });
  copyFileSync(join(from, WASM), join(dist, "runtime", WASM));
  // Their source maps stay behind.
  for (const file of LOADERS)
    writeFileSync(
      join(dist, "runtime", file),
      readFileSync(join(from, file), "utf8").replace(/^\/\/# sourceMappingURL=.*$/m, ""),
    );
}
