import { launch } from "puppeteer-core";
import { afterAll, beforeAll, describe } from "vitest";
import { serve } from "../../cli/src/command.fixture.js";
import { clinicianAt } from "./page.fixture.js";
import { testTyping } from "./typing.fixture.js";

/** Playwright drives only its own build of Firefox, so this gives Puppeteer's page the calls that the tests make. */
function asPlaywright(page) {
  async function press(chord) {
    const [key, ...held] = chord.split("+").reverse();
    for (const one of held) await page.keyboard.down(one);
    await page.keyboard.press(key);
    for (const one of held) await page.keyboard.up(one);
  }
  return {
    keyboard: { press, type: (text, options) => page.keyboard.type(text, options) },
    evaluate: (work, argument) => page.evaluate(work, argument),
    click: (selector) => page.click(selector),
    check: (selector) => page.click(selector),
    focus: (selector) => page.focus(selector),
    press: (selector, key) => page.focus(selector).then(() => press(key)),
    fill: (selector, text) => page.type(selector, text),
    textContent: (selector) => page.$eval(selector, ({ textContent }) => textContent),
    locator: (selector) => ({ count: async () => (await page.$$(selector)).length }),
  };
}

describe.runIf(process.env.TEST_FIREFOX)("in Firefox", () => {
  let [server, browser, page] = [];

  beforeAll(async () => {
    const defaultViewport = { width: 1280, height: 800 };
    [server, browser] = await Promise.all([
      serve(),
      launch({ browser: "firefox", executablePath: process.env.TEST_FIREFOX, defaultViewport }),
    ]);
    const own = await browser.newPage();
    await own.goto(server.url);
    page = asPlaywright(own);
    await own.waitForFunction(() => document.querySelector("#status").textContent === "Ready.", { timeout: 90_000 });
  });
  afterAll(async () => {
    server?.child.kill();
    await browser?.close();
  });

  testTyping(() => ({ page, she: clinicianAt(page) }));
});
