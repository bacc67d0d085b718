import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { encodeWav } from "@medpunct/listen";
import { createListener } from "@medpunct/listen/node";
import { createToneRecognizer, speakInTones } from "@medpunct/listen/testing";
import { modelUrl } from "@medpunct/model-clinical";
import { loadModel } from "@medpunct/pipeline/node";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { startServer } from "../../server/dist/index.js";
import { clinicianAt, launchChromium, silence, until } from "./page.fixture.js";

const RATE = 48_000;
const wav = (text) => encodeWav(speakInTones(text, RATE), RATE);
/** The second phrase never pauses, so only Stop can end it. */
const SPEECH = `| no fever | ${"and so on ".repeat(25)}`;

describe.runIf(process.env.TEST_CHROMIUM)("dictating in Chromium", () => {
  let [folder, server, browser, page, she] = [];
  const [errors, posted] = [[], []];
  const dictation = () => page.inputValue("#input");
  const value = (selector, name) => page.$eval(selector, (target, key) => target[key], name);

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "dictating-"));
    writeFileSync(join(folder, "speech.wav"), wav(SPEECH));
    [server, browser] = await Promise.all([
      startServer({
        ...{ port: 0, workers: 1, grace: 100, pageModel: await loadModel(modelUrl) },
        loader: { module: new URL("../../cli/dist/load.js", import.meta.url), argument: {} },
        listener: createListener({ recognizer: createToneRecognizer() }),
      }),
      launchChromium([
        "--use-fake-device-for-media-stream",
        `--use-file-for-fake-audio-capture=${join(folder, "speech.wav")}%noloop`,
      ]),
    ]);
    page = await browser.newPage();
    she = clinicianAt(page);
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("request", (request) => request.method() === "POST" && posted.push(new URL(request.url())));
    await page.goto(server.url);
  });
  afterEach(() => expect(errors.splice(0)).toEqual([]));
  afterAll(async () => {
    await browser?.close();
    await server?.close();
    rmSync(folder, { recursive: true });
  });

  test("an opened recording becomes a tidied report", async () => {
    await she.says("#audio-goes", /^Audio goes to medpunct on this computer, and is not stored/);
    await she.open({ "note.wav": wav("take five milligrams daily") });
    await she.shows("Take 5 mg daily.");
    expect(await page.isChecked("#tidy")).toBe(true);
  });

  test("a recording that cannot be read is named, in one message", async () => {
    await she.open({ "broken.wav": "RIFF and then nothing" });
    await she.says("#problem", /“broken.wav” was not transcribed/);
    await until(() => page.$eval("#audio", ({ error }) => error !== null), true);
    expect(await page.locator("#problem .notice").count()).toBe(1);
  });

  test("a silent recording is said to be, and not to be half done", async () => {
    await she.open({ "quiet.wav": silence(2) });
    await she.says("#problem", /No speech was heard/);
    await she.says("#transcribed", /^$/);
  });

  test("a refused microphone gets a clear message", async () => {
    await she.begin("she has today");
    await page.click("#dictate");
    await she.says("#problem", /not allowed to use the microphone/);
    expect(await value("#dictate", "ariaPressed")).toBe("false");
  });

  test("phrases arrive at the caret, Stop keeps the last, and a failed request loses none", async () => {
    await page.context().grantPermissions(["microphone"]);
    await she.caretAfter("has");
    await page.keyboard.press("Shift");
    await page.click("#dictate");
    await until(dictation, "she has no fever today");
    await until(async () => (await value("#level", "value")) > 0.5, true);
    expect(await page.isVisible("#problem")).toBe(false);
    expect(await she.violations()).toEqual([]);

    await page.route("**/v1/transcribe*", (route) => route.abort());
    await page.click("#dictate");
    await she.says("#problem", /stopped answering.*is kept/);
    await page.click("#copy");
    await she.says("#unchecked:visible", /not all in the report yet/);
    await page.keyboard.press("Escape");
    await page.unroute("**/v1/transcribe*");
    await page.click("#retry-listening");
    await until(dictation, expect.stringMatching(/^she has no fever and .*today$/));
  });

  test("a tap plays its phrase, and audio went to the page's own server alone", async () => {
    await page.check("#marks");
    await she.shows(/no fever/);
    await page.click("#report p", { position: { x: 115, y: 10 } });
    await until(async () => (await value("#clip", "currentTime")) > 0, true);
    expect(await value("#clip", "duration")).toBeLessThan(2);
    expect(new Set(posted.map(({ origin }) => origin))).toEqual(new Set([server.url]));
    expect(await page.context().storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
  });

  test("a phrase replaces the words that are selected in the report", async () => {
    await she.begin("she has a rash today");
    await she.selectText("a rash");
    await page.keyboard.press("Shift");
    await page.click("#dictate");
    await until(dictation, "she has no fever today");
    await until(async () => (await value("#level", "value")) > 0.5, true);
    await page.click("#dictate");
    await until(dictation, expect.stringMatching(/^she has no fever and .*today$/));
  });

  test("audio that would leave this computer is said to, and waits for a press", async () => {
    const recognizer = { available: true, state: "ready", forwardsTo: "gpu.example.org", limits: { bytes: 1e8 } };
    await page.route("**/v1/recognizer", (route) => route.fulfill({ json: recognizer }));
    page.on("dialog", (dialog) => dialog.accept());
    await page.reload();
    await she.says("#audio-goes", /from there to gpu\.example\.org/);
    posted.length = 0;
    await she.open({ "note.wav": wav("all is well") });
    await she.says("#transcribe:visible", /^Transcribe$/);
    expect(posted).toEqual([]);
    await page.click("#transcribe");
    await she.shows("All is well.");
  });
});
