import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { mock } from "../mock.fixture.js";
import { createListener, modelFolder } from "../node.js";

vi.mock("./recognizer.js", () => ({ createLocalRecognizer: async () => ({ recognize: async () => [] }) }));

const FILES = {
  "config.json": "{}",
  "onnx/encoder_model_quantized.onnx": "weights",
  "onnx/encoder_model.onnx": "more",
};
const COMMIT = "c".repeat(40);

function entryOf([path, content]) {
  const sum = (kind, text) => createHash(kind).update(text).digest("hex");
  const lfs = path.endsWith(".onnx") ? { oid: sum("sha256", content) } : undefined;
  return { type: "file", path, size: content.length, oid: sum("sha1", `blob ${content.length}\0${content}`), lfs };
}

/** A hub with an empty cache. `log` gets its downloads and the listener's notices, in order. */
async function hub(intercept = () => undefined) {
  const log = [];
  const { url, close } = await mock((request) => {
    const { pathname } = new URL(request.url);
    const file = /\/resolve\/\w{40}\/(.+)/.exec(pathname)?.[1];
    if (file) log.push(pathname);
    const listing = pathname.includes("/tree/") ? Object.entries(FILES).map(entryOf) : { sha: COMMIT };
    return intercept(pathname) ?? (file ? new Response(FILES[file]) : Response.json(listing));
  });
  const cache = mkdtempSync(join(tmpdir(), "medpunct-"));
  vi.stubEnv("HF_ENDPOINT", url).stubEnv("XDG_CACHE_HOME", cache);
  onTestFinished(() => rmSync(cache, { recursive: true }));
  return { log, close, listen: (recognizer) => createListener({ recognizer, onNotice: (notice) => log.push(notice) }) };
}

test("a model's size is stated, then its pinned files are fetched, once", async () => {
  const { log, close, listen } = await hub();
  const listener = listen("whisper-base");
  expect([listener.status(), log]).toEqual([
    { name: "whisper-base", state: "absent", download: { bytes: 80e6, done: 0 } },
    [],
  ]);
  await listener.prepare();
  expect(log).toEqual([
    expect.stringMatching(/^Downloading whisper-base \(0 MB\)/),
    expect.stringMatching(/resolve\/27a07b4b\w+\/config.json$/),
    expect.stringMatching(/quantized.onnx$/),
  ]);
  close();
  const offline = listen("whisper-base");
  await offline.prepare();
  expect(offline.status()).toEqual({ name: "whisper-base", state: "ready" });
  await expect(listen("moonshine-tiny").prepare()).rejects.toThrow(/no connection.*folder/);
});

test("any other model is pinned to the commit that it had when it was fetched", async () => {
  const { log, listen } = await hub();
  await listen("clinic/own").prepare();
  expect(log[1]).toBe(`/clinic/own/resolve/${COMMIT}/config.json`);
});

test("a damaged file is never kept, and the next try fetches only what is missing", async () => {
  const damage = [new Response("weighty")];
  const { log, listen } = await hub((path) => (path.endsWith(".onnx") ? damage.shift() : undefined));
  const listener = listen("whisper-base");
  await expect(listener.prepare()).rejects.toThrow(/damaged.*Try again/);
  expect([listener.status().state, readdirSync(join(modelFolder("whisper-base"), "onnx"))]).toEqual(["absent", []]);
  await listener.prepare();
  expect(log.filter((line) => line.endsWith("config.json")).length).toBe(1);
});

test("where the default is refused, the next is used and the user is told, but a named model is never swapped", async () => {
  const { log, listen } = await hub((path) =>
    path.includes("small") ? Response.json({}, { status: 403 }) : undefined,
  );
  await listen().prepare();
  expect(log.at(-1)).toMatch(/^Using whisper-base, as whisper-small/);
  await expect(listen("whisper-small").prepare()).rejects.toThrow(/403/);
  expect(() => listen("wisper")).toThrow(/no recogniser "wisper".*whisper-base/);
});
