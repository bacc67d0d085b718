import { expect, test, vi } from "vitest";
import { createPhraseCutter, createRemoteRecognizer, encodeWav, transcribe } from "./index.js";
import { mock } from "./mock.fixture.js";
import { createListener, openRecording } from "./node.js";
import { createToneRecognizer, speakInTones } from "./testing.js";

const SPEECH = speakInTones("no fever");
const WAV = encodeWav(SPEECH, 16_000);
const tones = createToneRecognizer();
const never = () => new Promise(() => {});

async function segmentsOf(results) {
  const all = [];
  for await (const { segments } of results) all.push(...segments);
  return all;
}

test.each([
  [/recognizer must/, () => createListener({ recognizer: 42 })],
  [/recognizer must/, () => createListener({ recognizer: createToneRecognizer })],
  [/threads/, () => createListener({ recognizer: tones, threads: "two" })],
  [/onNotice/, () => createListener({ recognizer: tones, onNotice: true })],
  [/terms/, () => createListener({ recognizer: tones, style: { terms: ["Zorvex"] } })],
  [/timeout/, () => createRemoteRecognizer("http://localhost", { timeout: "5s" })],
  [/sampleRate/, () => createPhraseCutter({})],
  [/longest/, () => createPhraseCutter({ sampleRate: 16_000, longest: 0 })],
  [/sampleRate/, () => encodeWav(SPEECH)],
  [/longest/, () => openRecording(WAV, { longest: "1h" })],
  [/a recogniser/, () => segmentsOf(transcribe("whisper-base", [SPEECH]))],
  [/list of segments/, () => segmentsOf(transcribe({ recognize: async () => "no fever" }, [SPEECH]))],
])("a bad option is refused by name: %s", async (message, call) => {
  await expect(async () => call()).rejects.toMatchObject({
    code: "BAD_OPTION",
    message: expect.stringMatching(message),
  });
});

test("bytes and whole numbers are never taken for samples, nor anything else for a file", async () => {
  for (const audio of [[WAV], WAV, [new Int16Array(16_000)], "note.wav"])
    await expect(segmentsOf(transcribe(tones, audio))).rejects.toMatchObject({ code: "BAD_INPUT" });
  await expect(openRecording(undefined)).rejects.toThrow(/as a path/);
});

test("takes audio whole, a file by its URL, a server by its URL, and a null for a time that is not known", async () => {
  expect(await segmentsOf(transcribe(tones, SPEECH))).toEqual(await segmentsOf(transcribe(tones, [SPEECH])));
  const { url } = await mock(() => Response.json({ text: "no fever" }));
  const heard = createListener({ recognizer: new URL(url) }).listen(new URL("../fixtures/note.mp3", import.meta.url));
  expect(await segmentsOf(heard)).toMatchObject([{ text: "no fever" }]);
  const recognize = async () => [{ text: "words", startTime: 0, endTime: null }];
  const long = speakInTones("she denies fever chills or cough today");
  expect(await segmentsOf(transcribe({ recognize }, long))).toMatchObject([{ text: "words" }]);
});

test("an abort waits for no microphone, recogniser or busy server", async () => {
  const reason = new Error("stop");
  async function* microphone(stall) {
    yield SPEECH;
    await stall();
  }
  const busy = async (stall, signal) => {
    const { url } = await mock(() => {
      setTimeout(stall, 200);
      return new Response("", { status: 429, headers: { "Retry-After": "30" } });
    });
    return createRemoteRecognizer(url).recognize(SPEECH, { signal });
  };
  for (const start of [
    (stall, signal) => segmentsOf(transcribe(tones, microphone(stall), { signal })),
    (stall, signal) => segmentsOf(createListener({ recognizer: { recognize: stall } }).listen(WAV, { signal })),
    busy,
  ]) {
    const control = new AbortController();
    const stall = () => never(control.abort(reason));
    await expect(start(stall, control.signal)).rejects.toBe(reason);
  }
  await expect(createListener({ recognizer: tones }).prepare({ signal: AbortSignal.abort(reason) })).rejects.toBe(
    reason,
  );
});

test("a listener that is disposed of while it loads frees its recogniser, once, and hears no more", async () => {
  const dispose = vi.fn();
  const listener = createListener({ recognizer: { ...tones, dispose } });
  const preparing = expect(listener.prepare()).rejects.toMatchObject({ code: "CLOSED" });
  await Promise.all([listener.dispose(), listener.dispose(), preparing]);
  await expect(segmentsOf(listener.listen(WAV))).rejects.toMatchObject({ code: "CLOSED" });
  expect(dispose).toHaveBeenCalledOnce();
});
