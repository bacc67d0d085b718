import { expect, test, vi } from "vitest";
import { createPunctuator, fetchModel } from "./index.js";
import { loadModel } from "./node.js";
import { scriptedTagger } from "./taggers.fixture.js";

const tagger = scriptedTagger({});
const punctuator = await createPunctuator({ tagger });
const reason = new Error("The user left.");
const never = () => new Promise(() => {});

function abortedSoon() {
  const controller = new AbortController();
  setTimeout(() => controller.abort(reason));
  return controller.signal;
}

async function drain(items) {
  for await (const _ of items);
}

test("a signal that has aborted stops every call with its reason", async () => {
  const options = { signal: AbortSignal.abort(reason) };
  for (const call of [
    () => punctuator.punctuate("", options),
    () => punctuator.analyze("no pain", options),
    () => drain(punctuator.stream(["no pain"], options)),
    () => drain(punctuator.transformStream(options).readable),
    () => punctuator.live(options).push("no pain"),
    () => createPunctuator({ tagger, ...options }),
    () => loadModel(new URL("../../model-paper/model/", import.meta.url), options),
    () => fetchModel(new URL("data:,"), options),
  ])
    await expect(call()).rejects.toBe(reason);
});

test("a timer can abort a long text, though the tagger never lets timers run", async () => {
  const words = 2_000_000;
  const tag = vi.fn(tagger.tag);
  const counted = await createPunctuator({ tagger: { ...tagger, tag } });
  await expect(counted.punctuate("pain ".repeat(words), { signal: abortedSoon() })).rejects.toBe(reason);
  expect(tag.mock.calls.flat(3).length).toBeLessThan(words / 2);
  expect((await counted.punctuate("no pain")).text).toBe("No pain.");
});

test("an abort does not wait for a stalled tagger or source", async () => {
  const stalled = await createPunctuator({ tagger: { ...tagger, tag: never } });
  await expect(stalled.punctuate("no pain", { signal: abortedSoon() })).rejects.toBe(reason);
  const source = (async function* () {
    yield await never();
  })();
  await expect(drain(punctuator.stream(source, { signal: abortedSoon() }))).rejects.toBe(reason);
  await expect(drain(punctuator.transformStream({ signal: abortedSoon() }).readable)).rejects.toBe(reason);
});

test("a stream that is left early closes its source", async () => {
  const close = vi.fn();
  const source = (async function* () {
    try {
      for (;;) yield "no pain ".repeat(100);
    } finally {
      close();
    }
  })();
  for await (const _ of punctuator.stream(source, { signal: new AbortController().signal })) break;
  expect(close).toHaveBeenCalledOnce();
});

test("a signal serves in place of the options, and a controller in place of its signal", async () => {
  const controller = new AbortController();
  controller.abort(reason);
  const folder = String(new URL("../../model-paper/model/", import.meta.url));
  for (const call of [
    () => punctuator.punctuate("no pain", controller.signal),
    () => punctuator.punctuate("no pain", controller),
    () => drain(punctuator.stream(["no pain"], { signal: controller })),
    () => createPunctuator({ tagger, signal: controller }),
    () => loadModel(folder, { signal: controller }),
  ])
    await expect(call()).rejects.toBe(reason);
  expect((await loadModel(folder, { signal: new AbortController() })).manifest.language).toBe("en");
});
