import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { createDecoder, decodeStream, decodeText, readTranscript, streamTranscript, writeSubtitles } from "./index.js";

const lines = (...values) => values.map((value) => JSON.stringify(value)).join("\n");
const said = (content) =>
  readTranscript(content)
    .segments.map(({ text }) => text)
    .join(" ");
/** Each segment as `text@start/speaker`. */
const heard = (content) =>
  readTranscript(content)
    .segments.map(({ text, startTime, speaker }) => `${text}@${startTime}${speaker ? `/${speaker}` : ""}`)
    .join(" ");
const srt = (...texts) =>
  texts.map((text, i) => `${i + 1}\n00:00:0${i},000 --> 00:00:0${i + 1},000\n${text}\n`).join("\n");
const timed = (text, from = 0) =>
  text.split(" ").map((word, i) => ({ word, start: from + i / 2, end: from + i / 2 + 0.4 }));

test("9: clinical prose, rich in numbers, brackets and arrows, always reads as text", () => {
  const piece = fc.constantFrom(
    ...'lesion a b d 1 2 2.5 3.1 1.25 0.50 10:30 cm mg --> -> [] [x] [1, 2] {period} [PLAN] ; ;; { } "no" 4'.split(" "),
  );
  const prose = fc
    .array(fc.tuple(piece, fc.constantFrom(" ", " ", " ", " ", "\n")), { maxLength: 24 })
    .map((pairs) => `${pairs.flat().join("")}seen today`);
  return fc.assert(
    fc.asyncProperty(prose, async (text) => {
      let streamed = "";
      for await (const event of streamTranscript([...text])) streamed += event.text;
      expect([readTranscript(text).format, streamed]).toEqual(["text", text]);
    }),
    {
      seed: 1,
      numRuns: 1500,
      examples: [["node a 1.50 2.00 cm\nnode a 3.50 1.00 cm"], ["[] smoker"], ["10:30 --> 11:00\nseen"]],
    },
  );
});

