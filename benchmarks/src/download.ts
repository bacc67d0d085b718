import { once } from "node:events";
import { existsSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { chromium } from "playwright-core";
import { NOT_SET_UP } from "./paired.js";
import { serve } from "./support.js";

/** What a new browser receives from `medpunct serve`, headers included, until its page shows a first report. */
export async function firstDownload(): Promise<string> {
  const executablePath = process.env.CHROMIUM ?? "/usr/bin/chromium";
  if (!existsSync(executablePath)) return NOT_SET_UP;
  const { url, stop } = await serve();
  const { hostname, port } = new URL(url);
  let bytes = 0;
  const meter = createServer((client: Socket): void => {
    const server = connect(Number(port), hostname).on("data", ({ length }: Buffer): void => {
      bytes += length;
    });
    for (const socket of [client, server]) socket.on("error", (): void => {});
    client.pipe(server).pipe(client);
  }).listen(0, "127.0.0.1");
  await once(meter, "listening");
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${(meter.address() as AddressInfo).port}/`);
    await page.fill("#input", "she denies fever or chills");
    await page.waitForSelector("#report >> text=chills.", { timeout: 120_000 });
    return `${(bytes / 1e6).toFixed(1)} MB`;
  } finally {
    await browser.close();
    meter.close();
    stop();
  }
}
