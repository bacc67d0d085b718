// To run on TensorFlow.js, import this from @medpunct/backend-tfjs.
import { createBackend } from "@medpunct/backend-onnx";
import { createPunctuator, fetchModel, joinWords, type LiveSession, type Update } from "@medpunct/pipeline";
import type { FromWorker, ToWorker } from "./messages.js";

async function startSession(): Promise<LiveSession> {
  const model = await fetchModel(new URL(import.meta.env.BASE_URL, location.href));
  const punctuator = await createPunctuator({ model, backend: createBackend() });
  return punctuator.live({ spoken: true });
}

function feed(live: LiveSession, message: ToWorker): Promise<Update> {
  if (message === "end") return live.flush();
  return message.isFinal ? live.push(message.text) : live.revise(message.text);
}

const reply = (message: FromWorker): void => postMessage(message);
const session = startSession();

// Results that come while the model loads wait here. A session answers its calls in order.
addEventListener("message", async ({ data }: MessageEvent<ToWorker>): Promise<void> => {
  try {
    const { final, tail } = await feed(await session, data);
    reply({ final: joinWords(final), tail: joinWords(tail), isLast: data === "end" });
  } catch (error) {
    reply({ error: (error as Error).message });
  }
});