test.each([
  [
    "azure",
    lines({
      recognizedPhrases: [
        {
          speaker: 1,
          offsetInTicks: 1e7,
          durationInTicks: 2e7,
          nBest: [
            {
              display: "No pain.",
              words: [
                { word: "no", offsetInTicks: 1e7, durationInTicks: 1e6 },
                { word: "pain", offsetInTicks: 2e7, durationInTicks: 1e6 },
              ],
            },
          ],
        },
      ],
    }),
    "No@1/1 pain.@2/1",
  ],
  [
    "azure",
    lines(
      { Text: "know", Offset: 1e7, Duration: 1 },
      { RecognitionStatus: "Success", DisplayText: "No pain.", Offset: 1e7, Duration: 1e7 },
      { RecognitionStatus: "EndOfDictation" },
    ),
    "No pain.@1",
  ],
  [
    "speechmatics",
    lines(
      { message: "RecognitionStarted" },
      { message: "AddPartialTranscript", metadata: { transcript: "know" }, results: [] },
      {
        message: "AddTranscript",
        results: [
          { type: "word", start_time: 1, alternatives: [{ content: "No", speaker: "S1" }] },
          { type: "punctuation", attaches_to: "previous", alternatives: [{ content: "." }] },
        ],
      },
    ),
    "No.@1/S1",
  ],
  [
    "rev",
    lines({
      monologues: [
        {
          speaker: 0,
          elements: [
            { type: "text", value: "No", ts: 1 },
            { type: "punct", value: " " },
            { type: "text", value: "pain", ts: 2 },
            { type: "punct", value: "." },
          ],
        },
      ],
    }),
    "No@1/0 pain.@2/0",
  ],
  [
    "elevenlabs",
    lines({
      text: "no pain",
      words: [
        { text: "no", type: "word", start: 1, speaker_id: "s" },
        { text: " ", type: "spacing" },
        { text: "pain", type: "word", start: 2, speaker_id: "t" },
      ],
    }),
    "no@1/s pain@2/t",
  ],
  [
    "sherpa-onnx",
    lines(
      { text: "know", tokens: [], timestamps: [], is_final: false },
      { text: "no pain", tokens: [" no", " pa", "in"], timestamps: [0, 1, 1.2], start_time: 1, is_final: true },
    ),
    "no@1 pain@2",
  ],
  ["nemo", lines({ audio_filepath: "a.wav", text: "reference", pred_text: "no pain" }), "no pain@undefined"],
  [
    "vosk",
    lines({ schemaVersion: "2.0", monologues: [{ terms: [{ text: "no", start: 1, end: 2 }] }], text: ["no"] }),
    "no@1",
  ],
  [
    "google",
    lines({
      results: {
        "gs://a": {
          inlineResult: {
            transcript: { results: [{ alternatives: [{ transcript: "no pain" }], resultEndOffset: "2s" }] },
          },
        },
      },
    }),
    "no pain@0",
  ],
  [
    "google",
    lines(
      { speechEventType: "SPEECH_ACTIVITY_BEGIN" },
      { results: [{ alternatives: [{ transcript: "know" }], is_final: false }] },
      { results: [{ alternatives: [{ transcript: "no" }], is_final: true }] },
      { totalBilledTime: "1s" },
    ),
    "no@undefined",
  ],
  [
    "assemblyai",
    lines(
      { type: "Begin" },
      ...[
        [false, "know"],
        [true, "no"],
        [true, "No."],
      ].map(([end_of_turn, transcript]) => ({
        turn_order: 0,
        end_of_turn,
        transcript,
        words: [{ text: transcript, start: 1000, end: 1500 }],
      })),
    ),
    "no@1",
  ],
  [
    "assemblyai",
    lines([{ speaker: "A", text: "No pain.", start: 250, end: 1900, confidence: 0.9 }]),
    "No pain.@0.25/A",
  ],
  [
    "healthscribe",
    lines({
      Conversation: {
        TranscriptItems: [
          { BeginAudioTime: 1.5, EndAudioTime: 2, Type: "PRONUNCIATION", Alternatives: [{ Content: "No" }] },
        ],
        TranscriptSegments: [
          { BeginAudioTime: 1, EndAudioTime: 2, Content: "No.", ParticipantDetails: { ParticipantRole: "PATIENT" } },
        ],
      },
    }),
    "No.@1.5/PATIENT",
  ],
  [
    "deepgram",
    lines({
      channel_index: [1, 2],
      start: 3,
      duration: 1,
      is_final: true,
      channel: { alternatives: [{ transcript: "no" }] },
    }),
    "no@3/channel 2",
  ],
  [
    "deepgram",
    lines({
      results: {
        channels: [timed("do not drive"), timed("right", 0.6)].map((words) => ({ alternatives: [{ words }] })),
      },
    }),
    "do@0/channel 1 not@0.5/channel 1 drive@1/channel 1 right@0.6/channel 2",
  ],
  [
    "whisper",
    lines({ text: "Give 5,000 units, 2%.", words: timed("Give 5 000 units 2") }),
    "Give@0 5,000@0.5 units,@1.5 2%.@2",
  ],
  ["whisper", lines({ segments: [{ start: 9, end: 10, text: " 250.", words: [{ word: "250." }] }] }), "250.@9"],
  [
    "whisper-cpp",
    lines({
      transcription: [
        { text: " Pain?", offsets: { from: 0, to: 1 }, speaker_turn_next: true },
        { text: " No.", offsets: { from: 1000, to: 2000 } },
      ],
    }),
    "Pain?@0/turn 1 No.@1/turn 2",
  ],
  [
    "whisper-console",
    "[00:00:01.000 --> 00:00:02.000]   no pain\n[00:00:02.000 --> 00:00:03.000]   at all\n",
    "no pain@1 at all@2",
  ],
  ["jsonl", lines({ text: "no", start: "00:01:05.5", end: "00:01:06" }), "no@65.5"],
  ["vtt", "WEBVTT\n\n0:0:1.0 --> 0:1:2.100\n<v Ann>5 &micro;g <ruby>knee<rt>nee</rt></ruby></v>\n", "5 µg knee@1/Ann"],
  [
    "vtt",
    `WEBVTT\n\n${srt("Ann Vale: any pain", "Pat Doe: no").replaceAll(",", ".")}`,
    "any pain@0/Ann Vale no@1/Pat Doe",
  ],
  ["srt", srt("<u>Take</u> two", "Take<u> two</u>"), "Take@0 two@1"],
  ["srt", srt(" war", "far", "in", " 2", ".", "5"), "warfarin@0 2.5@3"],
  [
    "rtf",
    "{\\rtf1\\ansi{\\fonttbl{\\f0 Arial;}{\\f1\\fcharset2 Symbol;}}{\\*\\generator x;}\\f0 5 {\\f1 m}g, 37\\'b0 \\u8805?2{\\v hidden}\\par}",
    "5 µg, 37° ≥2@undefined",
  ],
])("%s: %s", (format, content, expected) => {
  expect([readTranscript(content).format, heard(content)]).toEqual([format, expected]);
});

