import { afterEach, expect, test, vi } from "vitest";
import { createPunctuator } from "./index.js";
import { createLifetime } from "./lifetime.js";
import { loadModel } from "./node.js";
import { scriptedTagger } from "./taggers.fixture.js";

const tagger = scriptedTagger({});
const model = await loadModel(new URL("../../model-paper/model/", import.meta.url));
const closed = expect.objectContaining({ code: "CLOSED", message: expect.stringMatching(/disposed of. Make another/) });
afterEach(() => vi.useRealTimers());

test("a network's punctuator frees its session once, and then refuses every call", async () => {
  const session = { runtime: "test", run: vi.fn(), dispose: vi.fn() };
  const punctuator = await createPunctuator({ model, backend: { load: async () => session } });
  const live = punctuator.live();
  await punctuator.dispose();
  await punctuator.dispose();
  for (const call of [
    () => punctuator.punctuate("no pain"),
    () => punctuator.analyze("no pain"),
    () => punctuator.stream(["no pain"]).next(),
    () => punctuator.tagger.tag([[{ text: "pain" }]]),
    () => live.push("no pain"),
  ])
    await expect(call()).rejects.toEqual(closed);
  expect(session.dispose).toHaveBeenCalledOnce();
  expect(session.run).not.toHaveBeenCalled();
});

test("disposal lets a call under way finish all its batches", async () => {
  const events = [];
  const lifetime = createLifetime({ ...tagger, dispose: async () => events.push("freed") }, true);
  const call = lifetime.during(async () => {
    for (const batch of [1, 2]) {
      await new Promise((resolve) => setTimeout(resolve));
      await lifetime.tagger.tag([[{ text: "pain" }]]);
      events.push(batch);
    }
  });
  await Promise.all([lifetime.dispose(), call]);
  expect(events).toEqual([1, 2, "freed"]);
});

test("a punctuator with no runtime still works after disposal", async () => {
  const punctuator = await createPunctuator({ tagger });
  await punctuator.dispose();
  expect((await punctuator.punctuate("no pain")).text).toBe("No pain.");
});

test("an abort and disposal each stop a live session's timer", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const punctuator = await createPunctuator({ tagger });
  const [controller, reason] = [new AbortController(), new Error("The user left.")];
  const idle = { idleFlush: 600_000, onIdle: vi.fn() };
  const aborted = punctuator.live({ ...idle, signal: controller.signal });
  await Promise.all([aborted.push("no pain"), punctuator.live(idle).push("no pain")]);
  expect(vi.getTimerCount()).toBe(2);
  controller.abort(reason);
  await expect(aborted.push("today")).rejects.toBe(reason);
  expect(vi.getTimerCount()).toBe(1);
  await punctuator.dispose();
  expect(vi.getTimerCount()).toBe(0);
});

test("a failure while settling in a silence is given to the next call", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const [tag, failure] = [vi.fn(tagger.tag), new Error("The device was lost.")];
  const live = (await createPunctuator({ tagger: { ...tagger, tag } })).live({ idleFlush: 300, onIdle: vi.fn() });
  await live.push("no pain");
  tag.mockRejectedValueOnce(failure);
  await vi.advanceTimersByTimeAsync(300);
  await expect(live.push("today")).rejects.toBe(failure);
});
