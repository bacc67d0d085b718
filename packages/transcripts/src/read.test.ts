import { expect, test } from "vitest";
import { decodeText, readTranscript, streamTranscript, writeSubtitles } from "./index.js";

const each = (make) => [make("no", 1, 1.5), make("pain", 2, 2.5)];
const TIMED = each((text, startTime, endTime) => ({ text, startTime, endTime }));
const amazon = (IsPartial, Items) => ({ Transcript: { Results: [{ IsPartial, Alternatives: [{ Items }] }] } });
const SAMPLES = [
  [
    "whisper",
    { text: " no pain", segments: [{ words: each((word, start, end) => ({ word: ` ${word}`, start, end })) }] },
  ],
  ["whisper", { segments: each((text, start, end) => ({ text: ` ${text}`, start, end })) }],
  [
    "whisper-cpp",
    { transcription: each((text, from, to) => ({ text: ` ${text}`, offsets: { from: from * 1000, to: to * 1000 } })) },
  ],
  ["vosk", [{ partial: "know" }, { text: "no pain", result: each((word, start, end) => ({ word, start, end })) }]],
  [
    "amazon",
    {
      results: {
        items: each((content, start, end) => ({
          type: "pronunciation",
          alternatives: [{ content }],
          start_time: `${start}`,
          end_time: `${end}`,
        })),
      },
    },
  ],
  [
    "amazon",
    {
      results: {
        transcripts: [{ transcript: "no pain" }],
        channel_labels: {
          channels: [
            { items: each((content, start_time, end_time) => ({ alternatives: [{ content }], start_time, end_time })) },
          ],
        },
      },
    },
  ],
  [
    "amazon",
    [
      amazon(true, [{ Content: "know" }]),
      amazon(
        false,
        each((Content, StartTime, EndTime) => ({ Content, StartTime, EndTime })),
      ),
    ],
  ],
  [
    "google",
    {
      results: [
        {
          alternatives: [{ words: each((word, start, end) => ({ word, startTime: `${start}s`, endTime: `${end}s` })) }],
        },
      ],
    },
  ],
  [
    "deepgram",
    { results: { channels: [{ alternatives: [{ words: each((word, start, end) => ({ word, start, end })) }] }] } },
  ],
  [
    "assemblyai",
    { audio_url: "a.wav", words: each((text, start, end) => ({ text, start: start * 1000, end: end * 1000 })) },
  ],
  ["jsonl", each((text, start, end) => JSON.stringify({ text, start, end })).join("\n")],
  ["ctm", ";; note\nvisit A 1.00 0.50 no 0.9\nvisit A 2.00 0.50 pain\n"],
  ["srt", "1\n00:00:01,000 --> 00:00:01,500\n<i>no</i>\n\n2\n00:00:02,000 --> 00:00:02,500\npain\n"],
  ["vtt", "WEBVTT\n\nNOTE a\nb\n\nfirst\n00:01.000 --> 00:01.500 align:start\nno\n\n00:02.000 --> 00:02.500\npain\n"],
].map(([format, content]) => [format, typeof content === "string" ? content : JSON.stringify(content, null, 1)]);

test.each(SAMPLES)(
  "%s is detected and read: whole, as Windows saves it, and a character at a time",
  async (format, content) => {
    expect(readTranscript(content)).toMatchObject({ format, segments: TIMED });
    expect(
      readTranscript(Buffer.from(`\ufeff${content.replaceAll("\n", "\r\n")}`, "utf16le"), { format }).segments,
    ).toMatchObject(TIMED);
    const segments = [];
    for await (const event of streamTranscript([...content])) segments.push(...(event.segments ?? []));
    expect(segments).toMatchObject(TIMED);
  },
);

test.each(["[FINDINGS] clear", "{period} next", "1\ntablet daily", "bp a 1.5 cm mass"])("%j is text", (text) => {
  expect(readTranscript(text).format).toBe("text");
});

test("rolling captions give each word once", () => {
  const cues = ["one", "one\ntwo", "two\nthree"].map((text, i) => `00:0${i}.000 --> 00:0${i + 1}.000\n${text}`);
  expect(readTranscript(`WEBVTT\n\n${cues.join("\n\n")}`).segments.map(({ text }) => text)).toEqual([
    "one",
    "two",
    "three",
  ]);
});

test.each([
  ['{"note": "x"}', /Known shapes: Whisper/],
  ["[1, 2]", /Known shapes/],
  ['{"text": "x"', /cut short/],
  ["[".repeat(99), /nested/],
  [Uint8Array.of(1, 0, 0, 2), /binary/],
])("%j is refused", (content, message) => {
  expect(() => readTranscript(content)).toThrow(message);
});

test.each([
  ["caf\xe9 \x92 5 \xb5g", "café ’ 5 µg"],
  ["\x92\xc9\x82\xdd\x82\xcd\x82\xc8\x82\xa2", "痛みはない"],
  ["\xef\xbb\xbfa", "a"],
  ["\xfe\xff\0a", "a"],
])("the bytes %j decode", (bytes, text) => {
  expect(decodeText(Buffer.from(bytes, "latin1"))).toBe(text);
});

test("subtitles keep their cues or get new ones, and text stays text", () => {
  const words = [
    { written: "<5", after: " ", mark: "NONE", startTime: 1, endTime: 2 },
    { written: "mm.", after: "", mark: "PERIOD", startTime: 9, endTime: 10 },
  ];
  expect(writeSubtitles(words, "srt")).toBe(
    "1\n00:00:01,000 --> 00:00:02,000\n<5\n\n2\n00:00:09,000 --> 00:00:10,000\nmm.\n",
  );
  expect(
    writeSubtitles(
      words.map((word) => ({ ...word, cue: 0 })),
      "vtt",
      [{ startTime: 0, endTime: 11, id: "a" }],
    ),
  ).toBe("WEBVTT\n\na\n00:00:00.000 --> 00:00:11.000\n&lt;5 mm.\n");
  expect(() => writeSubtitles([{ written: "a", after: "", mark: "NONE" }], "srt")).toThrow(/need times/);
});

test("a timed segment with no word times stays one cue", () => {
  const words = ["she", "is", "well", "and", "walks", "daily"].map((written, i) => ({
    written,
    after: " ",
    mark: "NONE",
    startTime: i < 3 ? 0 : 1,
    endTime: i < 3 ? 1 : 2,
  }));
  expect(readTranscript(writeSubtitles(words, "srt")).segments.map(({ text }) => text)).toEqual([
    "she is well",
    "and walks daily",
  ]);
});