test.each([
  [srt("any pain\nno", "no\nfever", "good"), "any pain no no fever good"],
  ["1\n00:00:01,000 --> 00:00:02,000\npulse\n88\n00:00:02,000 --> 00:00:03,000\nregular\n", "pulse 88 regular"],
  ['{\n "text" : "she has"\n}\n{\n "text" : "pain"\n}', "she has pain"],
])("%j says %j", (content, text) => {
  expect(said(content)).toBe(text);
});

test.each([
  ["WEBVTT\n\nstray words\n\n00:01.000 --> 00:02.000\nno\n", /Line 3/],
  [srt("no", "pain").replace("00:00:02,000", "later"), /Line 6/],
  ['--x\r\nContent-Disposition: form-data; name="a"\r\n\r\nno pain', /multipart/],
  [lines({ id: "1", status: "error", error: "Zebulon" }), /^(?!.*Zebulon).*reports an error/],
  [Buffer.from("%PDF-1.7 text"), /PDF/],
  [Buffer.from("\xd0\xcf\x11\xe0\xa1\xb1", "latin1"), /\.doc/],
  [Buffer.from("RIFF1234WAVEfmt "), /audio/],
  [Buffer.concat([Buffer.from("5 µg, she"), Buffer.of(0x92, 0x73)]), /--encoding/],
])("9: %j is refused by name", (content, message) => {
  expect(() => readTranscript(content)).toThrow(message);
});

test.each(["utf8", "latin1"])("a long file in %s whose first µ comes late is read", (encoding) => {
  const text = `${"she is well ".repeat(50_000)}on 5 µg daily`;
  expect(decodeText(Buffer.from(text, encoding)).slice(-20)).toBe(text.slice(-20));
});

test.each(["µ", "’", "≥", "😀"])("a first %s that two chunks share is read whole", (character) => {
  const text = `${"she is well ".repeat(10)}on 5 ${character}g daily`;
  const bytes = Buffer.from(text);
  for (let cut = 1; cut < bytes.length; cut++) {
    const decoder = createDecoder();
    expect(decoder.push(bytes.subarray(0, cut)) + decoder.push(bytes.subarray(cut)) + decoder.flush()).toBe(text);
  }
});

test("a named encoding is used", () => {
  expect(decodeText(Uint8Array.of(0xed, 0xe5, 0xf2), "windows-1251")).toBe("нет");
  expect(() => decodeText(Uint8Array.of(1), "klingon")).toThrow(/unknown/);
});

