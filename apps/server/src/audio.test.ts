import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { encodeWav } from "@medpunct/listen";
import { createListener } from "@medpunct/listen/node";
import { createToneRecognizer, speakInTones } from "@medpunct/listen/testing";
import { expect, onTestFinished, test, vi } from "vitest";
// Worker threads load the built files.
import { startServer } from "../dist/index.js";

const pipeline = pathToFileURL(createRequire(import.meta.url).resolve("@medpunct/pipeline"));
const LOADER = `import { createPunctuator } from "${pipeline}";
export const loadPunctuator = () => createPunctuator({ tagger: { outputs: { marks: ["NONE"] }, context: 1,
  tag: async (sequences) => sequences.map((tokens) => ({ marks: new Float32Array(tokens.length).fill(1) })) } });`;

const wav = (text) => encodeWav(speakInTones(text), 16_000);
const LONG = wav("she is well today | ".repeat(40));
const linesOf = async (response) => (await response.text()).trim().split("\n").map(JSON.parse);

async function serve(recognizer, source = LOADER) {
  const listener = recognizer && createListener({ recognizer });
  const loader = { module: `data:text/javascript,${encodeURIComponent(source)}` };
  const server = await startServer({ port: 0, workers: 1, loader, listener, grace: 100 });
  onTestFinished(server.close);
  const post = (path, body, init) => fetch(server.url + path, { method: "POST", body, ...init });
  return { post, describe: async () => (await fetch(`${server.url}/v1/recognizer`)).json() };
}

/** Hears tones, but only as many times as it has been allowed to. */
function gated() {
  const waiting = [];
  const tones = createToneRecognizer();
  const recognize = (samples) => new Promise((resume) => waiting.push(resume)).then(() => tones.recognize(samples));
  return { recognize, waiting, reached: (count) => vi.waitUntil(() => waiting.length >= count, { timeout: 60_000 }) };
}

test("a recording gives a tidied report, or its segments passage by passage", async () => {
  const { post, describe } = await serve(createToneRecognizer());
  expect(await describe()).toEqual({
    ...{ available: true, name: "custom", state: "ready" },
    limits: { bytes: 120_000_000, seconds: 3600 },
  });
  const note = wav("take five milligrams daily");
  expect(await (await post("/v1/punctuate?to=text", note)).text()).toBe("Take 5 mg daily.\n");
  expect(await (await post("/v1/punctuate?to=text&tidy=false", note)).text()).toBe("Take five milligrams daily.\n");
  const lines = await linesOf(await post("/v1/transcribe", LONG));
  expect(lines.length).toBeGreaterThan(3);
  expect(lines.flatMap(({ segments }) => segments.map(({ text }) => text)).join(" ")).toBe(
    "she is well today ".repeat(40).trim(),
  );
  expect(lines.at(-1).done).toBe(lines.at(-1).duration);
});

test("bad audio and bad options are refused before the recogniser is asked", async () => {
  const recognize = vi.fn();
  const { post } = await serve({ recognize });
  const refusal = async (...args) => {
    const response = await post(...args);
    return `${response.status} ${(await response.json()).error.message}`;
  };
  expect(await refusal("/v1/transcribe", "")).toMatch(/^400 .*empty/);
  expect(await refusal("/v1/transcribe?language=french", LONG)).toMatch(/^400 .*language/);
  expect(await refusal("/v1/transcribe", "no fever")).toMatch(/^400 .*unknown format/);
  expect(await refusal("/v1/punctuate", LONG.subarray(0, 5000))).toMatch(/^400 .*damaged/);
  expect(await refusal("/v1/punctuate", "", { headers: { "Content-Type": "audio/wav" } })).toMatch(/^400 .*empty/);
  expect(await refusal("/v1/punctuate?to=srt&review", LONG)).toMatch(/^400 .*review/);
  expect(await refusal("/v1/punctuate", encodeWav(new Float32Array(4000 * 3610), 4000))).toMatch(/^413 .*60 minutes/);
  const huge = new Uint8Array(120_000_001);
  huge.set(LONG);
  expect(await refusal("/v1/transcribe", huge)).toMatch(/^413 .*120 MB/);
  expect(recognize).not.toHaveBeenCalled();
});

test("text is answered while a recording is heard, and hearing stops when its client leaves", async () => {
  const recognizer = gated();
  const { post } = await serve(recognizer);
  const leaving = new AbortController();
  const left = post("/v1/punctuate", LONG, { signal: leaving.signal }).catch(() => "left");
  await recognizer.reached(1);
  expect(await (await post("/v1/punctuate?to=text", "no fever")).text()).toBe("No fever.\n");
  leaving.abort();
  await left;
  const next = post("/v1/punctuate?to=text", wav("next"));
  await recognizer.reached(2);
  for (const resume of recognizer.waiting) resume();
  expect(await (await next).text()).toBe("Next.\n");
  expect(recognizer.waiting.length).toBe(2);
});

test("a recogniser that fails midway ends the lines with an error that quotes nothing", async () => {
  const { post } = await serve({ recognize: () => Promise.reject(new Error("Zebulon")) });
  const lines = await linesOf(await post("/v1/transcribe", LONG));
  expect(lines.at(-1)).toEqual({ error: { code: "INTERNAL", message: expect.not.stringContaining("Zebulon") } });
});

test("a server with no listener says what to install", async () => {
  const { post, describe } = await serve();
  expect(await describe()).toEqual({ available: false, reason: expect.stringContaining("@medpunct/listen") });
  for (const path of ["/v1/punctuate", "/v1/transcribe", "/v1/recognizer"])
    expect((await (await post(path, LONG)).json()).error.message).toContain("@medpunct/listen");
});

test("speech that gives no words is marked in the report, and told of", async () => {
  const { post } = await serve({ recognize: async () => [] });
  const response = await post("/v1/punctuate?to=text", wav("no fever"));
  expect(await response.text()).toMatch(/\[inaudible\]/i);
  expect(response.headers.get("Medpunct-Notice")).toMatch(/0:00 to 0:01 gave no words/);
  expect((await linesOf(await post("/v1/transcribe", wav("no fever")))).at(-1).notices).toHaveLength(1);
});

test("a recording is not refused in a language that has no tidying", async () => {
  const lacking = LOADER.replace("({ tagger", '({ language: { ...ENGLISH, lacks: ["tidy", "spoken"] }, tagger');
  const english = new URL("../../../packages/english/dist/index.js", import.meta.url);
  const { post } = await serve(createToneRecognizer(), `import { ENGLISH } from "${english}";${lacking}`);
  const note = wav("five comma six");
  expect(await (await post("/v1/punctuate?to=text", note)).text()).toBe("Five, six.\n");
  expect(await (await post("/v1/punctuate?to=text&tidy=false", note)).text()).toBe("Five comma six.\n");
});

test("an empty report from a silent recording says why it is empty", async () => {
  const { post } = await serve(createToneRecognizer());
  const response = await post("/v1/punctuate?to=text", encodeWav(new Float32Array(16_000), 16_000));
  expect([await response.text(), response.headers.get("Medpunct-Notice")]).toEqual([
    "",
    expect.stringMatching(/No speech/),
  ]);
});
