import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { run, serve } from "../../cli/src/command.fixture.js";
import { EXAMPLE } from "./page/example.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const PHONE = { width: 360, height: 700 };

describe.runIf(process.env.TEST_CHROMIUM)("in Chromium", () => {
  let [browser, server, page] = [];
  const [requests, errors] = [[], []];
  const until = (read, expected) => expect.poll(read, { timeout: 30_000 }).toEqual(expected);
  const says = (selector, pattern) => until(() => page.textContent(selector), expect.stringMatching(pattern));
  const reportText = () =>
    page.evaluate(() =>
      document.querySelector("#report").ariaBusy === "true"
        ? "…"
        : [...document.querySelectorAll("#report p")].map((line) => line.textContent).join("\n"),
    );
  const shows = (text) => until(reportText, typeof text === "string" ? text : expect.stringMatching(text));
  const open = (name, content) => page.setInputFiles("#file", { name, mimeType: "", buffer: Buffer.from(content) });
  const violations = async () =>
    (await page.evaluate(`${AXE}; axe.run()`)).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);

  /** Puts the caret after some text of the report. */
  async function caretAfter(text) {
    await page.focus("#report");
    await page.evaluate((wanted) => {
      getSelection().collapse(document.querySelector("#report"), 0);
      window.find(wanted, true);
      getSelection().collapseToEnd();
    }, text);
    await says("#word", new RegExp(text.split(" ").at(-1).replace(".", "\\.")));
  }

  async function signIn(token) {
    await page.fill("#token", token);
    await page.press("#token", "Enter");
  }

  async function newPage() {
    page = await (await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] })).newPage();
    page.context().on("request", (request) => requests.push(request));
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(server.url);
  }

  beforeAll(async () => {
    [server, browser] = await Promise.all([
      serve({ MEDPUNCT_TOKEN: "secret" }),
      chromium.launch({ executablePath: process.env.TEST_CHROMIUM }),
    ]);
    await newPage();
  });
  afterEach(() => expect(errors.splice(0)).toEqual([]));
  afterAll(async () => {
    server?.child.kill();
    await browser?.close();
  });

  test("a wrong token and failed downloads are explained, and can be tried again", async () => {
    await signIn("wrong");
    await says("#problem", /token was refused/);
    for (const file of ["**/network.onnx", "**/*.wasm"]) {
      await page.context().route(file, (route) => route.abort());
      await (file.endsWith("onnx") ? signIn("secret") : page.click("#retry"));
      await says("#problem", file.endsWith("onnx") ? /could not finish downloading/ : /could not start/);
      await page.context().unroute(file);
    }
    await page.click("#retry");
    await says("#status", /^Ready/);
  });

  test("gives the command's report, to copy with its headings or to download", async () => {
    const { text } = JSON.parse(run(["--to", "json"], EXAMPLE).stdout);
    await page.click("#example");
    await shows(text);
    await page.click("#copy");
    await says("#status", /Copied/);
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text);
    expect(
      await page.evaluate(async () => (await (await navigator.clipboard.read())[0].getType("text/html")).text()),
    ).toContain("<h2>CHIEF COMPLAINT:</h2>");
    const saved = async (id) =>
      readFileSync(await (await Promise.all([page.waitForEvent("download"), page.click(id)]))[0].path(), "latin1");
    expect([
      await saved("#download"),
      (await saved("#download-word")).slice(0, 2),
      JSON.parse(await saved("#download-corrections")),
    ]).toEqual([`${text}\n`, "PK", { version: 1, draft: EXAMPLE, text }]);
    expect(await saved("#download-html")).toContain("<li>");
    expect(await violations()).toEqual([]);
  });

  test("typing in the report corrects it, capitals follow, and undo and redo take only that", async () => {
    await page.fill("#input", "He has chest pain. It is worse.");
    await shows("He has chest pain. It is worse.");
    await caretAfter("pain.");
    await page.keyboard.press("Backspace");
    await page.keyboard.type(",");
    await shows("He has chest pain, it is worse.");
    await page.keyboard.press("Control+z");
    await shows("He has chest pain. It is worse.");
    await page.keyboard.press("Control+Shift+z");
    await shows("He has chest pain, it is worse.");
    await caretAfter("has");
    await page.keyboard.type(" mild");
    await page.click("#tools >> text=¶");
    await shows("He has mild\n\nChest pain, it is worse.");
  });

  test("corrections outlast typing in a CRLF file and a change of options, but not a new dictation", async () => {
    await open("note.txt", "seen today\r\n\r\nshe is allergic to penicilin aspirin is tolerated");
    await shows(/penicilin/);
    await caretAfter("penicilin");
    await page.click("#tools >> text=?");
    await page.evaluate(() => {
      const box = document.querySelector("#input");
      box.focus();
      box.setSelectionRange(box.value.indexOf("penicilin"), box.value.indexOf("penicilin"));
    });
    await page.keyboard.type("the ");
    for (let i = 0; i < 6; i++) await page.keyboard.press("ArrowRight");
    await page.keyboard.type("l");
    await page.check("#numbers");
    await shows(/the penicillin\?\sAspirin/);
    await page.uncheck("#numbers");
    await page.fill("#input", "seen today\n\nshe is allergic to the penicillin aspirin and codeine");
    await shows(/^[^?]*codeine\.$/);
    await says("#status", /went with their words: 1/);
  });

  test("a bad file changes nothing, Example can be undone, and leaving asks first", async () => {
    const before = await page.inputValue("#input");
    for (const [name, content, message] of [
      ["a.json", '{"other": 1}', /Known shapes/],
      ["b.txt", "", /no words/],
    ]) {
      await open(name, content);
      await says("#problem", message);
    }
    await page.click("#example");
    await page.click("#undo");
    expect(await page.inputValue("#input")).toBe(before);
    expect(await page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })))).toBe(false);
  });

  test("Copy waits for a long text", async () => {
    await page.fill("#input", `${EXAMPLE} `.repeat(40));
    await page.click("#copy");
    await until(async () => (await page.evaluate(() => navigator.clipboard.readText())).length > 20_000, true);
  });

  test("on a phone, the review walk takes the other reading, and a rewrite is taken back", async () => {
    await page.setViewportSize(PHONE);
    await open("clinic.yaml", "base: uk\nterms: [ZorVex]");
    await page.check("#spoken");
    await page.fill("#input", "doctor patel gave zorvex for her history of all um and more");
    await shows(/^Dr Patel gave ZorVex/);
    await page.click('#report [aria-label*="um"]');
    await shows(/ um/i);
    await page.fill("#input", "she takes levothyroxine one twenty five micrograms daily");
    await shows(/125 mcg/);
    await page.click("#next");
    await says("#review-item", /High risk.*two ways/);
    expect(await violations()).toEqual([]);
    await page.click("#take-other");
    await shows(/1, 25 mcg/);
    expect((await page.locator("#status").boundingBox()).y).toBeLessThan(PHONE.height);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
    await page.uncheck("#spoken");
  });

  test("a transcript keeps its speakers and times through typing, and a tap plays a word", async () => {
    await open(
      "visit.json",
      JSON.stringify({
        segments: [
          ["<img/src=x> hurts when", "a"],
          ["walking", "b"],
        ].map(([text, speaker], i) => ({ text, speaker, start: 2 * i, end: 2 * i + 1 })),
      }),
    );
    await shows(/^<img\/src=x>.* when[.?:]\sWalking\.$/i);
    const before = await reportText();
    await page.focus("#input");
    await page.keyboard.press("Control+End");
    await page.keyboard.type(" ");
    await shows(before);
    const header = Buffer.from(
      "RIFF\x24\x7d\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\0\x7d\0\0",
      "latin1",
    );
    await open("visit.wav", Buffer.concat([header, Buffer.alloc(32_000, 128)]));
    await page.waitForSelector("#audio:visible");
    await page.click("#report p:last-child", { position: { x: 300, y: 10 } });
    await until(() => page.evaluate(() => document.querySelector("#audio").currentTime > 1.6), true);
    expect(await page.locator("main img").count()).toBe(0);
  });

  test("Stages offers the paper's model with its forms, and marks her choices", async () => {
    await page.fill("#input", "it reads 120/80");
    await shows(/120\/80/);
    await caretAfter("reads");
    await page.click("#tools >> text=,");
    await page.click("#show-stages");
    await says("#stages", /^(?!.*DDD).*yours/);
    await page.selectOption("#stages-model", "stages-model");
    await says("#stages", /DDD\/DD/);
    expect(await violations()).toEqual([]);
  });

  test("nothing was sent or stored", async () => {
    expect(requests.length).toBeGreaterThan(4);
    expect(
      requests.filter(
        (request) => !request.url().includes(server.url) || request.postData() || request.url().includes("?"),
      ),
    ).toEqual([]);
    expect(await page.context().storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
  });
});
