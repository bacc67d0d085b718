import { expect, test } from "vitest";
import { readTranscript, streamTranscript } from "../index.js";

const lines = (...values) => values.map((value) => JSON.stringify(value)).join("\n");
const textOf = (segments) => segments.map(({ text }) => text.trim()).join(" ");

const google = (transcript, own) => ({ results: [{ alternatives: [{ transcript }], resultEndTime: "1s", ...own }] });
const diarised = (...words) => ({
  results: [
    {
      isFinal: true,
      alternatives: [
        { transcript: words.at(-1), words: words.map((word, i) => ({ word, endTime: `${i + 1}s`, speakerTag: 1 })) },
      ],
    },
  ],
});
const realtime = (event, item_id, own) => ({
  type: `conversation.item.input_audio_transcription.${event}`,
  item_id,
  ...own,
});
const committed = (item_id) => ({ type: "input_audio_buffer.committed", item_id });
const flux = (event, transcript) => ({ type: "TurnInfo", event, transcript, words: [] });
const turn = (turn_order, transcript) => ({ type: "Turn", turn_order, end_of_turn: true, transcript });
const watson = (final, transcript, result_index = 0) => ({
  result_index,
  results: [{ final, alternatives: [{ transcript }] }],
});
const eleven = (kind, text) => ({ message_type: `committed_transcript${kind}`, text });
const matics = (content, attaches_to) => ({
  type: attaches_to ? "punctuation" : "word",
  attaches_to,
  alternatives: [{ content }],
});
const SSE =
  'event: x\ndata: {"type":"transcript.text.delta","delta":"No"}\n\n: ping\ndata: {"type":"transcript.text.done","text":"No pain."}\n\ndata: [DONE]\n';

test.each([
  ["google", lines(google("give fifteen"), google("give fifty", { isFinal: true })), "give fifty"],
  ["google", lines(google("no pain"), google("or fever")), "no pain or fever"],
  ["google", lines(diarised("no"), diarised("no", "pain")), "no pain"],
  ["openai", SSE, "No pain."],
  [
    "openai",
    lines({ type: "transcript.text.segment", text: "Pain?" }, { type: "transcript.text.done", text: "Pain? None." }),
    "Pain? None.",
  ],
  [
    "openai",
    lines(
      { type: "session.created", session: {} },
      ...["a", "b"].map(committed),
      realtime("delta", "a", { delta: "Go" }),
      realtime("completed", "b", { transcript: "Start heparin." }),
      { type: "response.output_text.done", text: "Noted." },
      realtime("completed", "a", { transcript: "Stop warfarin." }),
    ),
    "Stop warfarin. Start heparin.",
  ],
  ["openai", lines(committed("a"), committed("b"), realtime("completed", "b", { transcript: "Rest." })), "Rest."],
  ["deepgram", lines({ type: "Connected" }, flux("EagerEndOfTurn", "No."), flux("EndOfTurn", "No pain.")), "No pain."],
  ["assemblyai", lines(turn(0, "no"), { type: "Heartbeat" }, { type: "NewKind", n: 1 }, turn(1, "no")), "no no"],
  [
    "watson",
    lines(
      { state: "listening" },
      watson(false, "know"),
      watson(true, "no %HESITATION "),
      watson(true, "pain", 1),
      watson(true, "pain", 1),
    ),
    "no pain",
  ],
  ["watson", lines({ id: "1", status: "completed", results: [watson(true, "no pain")] }), "no pain"],
  [
    "elevenlabs",
    lines(
      eleven("", "no"),
      eleven("", "pain"),
      eleven("_with_timestamps", "no"),
      eleven("_with_timestamps", "pain"),
      eleven("", "no"),
    ),
    "no pain no",
  ],
  [
    "speechmatics",
    lines({
      job: {},
      results: [matics("(", "next"), matics("120"), matics("/", "both"), matics("80"), matics(")", "previous")],
    }),
    "(120/80)",
  ],
  [
    "azure",
    lines({ Offset: 1 }, { RecognitionStatus: "NoMatch" }, { RecognitionStatus: 0, NBest: [{ DisplayText: "No." }] }),
    "No.",
  ],
  ["amazon", lines({ Alternatives: [{ Transcript: "No.", Items: [] }] }), "No."],
  ["vosk", lines({ spk: [1], text: "no" }, { spk: [1], text: "pain" }), "no pain"],
  ["whisper", '{"segments":[{"text":" NaN \\" NaN","avg_logprob":NaN,"end":-Infinity}]}', 'NaN " NaN'],
  ["whisper", lines({ text: "no pain", segments: [] }), "no pain"],
  ["whisper", lines({ segments: [{ text: "give 5 mg", words: [{ word: "give" }, { word: "mg" }] }] }), "give 5 mg"],
  ["jsonl", lines({ text: "know", final: false }, { text: "no", final: true, error: null, status: "pending" }), "no"],
])("%s gives each final word once (%#), whole or a character at a time", async (format, content, text) => {
  const onNotice = (notice) => expect.fail(notice);
  const read = readTranscript(content, { onNotice });
  expect([read.format, textOf(read.segments)]).toEqual([format, text]);
  const streamed = [];
  for await (const event of streamTranscript([...content], { onNotice })) streamed.push(...(event.segments ?? []));
  expect(streamed).toEqual(read.segments);
});

