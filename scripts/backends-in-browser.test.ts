import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { weightShapes } from "../packages/backend-tfjs/dist/network.js";
import { createRandom } from "../packages/train/dist/index.js";
import { exportNetwork } from "../packages/train/dist/network.js";
import { ROOT } from "./workspace.js";

const RUNTIME = join(ROOT, "packages", "backend-onnx", "dist", "runtime");
const ONNX_WASM = "ort-wasm-simd-threaded.wasm";

function networkOf(architecture) {
  const shape = { architecture, vocabulary: 8, slots: 2, embedding: 6, hidden: 5, head: 3, outputs: { marks: 4 } };
  const random = createRandom(2);
  const values = Object.entries(weightShapes(shape)).map(([name, axes]) => [
    name,
    new Float32Array(axes.reduce((a, b) => a * b)).map(() => 2 * random.next() - 1),
  ]);
  const { onnx, weights } = exportNetwork(shape, Object.fromEntries(values), "float32");
  return { shape, weights, onnx: [...onnx] };
}

/** An app as a bundler sees it. It imports each backend by its plain name, and is given no settings for either. */
const app = (setUp) => `
  import { createBackend as onnx } from "@medpunct/backend-onnx";
  import { createBackend as tfjs } from "@medpunct/backend-tfjs";
  import { checkBackend } from "@medpunct/tagger/conformance";
  ${setUp}
  globalThis.check = async (stored, options) => {
    const network = { ...stored, onnx: Uint8Array.from(stored.onnx) };
    await checkBackend(onnx(), network);
    await checkBackend(tfjs(options), network, onnx());
    return (await tfjs(options).load(network)).runtime;
  };`;

const WITH_WEBGL = 'import "@tensorflow/tfjs-backend-webgl";';

describe.runIf(process.env.TEST_CHROMIUM)("the backends, bundled and in Chromium", () => {
  let [browser, script] = [];
  const server = createServer(({ url }, response) => {
    if (url === "/")
      response.setHeader("Content-Type", "text/html").end('<script type="module" src="app.js"></script>');
    else if (url === "/app.js") response.setHeader("Content-Type", "text/javascript").end(script);
    else if (url === `/${ONNX_WASM}`)
      response.setHeader("Content-Type", "application/wasm").end(readFileSync(join(RUNTIME, ONNX_WASM)));
    else response.writeHead(404).end();
  });

  async function open(setUp) {
    const { outputFiles } = await build({
      stdin: { contents: app(setUp), resolveDir: join(ROOT, "examples", "readmes") },
      nodePaths: [join(ROOT, "packages", "backend-tfjs", "node_modules")],
      bundle: true,
      minify: true,
      format: "esm",
      write: false,
    });
    script = outputFiles[0].contents;
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    return (architecture, options) => page.evaluate((args) => check(...args), [networkOf(architecture), options]);
  }

  beforeAll(async () => {
    await once(server.listen(0, "127.0.0.1"), "listening");
    // With no graphics card, this gives WebGL in software.
    browser = await chromium.launch({
      executablePath: process.env.TEST_CHROMIUM,
      args: ["--enable-unsafe-swiftshader"],
    });
  });
  afterAll(async () => {
    await browser?.close();
    server.close();
  });

  test("tfjs conforms on WebAssembly, and agrees with ONNX Runtime", async () => {
    const check = await open("");
    expect([await check("bilstm"), await check("attention-gru")]).toEqual(["tfjs-wasm", "tfjs-wasm"]);
    await expect(check("bilstm", { backend: "webgpu" })).rejects.toThrow(/no backend "webgpu"/);
  });

  test("tfjs keeps to the backend that the app has registered, unless it is told another", async () => {
    const check = await open(WITH_WEBGL);
    expect([await check("bilstm"), await check("attention-gru")]).toEqual(["tfjs-webgl", "tfjs-webgl"]);
    expect(await check("bilstm", { backend: "wasm" })).toBe("tfjs-wasm");
  });

  test("tfjs names the remedy when its .wasm file is not where it is said to be", async () => {
    await expect((await open(""))("bilstm", { wasmPaths: "/nowhere" })).rejects.toThrow(/wasmPaths/);
  });
});
