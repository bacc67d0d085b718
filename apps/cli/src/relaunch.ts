import { spawn } from "node:child_process";
import { once } from "node:events";

/** Where native TensorFlow loads only in a process started for it, runs this command again in one, and exits as it does. */
export async function relaunchForTensorFlow(): Promise<void> {
  const needed = (await import("@medpunct/backend-tfjs/setup")).nativeEnvironment();
  if (Object.keys(needed).length === 0) return;
  const child = spawn(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
    env: { ...process.env, ...needed },
    stdio: "inherit",
  });
  for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => child.kill(signal));
  const [code] = await once(child, "exit");
  process.exit(code ?? 1);
}
