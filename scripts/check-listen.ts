// Runs real recognisers on speech from espeak-ng: in the command, and in Chromium with a fake microphone.
// It downloads two models, which is why it is no part of `npm test`.
import assert from "node:assert/strict";
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { chromium } from "playwright-core";
import { COMMAND, findChromium } from "./workspace.js";

const SCRATCH = mkdtempSync(join(tmpdir(), "medpunct-listen-"));
const SENTENCES = ["He has had chest pain for three days.", "His blood pressure is normal."];
/** The voice is a robot's, so only its clearest words are asked for. */
const HEARD = /pain.*blood pressure.*normal/is;

/** A WAV file of these sentences, with a pause after each. */
function speak(name: string, sentences: readonly string[]): string {
  const path = join(SCRATCH, name);
  const script = sentences.map((sentence: string): string => `${sentence} <break time="1200ms"/>`).join(" ");
  execFileSync("espeak-ng", ["-v", "en-us", "-s", "140", "-m", "-w", path, script]);
  return path;
}

const medpunct = async (args: string[], env: NodeJS.ProcessEnv = {}): Promise<string> =>
  (await promisify(execFile)(process.execPath, [COMMAND, ...args], { env: { ...process.env, ...env } })).stdout;

const note = speak("note.wav", SENTENCES);

for (const recognizer of ["moonshine-tiny", "whisper-base"]) {
  assert.match(await medpunct([note, "--recognizer", recognizer]), HEARD);
  console.log(`ok: the command, with ${recognizer}`);
}

const hub = createServer((): never => assert.fail("A model that is already here was asked for again."));
await once(hub.listen(0, "127.0.0.1"), "listening");
const DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const EVENTS = [
  "the nurse came to the house and found him well",
  "he walked to the shop with his daughter",
  "there was a little pain in the left leg",
  "she called the office and asked for some advice",
  "we took a sample of blood in the morning",
  "the results came back and all of them were good",
  "he said that he was feeling very much better",
];
const week = speak(
  "week.wav",
  DAYS.map((day: string, i: number): string => `On ${day} ${EVENTS[i]}.`),
);
const { text, words } = JSON.parse(
  await medpunct([week, "--recognizer", "whisper-base", "--to", "json"], {
    HF_ENDPOINT: `http://127.0.0.1:${(hub.address() as AddressInfo).port}`,
  }),
);
hub.close();
assert.deepEqual(text.match(/\b[A-Z][a-z]+day\b/g), DAYS);
assert.ok(words.at(-1).endTime > 30 && words.at(-1).confidence > 0);
console.log("ok: offline, across a seam, with times and confidence");

const server = spawn(process.execPath, [COMMAND, "serve", "--port", "0", "--recognizer", "moonshine-tiny"], {
  stdio: ["ignore", "ignore", "pipe"],
});
const browser = await chromium.launch({
  executablePath: findChromium(),
  args: [
    "--use-fake-ui-for-media-stream",
    "--use-fake-device-for-media-stream",
    `--use-file-for-fake-audio-capture=${note}%noloop`,
  ],
});
try {
  const [line] = await once(createInterface(server.stderr), "line");
  const page = await browser.newPage();
  page.setDefaultTimeout(180_000);
  await page.goto(/http\S+/.exec(line)?.[0] ?? assert.fail(line));
  await page.locator("#dictate").click();
  await page.locator("#report", { hasText: HEARD }).waitFor();
  await page.locator("#dictate").click();
  console.log("ok: the page, with a fake microphone");
} finally {
  await browser.close();
  server.kill();
  rmSync(SCRATCH, { recursive: true });
}
