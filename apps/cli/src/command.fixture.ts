import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const BIN = fileURLToPath(new URL("../bin/medpunct.js", import.meta.url));

export const run = (args, input = "", cwd = undefined) =>
  spawnSync(process.execPath, [BIN, ...args], { input, cwd, encoding: "utf8" });
export const start = (args, env = {}) => spawn(process.execPath, [BIN, ...args], { env: { ...process.env, ...env } });

export async function serve(env, args = []) {
  const child = start(["serve", "--port", "0", "--workers", "1", ...args], env);
  return { child, url: /http\S+/.exec(await once(child.stderr, "data"))[0] };
}
