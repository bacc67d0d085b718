import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { encodeWav } from "@medpunct/listen";
import { openRecording } from "@medpunct/listen/node";
import { createToneRecognizer, speakInTones } from "@medpunct/listen/testing";
import { afterAll, expect, test } from "vitest";
import { start } from "./command.fixture.js";
import { createRecordings } from "./recordings.js";

const M4A = fileURLToPath(new URL("../../../packages/listen/fixtures/note.m4a", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "medpunct-"));
const prompts = [];

/** A transcription server that hears tones, but never the word "unheard". */
const server = createServer(async (request, response) => {
  const form = await new Response(Buffer.concat(await request.toArray()), { headers: request.headers }).formData();
  prompts.push(form.get("prompt"));
  const pieces = [];
  for await (const piece of (await openRecording(form.get("file"))).samples()) pieces.push(...piece);
  const heard = await createToneRecognizer().recognize(Float32Array.from(pieces));
  const segments = heard
    .filter(({ text }) => text !== "unheard")
    .map(({ text, startTime, endTime }) => ({ text, start: startTime, end: endTime }));
  response.setHeader("Content-Type", "application/json").end(JSON.stringify({ text: "", segments }));
});
await once(server.listen(0, "127.0.0.1"), "listening");
afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

async function run(args, input = "", env = {}) {
  const child = start(["--recognizer", `http://127.0.0.1:${server.address().port}/v1`, ...args], env);
  child.stdin.end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  return { stdout, stderr, status };
}

const wav = (said) => encodeWav(speakInTones(said), 16_000);
function save(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test("a recording gives a tidied report, from a file of any name or from a pipe", async () => {
  const note = wav("she takes five milligrams daily");
  expect((await run([save("dictation", note), "-"], note)).stdout).toBe(
    "She takes 5 mg daily.\n\nShe takes 5 mg daily.\n",
  );
  expect((await run(["--no-tidy"], note)).stdout).toBe("She takes five milligrams daily.\n");
});

test("its times reach the output, and the style's terms reach the recogniser", async () => {
  const style = save("clinic.yaml", "terms:\n  - Xarelto\n");
  const { words } = JSON.parse((await run([M4A, "--to", "json", "--style", style])).stdout);
  expect(words.find((word) => word.text.toLowerCase() === "take").startTime).toBeCloseTo(1.84, 1);
  expect(prompts.at(-1)).toContain("Xarelto");
});

test("silence gives no text, and says so", async () => {
  const { stdout, stderr, status } = await run([], wav("| | |"));
  expect([stdout.trim(), status]).toEqual(["", 0]);
  expect(stderr).toContain("No speech was heard");
});

test("a batch takes recordings beside text, names each bad one, and hears none twice", async () => {
  mkdirSync(join(folder, "in"));
  save("in/heard.wav", wav("she takes five milligrams"));
  save("in/typed.txt", "she takes five milligrams");
  save("in/empty.m4a", "");
  save("in/olympus.ds2", "\x03ds2\x01\0");
  const batch = () => run([join(folder, "in"), "--out-dir", join(folder, "out")]);
  const { stderr, status } = await batch();
  expect(status).toBe(1);
  expect(stderr).toMatch(/empty\.m4a: The recording is empty.*olympus\.ds2: The recording is DSS Pro.*2 written/s);
  const reports = ["heard", "typed"].map((name) => readFileSync(join(folder, "out", `${name}.txt`), "utf8"));
  expect(reports).toEqual(["She takes 5 mg.\n", "She takes five milligrams.\n"]);
  const calls = prompts.length;
  expect((await batch()).stderr).toContain("2 skipped");
  expect(prompts.length).toBe(calls);
  const paged = await run([
    join(folder, "in"),
    "--out-dir",
    join(folder, "out"),
    "--review-page",
    join(folder, "r.html"),
  ]);
  expect(paged.stderr.match(/\w+\.\w+(?=: .*again for the review page)/g)).toEqual(["heard.wav"]);
});

test("without the package, text still works, and audio says what to install", async () => {
  const hooks = save(
    "hooks.mjs",
    'export const resolve = (name, context, next) => next(name.replace("@medpunct/listen", "@medpunct/absent"), context);',
  );
  const register = save(
    "register.cjs",
    `require("module").register(require("url").pathToFileURL(${JSON.stringify(hooks)}));`,
  );
  const { stdout, stderr } = await run(["-", M4A], "no fever", {
    NODE_OPTIONS: `--require ${JSON.stringify(register)}`,
  });
  expect(stdout).toBe("No fever.\n");
  expect(stderr).toMatch(/note\.m4a: .*npm install @medpunct\/listen/);
});

test.each([
  ["fr", "pas de toux virgule pas de douleur", /^Pas de toux, pas de douleur/],
  ["es", "sin tos punto y coma sin fiebre", /^Sin tos; sin fiebre/],
])("a recording in %s, which has no tidying, has its spoken marks obeyed", async (lang, said, report) => {
  expect((await run(["--lang", lang], wav(said))).stdout).toMatch(report);
});

test("speech that gives no words is marked, told of, and listed for review", async () => {
  const { stdout, stderr } = await run(["--review"], wav("she takes | unheard unheard unheard unheard | daily"));
  expect(stdout).toMatch(/takes.*\[inaudible\].*daily.*to review.*inaudible/is);
  expect(stderr).toMatch(/from 0:0\d to 0:0\d gave no words/);
});

test("a pipe may bring a recording's header in pieces", async () => {
  const note = wav("no fever");
  const recognizer = `http://127.0.0.1:${server.address().port}/v1`;
  for (const output of ["whole", "live"]) {
    const pieces = Readable.from([note.subarray(0, 2), note.subarray(2, 7), note.subarray(7)]);
    const { input } = await createRecordings({ tidy: true, output, recognizer }).openStream(pieces);
    expect(input).toHaveProperty("segments");
  }
});
