import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { readPretrainedFile } from "./hub.js";

const [OLD, NEW] = ["a", "b"].map((digit) => digit.repeat(40));
const cache = mkdtempSync(join(tmpdir(), "hub-"));
let head = OLD;
let requests = 0;

/** A Hub with one model, each of whose files holds the commit that it was asked for at. */
const hub = createServer(({ url }, response) => {
  requests++;
  const [, route, revision] = /lab\/tiny\/(revision|tree|resolve)\/(\w+)/.exec(url) ?? [];
  const files = ["config.json", "tokenizer.json"].map((path) => ({ type: "file", path, size: 40, oid: "1" }));
  const body = { revision: JSON.stringify({ sha: head }), tree: JSON.stringify(files), resolve: revision }[route];
  response.writeHead(body ? 200 : 404).end(body);
});
const read = async (name, file) => new TextDecoder().decode(await readPretrainedFile(name, file));

beforeAll(async () => {
  await once(hub.listen(0, "127.0.0.1"), "listening");
  vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${hub.address().port}`).stubEnv("XDG_CACHE_HOME", cache);
});
afterAll(() => {
  hub.close();
  rmSync(cache, { recursive: true });
});

test("every file comes from one commit, though the branch moves on, and is fetched once", async () => {
  expect(await read("lab/tiny", "config.json")).toBe(OLD);
  head = NEW;
  expect(await read("lab/tiny", "tokenizer.json")).toBe(OLD);
  expect(await read(`lab/tiny@${NEW}`, "config.json")).toBe(NEW);
  const before = requests;
  await read("lab/tiny", "config.json");
  expect(requests).toBe(before);
});

test("a model or a file that the Hub lacks is named", async () => {
  await expect(read("lab/other", "config.json")).rejects.toThrow(/lab\/other.*status 404/);
  await expect(read("lab/tiny", "model.safetensors")).rejects.toThrow(/has no model.safetensors/);
});
