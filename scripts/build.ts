// Runs a turbo task with no telemetry, and with nothing on standard output, which `npm start` needs for the report.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { ROOT } from "./workspace.js";

const turbo = createRequire(import.meta.url).resolve("turbo/bin/turbo");
const { status, stdout, stderr } = spawnSync(
  process.execPath,
  [turbo, "run", process.argv[2] ?? "build", "--output-logs=errors-only"],
  {
    cwd: ROOT,
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" },
    encoding: "utf8",
  },
);
if (status !== 0) console.error(stdout, stderr);
process.exitCode = status ?? 1;
