import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createBackend } from "@medpunct/backend-onnx";
import { loadModel } from "@medpunct/model/node";
import { createPunctuator } from "@medpunct/pipeline";
import { build } from "esbuild";
import { expect, test } from "vitest";

const HERE = fileURLToPath(new URL(".", import.meta.url));
const MODEL = join(HERE, "../../../model-clinical/model");
const SAID = "the patient is alert she denies fever or chills plan rest and fluids ";

const APP = `
  import { createBackend } from "@medpunct/backend-onnx";
  import { loadModel } from "@medpunct/model/node";
  import { createPunctuator } from "@medpunct/pipeline";
  const model = await loadModel(${JSON.stringify(MODEL)});
  const punctuator = await createPunctuator({ model, backend: createBackend({ threads: 2 }) });`;

const node = (args, options) => spawnSync(process.execPath, args, { cwd: HERE, encoding: "utf8", ...options });

test("a long text gives the same words with the runtime in a thread of its own as without", async () => {
  const model = await loadModel(MODEL);
  const [apart, inline] = await Promise.all(
    [2, 1].map((threads) => createPunctuator({ model, backend: createBackend({ threads }) })),
  );
  expect([apart.tagger.overlaps, inline.tagger.overlaps]).toEqual([true, undefined]);
  const text = SAID.repeat(500);
  expect((await apart.punctuate(text)).words).toEqual((await inline.punctuate(text)).words);
});

test("a process may exit in the middle of a run", () => {
  const source = `${APP} for await (const _ of punctuator.stream(Array(99).fill("${SAID}".repeat(200)))) process.exit(3);`;
  expect(node(["--input-type=module", "--eval", source])).toMatchObject({ status: 3, stderr: "" });
});

test("an app that is bundled into one file, and so has no thread to start, still runs natively", async () => {
  const folder = mkdtempSync(join(tmpdir(), "bundled-"));
  const contents = `${APP} console.log(punctuator.tagger.overlaps, (await punctuator.punctuate("no pain")).text);`;
  const outfile = join(folder, "app.mjs");
  const stdin = { contents, resolveDir: HERE };
  await build({ stdin, outfile, bundle: true, platform: "node", format: "esm", logLevel: "error" });
  const runtime = createRequire(join(HERE, "../../../backend-onnx/")).resolve("onnxruntime-node/package.json");
  const { stdout } = node([outfile], { env: { ...process.env, NODE_PATH: join(runtime, "../..") } });
  rmSync(folder, { recursive: true });
  expect(stdout).toBe("undefined No pain.\n");
});
