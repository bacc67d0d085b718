// onnxruntime-web installs 150 MB, of which this backend runs one WebAssembly file and its loaders. Those ship with it.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

export const NODE_LOADER: string = "ort.node.min.mjs";
const LOADERS = [NODE_LOADER, "ort.wasm.bundle.min.mjs", "ort-wasm-simd-threaded.mjs"];
const WASM = "ort-wasm-simd-threaded.wasm";

export function copyRuntime(folder: string): void {
  const from = dirname(createRequire(import.meta.url).resolve(`onnxruntime-web/${WASM}`));
  mkdirSync(folder, { recursive: true });
  copyFileSync(join(from, WASM), join(folder, WASM));
  // Their source maps stay behind.
  for (const file of LOADERS)
    writeFileSync(
      join(folder, file),
      readFileSync(join(from, file), "utf8").replace(/^\/\/# sourceMappingURL=.*$/m, ""),
    );
}
