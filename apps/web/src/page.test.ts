import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Document, Packer, Paragraph } from "docx";
import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { run, serve } from "../../cli/src/command.fixture.js";
import { EXAMPLE } from "./page/example.js";
import { clinicianAt, launchChromium, PHONE, silence, until } from "./page.fixture.js";
import { randomSession, STEP } from "./session.fixture.js";
import { testTyping } from "./typing.fixture.js";

const DOSES = "she takes levothyroxine one twenty five micrograms daily and digoxin one twenty five micrograms daily";
const timed = (...texts) =>
  JSON.stringify({ segments: texts.map((text, i) => ({ text, speaker: `${i}`, start: 2 * i, end: 2 * i + 1 })) });

describe.runIf(process.env.TEST_CHROMIUM)("in Chromium", () => {
  let [browser, server, page, she, folder] = [];
  const [requests, errors] = [[], []];
  const audio = (name) => page.evaluate((key) => document.querySelector("#audio")[key], name);
  const names = () => page.locator("#notes .name").allTextContents();

  async function signIn(token) {
    await page.fill("#token", token);
    await page.press("#token", "Enter");
  }

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "page-"));
    const [style, template] = [join(folder, "ward.yaml"), join(folder, "letter.docx")];
    const children = ["Ward 9, about {{subject}}", "{{report}}"].map((text) => new Paragraph(text));
    writeFileSync(style, "terms: [QuorLab]");
    writeFileSync(template, await Packer.toBuffer(new Document({ sections: [{ children }] })));
    [server, browser] = await Promise.all([
      serve({ MEDPUNCT_TOKEN: "secret" }, ["--style", style, "--template", template]),
      launchChromium(),
    ]);
    page = await (await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] })).newPage();
    she = clinicianAt(page);
    page.context().on("request", (request) => requests.push(request));
    page.on("pageerror", (error) => errors.push(error.message));
    // Whether a recording is transcribed would depend on the models that this machine has.
    await page.context().route("**/v1/recognizer", (route) => route.fulfill({ status: 404 }));
    await page.goto(server.url);
  });
  afterEach(() => expect(errors.splice(0)).toEqual([]));
  afterAll(async () => {
    server?.child.kill();
    await browser?.close();
    rmSync(folder, { recursive: true });
  });

  test("a wrong token and failed downloads are explained, and can be tried again", async () => {
    await signIn("wrong");
    await she.says("#problem", /token was refused/);
    for (const file of ["**/network.onnx", "**/*.wasm"]) {
      await page.context().route(file, (route) => route.abort());
      await (file.endsWith("onnx") ? signIn("secret") : page.click("#retry-start"));
      await she.says("#problem", file.endsWith("onnx") ? /could not finish downloading/ : /could not start/);
      await page.context().unroute(file);
    }
    await page.click("#retry-start");
    await she.says("#status", /^Ready/);
    expect(await page.isVisible("#problem")).toBe(false);
  });

  test("gives the command's report, to copy with its headings", async () => {
    const { text } = JSON.parse(run(["--to", "json"], EXAMPLE).stdout);
    await page.click("#example");
    await she.shows(text);
    expect(await she.copied()).toEqual({ text, html: expect.stringContaining("<h2>CHIEF COMPLAINT:</h2>") });
    expect(await she.violations()).toEqual([]);
  });

  testTyping(() => ({ page, she }));

  test("pasted lines stay lines, in the report and in rich text", async () => {
    await she.begin("Seen today.");
    await she.caretAfter("today.");
    await she.paste(" <b>One</b>\r\nTwo\n\nThree");
    await she.shows("Seen today. <b>One</b>\nTwo\n\nThree");
    expect((await she.copied()).html).toMatch(/&lt;b&gt;One&lt;\/b&gt;<br\/?>Two<\/p>\s*<p>Three/);
  });

  test("a paste of rich text keeps what is raised and lowered, in either pane", async () => {
    await she.begin("Seen today.");
    await page.evaluate(() => {
      const forms = {
        "text/plain": "1. WCC 9 x 109/L, CO2 on the 2nd",
        "text/html": `<ol><li>WCC <i hidden>2</i>9 x 10<sup>9</sup>/L, CO<b style="vertical-align:sub">2</b> on the 2<sup>nd</sup>`,
      };
      const blobs = Object.entries(forms).map(([type, text]) => [type, new Blob([text], { type })]);
      return navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
    });
    await she.selectText("Seen today.");
    await page.keyboard.press("Control+v");
    await she.shows("1. WCC 9 x 10⁹/L, CO₂ on the 2nd");
    await she.begin("");
    await page.press("#input", "Control+v");
    await she.shows(/9 x 10⁹\/L, CO₂ on the 2nd/);
  });

  // SESSIONS=50 takes a longer look.
  test.each(
    fc
      .sample(fc.array(STEP, { minLength: 30, maxLength: 30 }), {
        seed: 22,
        numRuns: Number(process.env.SESSIONS ?? 3),
      })
      .map((steps, i) => [i, steps]),
  )("random keys, pastes, undo and options do what plain text would, and every export is the screen: %i", (_, steps) =>
    randomSession(page, she, steps),
  );

  test("a correction whose words were changed stays, is listed, and can give way", async () => {
    await she.begin("take 500 mg daily");
    await she.selectText("500");
    await page.keyboard.type("850");
    await page.fill("#input", "take 600 mg daily");
    await she.shows("Take 850 mg daily.");
    await page.click("#next");
    await she.says("#review-item", /dictation has changed.*Accept “850”.*Use “600”/s);
    await page.keyboard.press("u");
    await she.shows("Take 600 mg daily.");
  });

  test("Use writes its label, a double click settles one, and Copy first says what is left", async () => {
    await she.begin(DOSES, "#spoken");
    await page.click("#copy");
    await she.says("#unchecked", /2 high risks have not been checked/);
    await page.click("#check-first");
    await she.says("#review-count", /^1 of/);
    const [, label] = /“(.*)”/.exec(await page.textContent(".use"));
    await page.dblclick(".use >> nth=0");
    await she.shows(new RegExp(`levothyroxine ${label}.* digoxin 125 `));
    await she.says("#review-count", /, 1 high risk$/);
  });

  test("a held Enter settles one item, and saved corrections remember it", async () => {
    await she.begin(DOSES, "#spoken");
    await page.click("#next");
    await page.focus("#accept");
    for (const _ of [1, 2, 3]) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await she.says("#review-count", /, 1 high risk$/);
    await she.open({ "left.jsonl": await she.saved("#download-corrections") });
    await she.says("#review-count", /to check, 1 high risk$/);
  });

  test("typing goes on after a button's mark", async () => {
    await she.begin("She takes warfarin daily.");
    await she.caretAfter("warfarin");
    await page.click('[aria-label="Comma"]');
    await page.keyboard.type(" once");
    await she.shows("She takes warfarin, once daily.");
  });

  test("two files of one name are told apart", async () => {
    await she.begin("");
    for (const text of ["No fever.", "No cough."]) {
      await she.open({ "note.txt": text });
      await she.shows(text);
    }
    expect(await page.locator("#notes .name").allTextContents()).toEqual(["note.txt", "(2) note.txt"]);
  });

  test("a button for capitals acts on every selected word", async () => {
    await she.begin("She denies chest pain today.");
    await she.selectText("denies chest pain");
    await page.click('#tools [aria-label^="Upper case"]');
    await she.shows("She DENIES CHEST PAIN today.");
  });

  test("correcting by hand keeps the place in the review, and a mark goes on the word at the caret", async () => {
    await she.begin(DOSES, "#spoken");
    for (const _ of [1, 2]) await page.click("#next");
    await she.caretAfter("She tak");
    await page.click('#tools [aria-label="Period"]');
    await she.shows(/^She takes\. Levothyroxine/);
    await she.says("#review-count", /^2 of/);
  });

  test("↶ shows on hover or at the caret, and takes back one rewrite", async () => {
    await she.begin("doctor patel gave ten milligrams um twice daily", "#spoken");
    expect(await page.locator("#report .take-back, #hover:visible").count()).toBe(0);
    await page.hover("#report .rewritten >> text=10");
    await page.click("#hover .take-back");
    await she.shows(/^Dr\. Patel gave ten mg twice/);
    await she.caretAfter("mg");
    await page.click('#tools [aria-label*="“um”"]');
    await she.shows(/^Dr\. Patel gave ten mg um twice/);
  });

  test("several dictations become a list, each with its own recording, through Undo too", async () => {
    await she.begin("");
    await she.open({ "b.json": timed("knee pain"), "a.txt": "chest pain", "a.wav": silence(1), "b.wav": silence(2) });
    await she.shows("Chest pain.");
    expect([await names(), await page.textContent("#recording-name")]).toEqual([["a.txt", "b.json"], "a.wav"]);
    await page.click("#notes >> text=b.json");
    await she.shows("Knee pain.");
    await she.open({ "first.wav": silence(3) });
    await she.says("#recording-name", /first/);
    await she.open({ "later.txt": "hip pain" });
    await she.shows("Hip pain.");
    expect([await names(), await page.textContent("#recording-name")]).toEqual([
      ["a.txt", "b.json", "later.txt"],
      "first.wav",
    ]);
    for (const _ of [1, 2]) await page.click("#undo");
    await she.shows("Knee pain.");
    await until(async () => [await page.textContent("#recording-name"), await audio("duration")], ["b.wav", 2]);
    expect(await page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })))).toBe(false);
  });

  test("each refusal names its file and changes nothing else, and Undo covers a style", async () => {
    const before = await she.begin("she takes zorvex for the quorlab result");
    expect(before).toMatch(/[zZ]orvex.*QuorLab/);
    await she.open({
      "clinic.yaml.txt": "terms: [ZorVex]",
      "scan.png": "\x89PNG\r\n\x1a\n\0\0\0\0",
      "b.txt": "",
      "c.json": '{"a": 1}',
    });
    await she.says("#problem", /“b.txt”.*no words.*“c.json”.*recogniser.*“scan.png”/s);
    await she.shows(/ZorVex.*QuorLab/);
    expect(await page.textContent("#problem")).not.toMatch(/--|shapes/);
    await page.click("#undo");
    await she.shows(before);
    expect(await page.isVisible("#problem")).toBe(false);
    for (const [style, message] of [
      ["base: uk\nterms:\n  - wirte: a", /“x.yaml”.*Line 3.*wirte/],
      ["terms: [*a]", /“x.yaml”.*Line 1/],
    ]) {
      await she.open({ "x.yaml": style });
      await she.says("#problem", message);
    }
  });

  test("saved corrections open with the report as it was left", async () => {
    await she.begin("");
    await she.open({
      "corrections.jsonl": '{"version":1,"draft":"take 500 mg\\r\\ndaily","text":"Take 850 mg daily.\\n\\nMine."}\n',
    });
    await she.shows("Take 850 mg daily.\n\nMine.");
    await page.check("#spoken");
    await she.shows("Take 850 mg daily.\n\nMine.");
  });

  test("a tap plays its whole word at any speed, and does not stop the whole recording", async () => {
    await she.begin("");
    await she.open({ "visit.json": timed("<img/src=x> hurts when", "walking"), "visit.wav": silence(30) });
    await she.shows(/^<img\/src=x>.* when[.?:]\sWalking\.$/i);
    const tap = () => page.click("#report p:last-child", { position: { x: 500, y: 10 } });
    await page.evaluate(() => Object.assign(document.querySelector("#audio"), { playbackRate: 0.7 }));
    await tap();
    await until(async () => (await audio("currentTime")) > 1.6 && (await audio("paused")), true);
    expect(await audio("currentTime")).toBeGreaterThanOrEqual(3);
    await page.evaluate(() => Object.assign(document.querySelector("#audio"), { playbackRate: 4 }).play());
    await tap();
    await until(async () => (await audio("currentTime")) > 6, true);
    expect([await audio("paused"), await page.locator("main img").count()]).toEqual([false, 0]);
  });

  test("Stages shows rewrites and style for the model that it names, and offers no way to edit", async () => {
    await she.begin("um the quorlab reads one twenty over eighty", "#spoken");
    await page.click("#show-stages");
    await she.says("#stages", /filler removed.*→ QuorLab.*one twenty over eighty\s*120\/80/);
    await she.says("#stages-note", /“clinical”/);
    await page.selectOption("#stages-model", "stages-model");
    await she.says("#stages", /DDD\/DD/);
    await she.says("#stages-note", /“paper”/);
    expect(await page.locator('[aria-label="Report pane"] button:visible').allTextContents()).toEqual([
      "Report",
      "Stages",
    ]);
    expect(await she.violations()).toEqual([]);
    await page.click("#show-report");
  });

  test("another language is noticed, and can be chosen", async () => {
    const french =
      "la patiente est vue ce jour pour une douleur de la hanche elle ne prend pas de traitement et elle a une toux ";
    await she.begin(french.repeat(2), "#spoken");
    await she.says("#problem", /looks like French.*More options/);
    await page.click("#more-options summary");
    await page.selectOption("#language", "fr");
    await she.shows(JSON.parse(run(["--lang", "fr", "--commands", "--to", "json"], french.repeat(2)).stdout).text);
    expect([await page.isVisible("#problem"), await page.isDisabled("#spoken")]).toEqual([false, true]);
    await page.selectOption("#language", "en");
    await until(() => page.isChecked("#spoken"), true);
  });

  test.each([
    ["on its side", { width: PHONE.height, height: PHONE.width }],
    ["upright", PHONE],
  ])("on a phone %s, the word under review is in view, and Undo and Copy are in reach", async (_, size) => {
    await page.setViewportSize(size);
    await she.begin(`${EXAMPLE} ${DOSES} ${EXAMPLE}`, "#spoken");
    const isOnTop = (selector) =>
      page.evaluate((wanted) => {
        const [{ x, y, width, height }] = document.querySelector(wanted).getClientRects();
        return document.elementFromPoint(x + width / 2, y + height / 2)?.closest(wanted) != null;
      }, selector);
    for (const _ of [1, 2, 3, 4]) {
      await page.keyboard.press("F8");
      const parts = [".current", "#undo", "#copy", "#accept", "#next"];
      expect(await Promise.all(parts.map(isOnTop))).toEqual(parts.map(() => true));
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.width);
    expect(await she.violations()).toEqual([]);
  });

  test("Word goes on the clinic's letterhead, with its fields filled in", async () => {
    await she.begin("Seen today.");
    const file = await she.saved("#download-word", async () => {
      await page.fill("#fields textarea", "Jo <Smith>");
      await page.click("#fill");
    });
    const text = strFromU8(unzipSync(file)["word/document.xml"]).replace(/<.*?>/g, "").trim();
    expect(text).toBe("Ward 9, about Jo &lt;Smith&gt;Seen today.");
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
