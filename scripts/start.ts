// `npm start`: the command on the example, or with the given arguments from the folder where npm was called.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { COMMAND, ROOT } from "./workspace.js";

const args = process.argv.length > 2 ? process.argv.slice(2) : [join(ROOT, "examples", "dictation.txt")];
process.exitCode =
  spawnSync(process.execPath, [COMMAND, ...args], { cwd: process.env.INIT_CWD, stdio: "inherit" }).status ?? 1;
