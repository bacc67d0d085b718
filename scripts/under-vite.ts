import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { findChromium } from "./workspace.js";

/** Runs an app with its own Vite, on the development server and then built, and gives its report once it is done. */
export async function textUnderVite(root: string): Promise<string[]> {
  const vite = await import(pathToFileURL(join(root, "node_modules", "vite", "dist", "node", "index.js")).href);
  const config = { root, logLevel: "error" };
  await vite.build(config);
  const browser = await chromium.launch({ executablePath: findChromium() });
  const texts: string[] = [];
  for (const server of [await (await vite.createServer(config)).listen(), await vite.preview(config)]) {
    const page = await browser.newPage();
    page.on("pageerror", (error: Error) => console.error(error.message));
    await page.goto(server.resolvedUrls.local[0]);
    await page.getByText("Done.").waitFor({ timeout: 90_000 });
    texts.push(await page.locator("#report").innerText());
    await page.close();
    await server.close();
  }
  await browser.close();
  return texts;
}
