import type { FromWorker, ToWorker } from "./messages.js";
import { recognise } from "./recogniser.js";

const [status, final, tail] = ["status", "final", "tail"].map((id) => document.getElementById(id) as HTMLElement);
const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
const send = (message: ToWorker): void => worker.postMessage(message);

worker.addEventListener("message", ({ data }: MessageEvent<FromWorker>): void => {
  if ("error" in data) {
    status.textContent = data.error;
    return;
  }
  final.append(data.final);
  tail.textContent = data.tail;
  status.textContent = data.isLast ? "Done." : "Listening…";
});

for await (const result of recognise()) send(result);
send("end");
