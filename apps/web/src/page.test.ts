import { readFileSync } from "node:fs";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { run, serve } from "../../cli/src/command.fixture.js";
import { followEdit } from "./page/corrections.js";
import { EXAMPLE } from "./page/example.js";

test("corrections follow their words through an edit", () => {
  const corrections = new Map([
    [0, "COMMA"],
    [4, "COLON"],
    [8, "PERIOD"],
  ]);
  expect([...followEdit(corrections, "one two six", "one three six")]).toEqual([
    [0, "COMMA"],
    [10, "PERIOD"],
  ]);
});

describe.runIf(process.env.TEST_CHROMIUM)("in Chromium", () => {
  let browser: Browser;
  let server: Awaited<ReturnType<typeof serve>>;
  let page: Page;
  const requests = [];
  const shows = (selector, expected) =>
    expect.poll(() => page.textContent(selector), { timeout: 60_000 }).toEqual(expected);

  beforeAll(async () => {
    [server, browser] = await Promise.all([
      serve({ MEDPUNCT_TOKEN: "secret" }),
      chromium.launch({ executablePath: process.env.TEST_CHROMIUM }),
    ]);
    page = await (await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"] })).newPage();
    page.context().on("request", (request) => requests.push(request));
    await page.goto(server.url);
    await page.fill("#token", "secret");
    await page.press("#token", "Enter");
    await page.waitForSelector("#status >> text=Ready.");
  });
  afterAll(async () => {
    server?.child.kill();
    await browser?.close();
  });

  test("gives the command's report, with doubtful marks highlighted, to copy or download", async () => {
    const { text, words } = JSON.parse(run(["--to", "json"], EXAMPLE).stdout);
    await page.click("#example");
    await shows("#report", text);
    expect(await page.locator("#report .doubt").allTextContents()).toEqual(
      words.filter(({ review }) => review === "doubt").map(({ written }) => written),
    );
    await page.click("#copy");
    await shows("#status", "Copied.");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(text);
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
    expect(readFileSync(await download.path(), "utf8")).toBe(`${text}\n`);
  });

  test("a mark changes by mouse or keyboard, and stays while typing goes on", async () => {
    await page.fill("#input", "she has no fever");
    await shows("#report", "She has no fever.");
    await page.click("#report >> text=has");
    await page.click("#menu >> text=Comma");
    await shows("#report", "She has, no fever.");
    await page.keyboard.press("Delete");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press(",");
    await page.focus("#input");
    await page.keyboard.press("Control+End");
    await page.keyboard.type(" today");
    await shows("#report", "She has no, fever today.");
  });

  test("takes a dropped transcript, refuses unknown JSON, and shows markup as text", async () => {
    const drop = (content) =>
      page.evaluate((text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "visit.json"));
        document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
      }, content);
    await drop('{"other": 1}');
    await shows("#problem", expect.stringContaining("Known shapes"));
    await drop('{"segments": [{"text": "<img/src=x> reads 120/80", "start": 0, "end": 2}]}');
    await shows("#report", expect.stringMatching(/^<img\/src=x>/i));
    await page.click("#show-stages");
    expect(await page.locator("#stages tr:last-child td").allTextContents()).toEqual([
      "120/80.",
      "DDD/DD",
      "DDD/DD",
      ...Array(4).fill(expect.stringMatching(/^\d+%$/)),
    ]);
    expect(await page.locator("main img").count()).toBe(0);
  });

  test("fits a phone, and has sent nothing anywhere", async () => {
    await page.setViewportSize({ width: 360, height: 700 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(requests.length).toBeGreaterThan(4);
    expect(
      requests.filter(
        (request) => !request.url().includes(server.url) || request.postData() || request.url().includes("?"),
      ),
    ).toEqual([]);
  });
});
