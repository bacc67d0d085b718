import { decodeStream, readTranscript } from "@medpunct/transcripts";
import { expect, test } from "vitest";
import { createPunctuator } from "../index.js";
import { scriptedTagger } from "../taggers.fixture.js";
import { renderTranscript } from "../transcripts.js";

const punctuator = await createPunctuator({ tagger: scriptedTagger({}) });
const WORDS =
  "she takes warfarin 2 5 days a week excess -.5 screen -ve <b>high</b> {\\an8} & <5 µg ?effusion 10⁹ done".split(" ");

const timed = (make) => WORDS.map((word, i) => make(word, i, i + 0.5));
const clock = (time) => new Date(1000 * time).toISOString().slice(11, 23);
const escaped = (word) => word.replace("&", "&amp;").replaceAll("<", "&lt;").replace("{", "&#123;");
const inFours = (words) => words.flatMap((_, i) => (i % 4 ? [] : [[i, words.slice(i, i + 4)]]));
const vtt = (textOf) =>
  `WEBVTT\n\n${inFours(WORDS.map(escaped))
    .map(([at, words]) => `${clock(at)} --> ${clock(at + 4)}\n${textOf(words, at)}\n`)
    .join("\n")}`;

const SAMPLES = {
  WebVTT: vtt((words) => words.join("\n")),
  "WebVTT with word times": vtt((words, at) =>
    words.map((word, i) => (i ? `<${clock(at + i)}> ${word}` : word)).join(""),
  ),
  CTM: timed((word, start) => `visit A ${start}.00 0.50 ${word}`).join("\n"),
  JSONL: timed((text, start, end) => JSON.stringify({ text, start, end })).join("\n"),
  Whisper: { segments: [{ words: timed((word, start, end) => ({ word: ` ${word}`, start, end })) }] },
  Deepgram: {
    results: { channels: [{ alternatives: [{ words: timed((word, start, end) => ({ word, start, end })) }] }] },
  },
  Watson: {
    results: [{ final: true, alternatives: [{ transcript: WORDS.join(" "), timestamps: timed((...word) => word) }] }],
  },
  Speechmatics: { words: timed((name, time) => ({ name, time, duration: 0.5 })) },
};

async function readBack(content, to) {
  const bytes = [];
  for await (const piece of renderTranscript(punctuator, [content], { to, case: false }))
    bytes.push(Buffer.from(piece));
  let text = "";
  for await (const piece of decodeStream(bytes)) text += piece;
  const said = readTranscript(text).segments.flatMap((segment) => segment.text.match(/\S+/g));
  return { text, words: said.join(" ").replace(/\.$/, "").split(" ") };
}

test.each(Object.entries(SAMPLES))(
  "%s gives the same words in each format that can be read back",
  async (_, sample) => {
    const content = typeof sample === "string" ? sample : JSON.stringify(sample);
    for (const to of ["text", "srt", "vtt", "docx"]) expect((await readBack(content, to)).words, to).toEqual(WORDS);
  },
);

test("a user's tags are no markup in SRT", async () => {
  expect((await readBack(SAMPLES.JSONL, "srt")).text).not.toMatch(/<\/?b>|\{\\an8\}/);
});
