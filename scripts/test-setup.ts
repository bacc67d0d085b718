import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { COMMAND, findChromium } from "./workspace.js";

/** Finds the optional tools, tells the tests, and says at the end what had to be skipped. */
export async function setup(): Promise<() => void> {
  const { nativeEnvironment } = await import(new URL("../packages/backend-tfjs/dist/setup.js", import.meta.url).href);
  const info = spawnSync(process.execPath, [COMMAND, "info", "paper", "--backend", "tfjs", "--to", "json"], {
    encoding: "utf8",
  });
  const skipped: string[] = [];
  if (JSON.parse(info.stdout).runtime === "tfjs-node")
    Object.assign(process.env, nativeEnvironment(), { TEST_TENSORFLOW: "1" });
  else skipped.push("Skipped the native TensorFlow tests. To run them: npm start -- setup-tensorflow");
  process.env.TEST_CHROMIUM = findChromium() ?? "";
  if (!process.env.TEST_CHROMIUM)
    skipped.push("Skipped the browser tests. To run them, install Chromium or set CHROMIUM to its path.");
  process.env.TEST_FIREFOX =
    [process.env.FIREFOX, "/usr/bin/firefox-esr"].find((path) => path && existsSync(path)) ?? "";
  if (!process.env.TEST_FIREFOX)
    skipped.push("Skipped the editor's tests in Firefox. To run them, install Firefox ESR or set FIREFOX to its path.");
  process.env.TEST_LIBREOFFICE = spawnSync("soffice", ["--version"]).status === 0 ? "1" : "";
  if (!process.env.TEST_LIBREOFFICE) skipped.push("Skipped opening a Word file. To run that, install LibreOffice.");
  if (process.env.REQUIRE_ALL_TESTS && skipped.length > 0) throw new Error(skipped.join("\n"));
  return (): void => {
    for (const line of skipped) console.log(line);
  };
}