test.each([
  lines(google("give"), google("give fif")),
  lines(realtime("delta", "a", { delta: "give" })),
  lines(flux("Update", "give")),
  lines({ partial: "give" }),
])("an interim result that is never made final is left out, with a notice (%#)", (content) => {
  const notices = [];
  expect(readTranscript(content, { onNotice: (notice) => notices.push(notice) }).segments).toEqual([]);
  expect(notices).toEqual([expect.stringMatching(/interim/)]);
});

test.each([
  { RecognitionStatus: "TooManyRequests" },
  { recognizedPhrases: [{ recognitionStatus: "Failure" }] },
  realtime("failed", "a"),
  { type: "Error", description: "Zebulon" },
  { message: "Error", type: "quota_exceeded", reason: "Zebulon" },
  { err_code: "INVALID_AUTH" },
  { message_type: "quota_exceeded", error: "Zebulon" },
  { status: "FAILED", results: { items: [] } },
  { BadRequestException: { Message: "Zebulon" } },
  { name: "1", done: true, error: { code: 3 }, response: { results: [] } },
  { id: "1", status: "processing", text: "Zebulon" },
  { job: { status: "rejected" }, results: [] },
])("%j is a failure, even after a success", (failure) => {
  expect(() => readTranscript(lines(turn(0, "no"), failure))).toThrow(/^(?!.*Zebulon).*reports an error/);
});

test("a message that might hold speech is never skipped, and nor is a Python dict read as prose", () => {
  expect(() => readTranscript(lines(turn(0, "no"), { type: "NewKind", said: "chest pain" }))).toThrow(
    /not a transcript/,
  );
  expect(() => readTranscript("{'text': ' no pain'}")).toThrow(/json\.dump/);
});

const LOG = Math.log(0.25);

test.each([
  { segments: [{ text: " no", words: [{ word: " no", probability: 0.25 }] }] },
  {
    transcription: [
      {
        text: " no",
        tokens: [
          { text: " n", p: 0.9, offsets: {} },
          { text: "o", p: 0.25, offsets: {} },
        ],
      },
    ],
  },
  { text: "no", logprobs: [{ token: "no", logprob: LOG }] },
  { text: "no", result: [{ word: "no", conf: 0.25 }] },
  { results: { items: [{ alternatives: [{ content: "no", confidence: "0.25" }] }] } },
  { Alternatives: [{ Items: [{ Content: "no", Confidence: 0.25 }] }] },
  { results: [{ alternatives: [{ transcript: "no", confidence: 0.9, words: [{ word: "no", confidence: 0.25 }] }] }] },
  { results: [{ final: true, alternatives: [{ transcript: "no", word_confidence: [["no", 0.25]] }] }] },
  { RecognitionStatus: "Success", NBest: [{ Display: "no", Confidence: 0.25 }] },
  { ...flux("EndOfTurn", "no"), words: [{ word: "no", confidence: 0.25 }] },
  { audio_url: "a", words: [{ text: "no", confidence: 0.25 }] },
  { job: {}, results: [{ alternatives: [{ content: "no", confidence: 0.25 }] }] },
  { monologues: [{ elements: [{ value: "no", confidence: 0.25 }] }] },
  { text: "no", words: [{ text: "no", type: "word", logprob: LOG }] },
  { text: "no", tokens: ["no"], timestamps: [0], ys_probs: [LOG] },
  "a A 1.00 0.50 no 0.25",
])("%j keeps its confidence", (value) => {
  const { segments } =
    typeof value === "string" ? readTranscript(value, { format: "ctm" }) : readTranscript(lines(value));
  expect(segments).toMatchObject([{ text: "no", confidence: 0.25 }]);
});

test("Whisper's words keep what it thought of their segment", () => {
  const content = lines({ segments: [{ text: " no", avg_logprob: LOG, no_speech_prob: 0.7 }] });
  expect(readTranscript(content).segments).toEqual([
    { text: "no", confidence: 0.25, phraseConfidence: 0.25, noSpeech: 0.7 },
  ]);
});

test("Speechmatics' first shape gives words their marks and speakers", () => {
  const timed = (name, time) => ({ name, time, duration: "1", confidence: "0.5" });
  const content = lines({
    speakers: [timed("F1", "0"), timed("M1", "2")],
    words: [timed("Pain", "0"), timed("?", "1"), timed("No", "2")],
  });
  expect(readTranscript(content).segments).toEqual([
    { text: "Pain?", startTime: 0, endTime: 1, speaker: "F1", confidence: 0.5 },
    { text: "No", startTime: 2, endTime: 3, speaker: "M1", confidence: 0.5 },
  ]);
});
