import { expect, test, vi } from "vitest";
import { createRemoteRecognizer } from "./index.js";
import { mock } from "./mock.fixture.js";
import { createListener } from "./node.js";

const SECOND = new Float32Array(16_000);
const refusal = (status, headers) => Response.json({ error: { message: "Zebulon" } }, { status, headers });
const ask = async (answer, path = "/v1", options = {}) =>
  createRemoteRecognizer((await mock(answer)).url + path, options).recognize(SECOND, { prompt: "Lasix." });

test("sends the protocol's fields, and keeps the reply's marks, times and confidence", async () => {
  const sent = {};
  const answer = async (request) => {
    const form = await request.formData();
    Object.assign(sent, Object.fromEntries(form), {
      url: request.url,
      key: request.headers.get("Authorization"),
      "timestamp_granularities[]": form.getAll("timestamp_granularities[]"),
    });
    return Response.json({
      text: "No fever.",
      words: [
        { word: "No", start: 0.1, end: 0.3 },
        { word: "fever", start: 0.4, end: 0.8 },
      ],
      segments: [{ text: " No fever.", start: 0, end: 1, avg_logprob: -0.5, no_speech_prob: 0.01 }],
    });
  };
  expect(await ask(answer, "/v1/?model=large-v3", { key: "secret" })).toMatchObject([
    { text: "No", startTime: 0.1, endTime: 0.3, confidence: expect.closeTo(0.61) },
    { text: "fever.", startTime: 0.4, endTime: 0.8 },
  ]);
  expect({ ...sent, file: [sent.file.name, sent.file.size] }).toEqual({
    ...{ url: "http://localhost/v1/audio/transcriptions", key: "Bearer secret", file: ["audio.wav", 32_044] },
    ...{ model: "large-v3", language: "en", prompt: "Lasix.", response_format: "verbose_json" },
    "timestamp_granularities[]": ["word", "segment"],
  });
});

test("takes a reply with no times, and drops a segment that was made up over noise", async () => {
  for (const reply of [Response.json({ text: " No fever." }), Response.json({ text: "No fever.", segments: [] })])
    expect(await ask(() => reply)).toEqual([{ text: "No fever." }]);
  expect(await ask(() => new Response("No fever.\n"))).toEqual([{ text: "No fever." }]);
  const segments = [{ text: "Thank you.", start: 0, end: 1, avg_logprob: -1.4, no_speech_prob: 0.9 }];
  expect(await ask(() => Response.json({ text: "Thank you.", segments }))).toEqual([]);
});

test("finds whisper.cpp's route and a model's only format, and remembers them", async () => {
  const asked = [];
  const { url } = await mock(async (request) => {
    const format = (await request.formData()).get("response_format");
    asked.push(`${new URL(request.url).pathname} ${format}`);
    if (!request.url.endsWith("/inference")) return refusal(404);
    return format === "json" ? Response.json({ text: "yes" }) : refusal(400);
  });
  const recognizer = createRemoteRecognizer(url);
  await recognizer.recognize(SECOND);
  await recognizer.recognize(SECOND);
  expect(asked).toEqual([
    "/v1/audio/transcriptions verbose_json",
    "/inference verbose_json",
    "/inference json",
    "/inference json",
  ]);
});

test("tries again when the server is busy", async () => {
  const replies = [
    refusal(429, { "Retry-After": "0" }),
    refusal(503, { "Retry-After": "0" }),
    Response.json({ text: "yes" }),
  ];
  expect(await ask(() => replies.shift())).toEqual([{ text: "yes" }]);
});

test.each([
  [() => refusal(401), /401.*MEDPUNCT_RECOGNIZER_KEY/],
  [() => refusal(400), /400.*\?model=/],
  [() => refusal(413), /413.*1 MB/],
  [() => refusal(500, { "Retry-After": "0" }), /500.*its log/],
  [() => refusal(307, { Location: "/elsewhere" }), /307.*redirects/],
  [() => refusal(200), /other than a transcription/],
  [() => new Response("<p>Zebulon", { headers: { "Content-Type": "text/html" } }), /other than a transcription/],
])("a failure names its remedy, and never quotes the server: %#", async (answer, remedy) => {
  const { message } = await ask(answer).catch((error) => error);
  expect(message).toMatch(remedy);
  expect(message).not.toContain("Zebulon");
});

test("says when the server is silent, or is not there", async () => {
  await expect(ask(() => new Promise(() => {}), "/v1", { timeout: 50 })).rejects.toThrow(/no answer/);
  const { url, close } = await mock(() => refusal(500));
  close();
  await expect(createRemoteRecognizer(url).recognize(SECOND)).rejects.toThrow(/cannot be reached/);
});

// Making a listener sends nothing.
test.each([
  ["http://localhost:8000/v1", undefined],
  ["http://127.0.0.1:8000", undefined],
  ["http://[::1]:8000", undefined],
  ["https://speech.example.org/v1", "speech.example.org"],
  ["http://localhost.example.org:8000", "localhost.example.org:8000"],
  ["http://127.0.0.1.example.org", "127.0.0.1.example.org"],
])("%s is on another machine: %s", (recognizer, host) => {
  const onNotice = vi.fn();
  expect(createListener({ recognizer, onNotice }).status().forwardsTo).toBe(host);
  expect(onNotice.mock.calls.flat()).toEqual(host ? [expect.stringContaining(`leave this machine for ${host}`)] : []);
});

test("keeps all of a reply's text when its segments hold only some", async () => {
  const reply = { text: "No fever. No chills.", segments: [{ text: "No fever.", start: 0, end: 0.5 }] };
  expect(await ask(() => Response.json(reply))).toEqual([
    { text: "No", startTime: 0, endTime: 0.5 },
    { text: "fever.", startTime: 0, endTime: 0.5 },
    { text: "No", startTime: 0.5, endTime: 0.5 },
    { text: "chills.", startTime: 0.5, endTime: 0.5 },
  ]);
});

test("tries again when the connection is dropped", async () => {
  const replies = [undefined, Response.json({ text: "yes" })];
  expect(await ask(() => replies.shift())).toEqual([{ text: "yes" }]);
});

test("does not blame the model's name once that has worked", async () => {
  const replies = [Response.json({ text: "yes" }), refusal(400)];
  const recognizer = createRemoteRecognizer((await mock(() => replies.shift())).url);
  await recognizer.recognize(SECOND);
  await expect(recognizer.recognize(SECOND)).rejects.toThrow(/400. It took earlier audio/);
});
