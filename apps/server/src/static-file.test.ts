import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { Hono } from "hono";
import { expect, test, vi } from "vitest";
import { staticFile } from "./static-file.js";

const CONTENT = Buffer.from("export const pain = 1;\n".repeat(100));
const DECODERS = { br: brotliDecompressSync, gzip: gunzipSync };
const appOf = (read) => new Hono().get("/", staticFile("main.js", read, {}));

test.each([
  ["gzip, deflate, br, zstd", "br"],
  ["gzip, deflate", "gzip"],
  ["br;q=0, gzip", "gzip"],
  ["identity", null],
  [undefined, null],
])("a client that accepts %s gets %s", async (accepted, encoding) => {
  const headers = accepted && { "Accept-Encoding": accepted };
  const response = await appOf(async () => CONTENT).request("/", { headers });
  const body = Buffer.from(await response.arrayBuffer());
  expect(response.headers.get("Content-Encoding")).toBe(encoding);
  expect(encoding ? DECODERS[encoding](body) : body).toEqual(CONTENT);
});

test("a file is compressed once", async () => {
  const read = vi.fn(async () => CONTENT);
  const app = appOf(read);
  await Promise.all([1, 2, 3].map(() => app.request("/", { headers: { "Accept-Encoding": "br" } })));
  expect(read).toHaveBeenCalledOnce();
});
