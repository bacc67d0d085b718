import { createBackend } from "@medpunct/backend-onnx";
import { createPunctuator, HOUSE_STYLES } from "@medpunct/pipeline";
import { chromium } from "playwright-core";
import { type Benchmark, percentile, readSpoken, seconds, serve, shipped, show } from "./support.js";

const WORDS = 20_000;

/** Milliseconds from a tap on a mark's button until the page is laid out again, and until a typed word is in the report. */
async function inPage(text: string): Promise<{ correction: number[]; typing: number[] }> {
  const [{ url, stop }, browser] = [
    await serve(),
    await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" }),
  ];
  const page = await browser.newPage();
  await page.goto(url);
  await page.fill("#input", text);
  await page.waitForSelector(`#status >> text=${WORDS} words`, { timeout: 300_000 });
  await page.click("#next");
  const times = await page.evaluate(async () => {
    const [correction, typing]: number[][] = [[], []];
    const [buttons, report] = [
      document.querySelectorAll<HTMLElement>("#tools button"),
      document.getElementById("report") as HTMLElement,
    ];
    for (let i = 0; i < 25; i++) {
      await new Promise((resolve) => setTimeout(resolve, 50));
      const start = performance.now();
      buttons[i % 2].click();
      report.getBoundingClientRect();
      correction.push(performance.now() - start);
    }
    const box = document.getElementById("input") as HTMLTextAreaElement;
    for (let i = 0; i < 5; i++) {
      box.focus();
      box.setSelectionRange(0, 0);
      const start = performance.now();
      box.dispatchEvent(new InputEvent("beforeinput"));
      document.execCommand("insertText", false, "the ");
      while (report.ariaBusy === "true") await new Promise((resolve) => setTimeout(resolve));
      typing.push(performance.now() - start);
    }
    return { correction, typing };
  });
  await browser.close();
  stop();
  return times;
}

export const editing: Benchmark = async (locate) => {
  const text = (await readSpoken(locate("dictation/test.tsv.gz"))).slice(0, WORDS).join(" ");
  const punctuator = await createPunctuator({ model: await shipped("clinical"), backend: createBackend() });
  const analysis = await punctuator.analyze(text);
  const { words } = analysis.report();
  const [whole, again, restyled]: number[][] = [[], [], []];
  for (let i = 0; i < 5; i++) whole.push(1000 * (await seconds(() => punctuator.punctuate(text))));
  for (let i = 0; i < 40; i++)
    again.push(
      1000 * (await seconds(() => analysis.report({ edits: new Map([[words[100 * i].start, { mark: "COMMA" }]]) }))),
    );
  for (let i = 0; i < 40; i++)
    restyled.push(1000 * (await seconds(() => analysis.report({ houseStyle: HOUSE_STYLES[i % 2 ? "us" : "uk"] }))));
  const { correction, typing } = await inPage(text);
  const rows = Object.entries({
    "library: punctuate from the start": whole,
    "library: a correction, after analyze": again,
    "library: another style, after analyze": restyled,
    "page: a correction": correction,
    "page: a word typed at the start": typing,
  });
  show(`${WORDS} words`, [
    ["what", "median, ms"],
    ...rows.map(([name, times]) => [name, percentile(times, 0.5).toFixed(0)]),
  ]);
};
