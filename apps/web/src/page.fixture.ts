import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { chromium } from "playwright-core";
import { expect } from "vitest";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export const PHONE = { width: 360, height: 640 };

export const launchChromium = (args = []) => chromium.launch({ executablePath: process.env.TEST_CHROMIUM, args });

export const until = (read, expected) => expect.poll(read, { timeout: 30_000, interval: 25 }).toEqual(expected);

/** A silent WAV file of this many seconds. */
export function silence(seconds) {
  const header = Buffer.from(
    "RIFF____WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data____",
    "latin1",
  );
  header.writeUInt32LE(36 + 8000 * seconds, 4);
  header.writeUInt32LE(8000 * seconds, 40);
  return Buffer.concat([header, Buffer.alloc(8000 * seconds, 128)]);
}

/** What a clinician does and sees in a page. */
export function clinicianAt(page) {
  const lines = () => [...document.querySelectorAll("#report p")].map((line) => line.textContent).join("\n");
  const isBusy = () => page.evaluate(() => document.querySelector("#report").ariaBusy === "true");
  const frame = () => page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));

  async function report() {
    await until(isBusy, false);
    return page.evaluate(lines);
  }

  /** Selects a stretch of the report by its offsets, as a mouse would. */
  async function select(from, to = from) {
    await page.focus("#report");
    await frame();
    await page.evaluate(
      (offsets) => {
        const pointAt = (offset) => {
          for (const line of document.querySelectorAll("#report p")) {
            if (offset === 0) return [line, 0];
            const walker = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
            for (let node = walker.nextNode(); node; offset -= node.length, node = walker.nextNode())
              if (offset <= node.length) return [node, offset];
            offset--;
          }
        };
        getSelection().setBaseAndExtent(...offsets.flatMap(pointAt));
        document.dispatchEvent(new Event("selectionchange"));
      },
      [from, to],
    );
  }

  async function find(text) {
    const at = (await report()).indexOf(text);
    expect(at, text).toBeGreaterThanOrEqual(0);
    return at;
  }

  /** Presses Copy or a download, and goes on past any warning of high risks. */
  async function send(id) {
    const isRisky = /high risk/.test(await page.textContent("#review-count"));
    await page.click(id);
    if (isRisky) await page.click("#go-on");
  }

  return {
    report,
    select,
    send,
    says: (selector, pattern) => until(() => page.textContent(selector), expect.stringMatching(pattern)),
    shows: (text) => until(report, typeof text === "string" ? text : expect.stringMatching(text)),
    caretAfter: async (text) => select((await find(text)) + text.length),
    selectText: async (text) => select(await find(text), (await find(text)) + text.length),
    focused: () => page.evaluate(() => document.activeElement.id),
    /** Closes every dictation, and starts another under this option. */
    async begin(dictation, option = "#marks") {
      await page.click("#new");
      while ((await page.locator("#notes li").count()) > 1) await page.press("#notes li .quiet", "Enter");
      await page.check(option);
      await page.fill("#input", dictation);
      return report();
    },
    open: (files) =>
      page.setInputFiles(
        "#file",
        Object.entries(files).map(([name, content]) => ({ name, mimeType: "", buffer: Buffer.from(content) })),
      ),
    async paste(text) {
      await page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
      await page.keyboard.press("Control+v");
    },
    async copied() {
      await page.evaluate(() => navigator.clipboard.writeText(""));
      await send("#copy");
      await until(() => page.evaluate(async () => (await navigator.clipboard.readText()) !== ""), true);
      return page.evaluate(async () => {
        const [item] = await navigator.clipboard.read();
        const [text, html] = ["text/plain", "text/html"].map(async (type) => (await item.getType(type)).text());
        return { text: await text, html: await html };
      });
    },
    async saved(id, then) {
      const download = page.waitForEvent("download");
      await send(id);
      await then?.();
      return readFileSync(await (await download).path());
    },
    violations: async () =>
      (await page.evaluate(`${AXE}; axe.run()`)).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
  };
}