test("a cue keeps its styling and its dialogue lines", () => {
  const { cues } = readTranscript(srt("{\\an8}<i>she sleeps</i>", "- pain\n- no"));
  const words = [
    ["She", " ", 0],
    ["sleeps.", "\n", 0],
    ["-", " ", 1],
    ["Pain?", "\n", 1],
    ["-", " ", 1],
    ["No.", "", 1],
  ].map(([written, after, cue]) => ({ written, after, cue, mark: "NONE" }));
  expect(writeSubtitles(words, "srt", cues)).toBe(srt("{\\an8}<i>She sleeps.</i>", "- Pain?\n- No."));
});

const run = (text, properties = "") => `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
const item = (text) =>
  `<w:p><w:pPr><w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr></w:pPr>${run(text)}</w:p>`;

test.each([
  [
    `<w:p>${run("plan", "<w:caps/>")}${run(" draft", "<w:vanish/>")}</w:p>${item("Rest")}${item("Ice")}`,
    "PLAN\n1. Rest\n2. Ice\n",
  ],
  [`<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>${run("no ")}</w:p><w:p>${run("pain")}</w:p>`, "no pain\n"],
  [`<w:p><w:moveFrom>${run("a ")}</w:moveFrom>${run("b ")}<w:moveTo>${run("a")}</w:moveTo></w:p>`, "b a\n"],
  [
    `<w:p>${run("5 ")}<w:r><w:sym w:font="Symbol" w:char="F06D"/></w:r>${run("g, 2 ")}${run("m", '<w:rFonts w:ascii="Symbol"/>')}${run("g")}</w:p>`,
    "5 µg, 2 µg\n",
  ],
])("Word: %s", async (body, expected) => {
  const xml = `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`;
  let text = "";
  for await (const piece of decodeStream([zipSync({ "word/document.xml": strToU8(xml) })])) text += piece;
  expect(text).toBe(expected);
});

test.each([
  ["café", "latin1"],
  ["5 µg daily", "latin1"],
  ["5 µg ≥ café", "utf8"],
  ["\ufeff5 µg daily", "utf16le"],
])("%j in %s is read from a stream of single bytes", async (text, encoding) => {
  let read = "";
  for await (const piece of decodeStream([...Buffer.from(text, encoding)].map((byte) => Uint8Array.of(byte))))
    read += piece;
  expect(read).toBe(text.replace("\ufeff", ""));
});

const WHOLE = "No fever. Stop the warfarin. Review soon.";
const KEPT = [
  { text: "No fever.", start: 0, end: 1 },
  { text: "Review soon.", start: 4, end: 5 },
];

test.each([
  ["whisper", { text: WHOLE, segments: KEPT }],
  ["assemblyai", { id: "1", status: "completed", text: WHOLE, utterances: KEPT }],
  ["azure", { combinedPhrases: [{ text: WHOLE }], phrases: KEPT }],
  ["amazon", { results: { transcripts: [{ transcript: WHOLE }], items: [{ alternatives: [{ content: "No" }] }] } }],
])("words that %s's parts lack come from its whole text, with a notice", (format, result) => {
  const notices = [];
  const read = readTranscript(JSON.stringify(result), { onNotice: (notice) => notices.push(notice) });
  expect([read.format, read.segments.map(({ text }) => text).join(" "), notices.length]).toEqual([format, WHOLE, 1]);
});

test("the segments that are there keep their times", () => {
  expect(heard(JSON.stringify({ text: WHOLE, segments: KEPT }))).toBe(
    "No@0 fever.@0 Stop@1 the@1 warfarin.@1 Review@4 soon.@4",
  );
});

test("text without spaces is whole although its timed words are not", () => {
  const part = { text: "発熱はない", start: 0, end: 1, words: [{ word: "発熱は", start: 0, end: 0.5 }] };
  expect(said(JSON.stringify({ segments: [part] }))).toBe("発熱はない");
});
