import { cp, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { CONTENT_SECURITY_POLICY } from "./src/index.js";

const HERE = dirname(fileURLToPath(import.meta.url));

/** Writes the page, less its model. `packages` is where to find `@medpunct/*`, if not in node_modules. */
export async function buildSite(folder: string, packages?: string): Promise<void> {
  await build({
    absWorkingDir: HERE,
    entryPoints: ["src/page/main.ts", "src/page/worker.ts", "src/page/capture.ts"],
    outdir: folder,
    bundle: true,
    minify: true,
    splitting: true,
    format: "esm",
    target: "es2022",
    nodePaths: packages ? [packages] : [],
    logLevel: "error",
  });
  await cp(join(HERE, "static"), folder, { recursive: true });
  const page = join(folder, "index.html");
  await writeFile(page, (await readFile(page, "utf8")).replace("POLICY", CONTENT_SECURITY_POLICY));
  const wasm = "ort-wasm-simd-threaded.wasm";
  const { resolve } = createRequire(import.meta.url);
  await cp(resolve(`onnxruntime-web/${wasm}`), join(folder, wasm));
  await cp(resolve("prosemirror-view/style/prosemirror.css"), join(folder, "prosemirror.css"));
}
