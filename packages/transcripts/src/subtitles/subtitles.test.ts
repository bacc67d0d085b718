import { expect, test } from "vitest";
import { readTranscript, streamTranscript } from "../index.js";

const cues = (...texts) =>
  `WEBVTT\n\n${texts.map((text, i) => `00:0${i}.000 --> 00:0${i + 1}.000\n${text}\n`).join("\n")}`;

test.each([
  [cues("warfarin<00:00.500> 2", "5<00:01.500> days"), "warfarin 2 5 days"],
  [cues("warfarin", " 2", "5", "days"), "warfarin 2 5 days"],
  [cues("<c.café>no</c> <v.a.b Ann>rash<br/>seen"), "no rash seen"],
  [
    cues("excess\n-.5 today", "screen\n-ve for blood\n-ve for protein", "score\n- 2 today"),
    "excess -.5 today screen -ve for blood -ve for protein score - 2 today",
  ],
  [cues("-any pain\n-Very little"), "- any pain\n- Very little"],
])("%j says %j", (content, text) => {
  const said = readTranscript(content).segments.map((segment) => segment.text);
  expect(said.join(" ")).toBe(text);
});

test.each([
  ["\x1b[38;5;160mno\x1b[0m \x1b[1mpain\x1b[m\x1b[K", "no pain"],
  ["\x1b[2K\r know\x1b[2K\r no pain\n\x1b[2K\r rest", " no pain\n rest"],
  ["[00:00:01.000 --> 00:00:02.000]  \x1b[38;5;71m no\x1b[0m pain\n", "no pain"],
])("a terminal's codes are dropped from %j", async (content, text) => {
  let streamed = "";
  for await (const event of streamTranscript([...content])) streamed += event.text ?? event.segments[0].text;
  expect([readTranscript(content).segments[0].text, streamed]).toEqual([text, text]);
});
