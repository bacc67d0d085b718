import { expect, test } from "vitest";
import { readTranscript, streamTranscript, writeSubtitles } from "./index.js";

const textOf = (segments) => segments.map(({ text }) => text).join(" ");
const said = (content) => textOf(readTranscript(content).segments);
const cue = (text) => `1\n00:00:01,000 --> 00:00:02,000\n${text}\n`;

/** The same when it comes a character at a time. */
async function trickled(content) {
  const segments = [];
  for await (const event of streamTranscript([...content])) segments.push(...(event.segments ?? []));
  return textOf(segments);
}

test.each([": ping\n\n", ":\r\n\r\n: keep alive\r\n", "retry: 3000\n\nid: 1\nevent: message\n"])(
  "server-sent events may open with %j",
  async (opening) => {
    const events = `${opening}data: {"type":"transcript.text.done","text":"No pain."}\n\n`;
    expect([said(events), await trickled(events)]).toEqual(["No pain.", "No pain."]);
  },
);

test.each([": seen today\n\ndata: none yet", "retry: tomorrow\nif well", "[bp: 120/80] [10:30] seen"])(
  "%j is text",
  (text) => expect(readTranscript(text).format).toBe("text"),
);

test("SBV is read with its times", async () => {
  const sbv = "0:00:00.000,0:00:02.000\r\nwarfarin 2\r\n\r\n0:00:02.000,0:00:04.500\r\n5 days\r\n";
  expect(readTranscript(sbv).segments[1]).toMatchObject({ text: "5 days", startTime: 2, endTime: 4.5 });
  expect(await trickled(sbv)).toBe("warfarin 2 5 days");
});

test.each(["[00:01.00]no pain\n", "[by:whisper.cpp]\n[00:00.00] no pain\n"])("LRC is refused: %j", async (lrc) => {
  expect(() => readTranscript(lrc)).toThrow(/LRC/);
  await expect(trickled(lrc)).rejects.toThrow(/LRC/);
});

test.each([
  ["{\\an8}warfarin 2\\N5\\hdays", "warfarin 2 5 days"],
  ["see C:\\Notes", "see C:\\Notes"],
  ["4 x 10<sup>9</sup>/L and CO<SUB>2</SUB>", "4 x 10⁹/L and CO₂"],
])("the cue %j reads as it shows", (text, shown) => expect(said(cue(text))).toBe(shown));

test("text that looks like those, or has lines of its own, survives in a styled cue", () => {
  const words = ["C:\\Notes", "<sup>9</sup>", "Clear.\n\nSoft."].map((written) => ({
    written,
    after: " ",
    mark: "NONE",
    cue: 0,
  }));
  const srt = writeSubtitles(words, "srt", readTranscript(cue("{\\an8}a b c")).cues);
  expect(said(srt)).toBe("C:\\Notes <sup>9</sup> Clear. Soft.");
});

test("the speakers' labels in a diarised result's whole text are not speech", () => {
  const segments = [
    { start: 0, end: 2, text: "Any pain?", speaker: "A" },
    { start: 2, end: 4, text: "No.", speaker: "B" },
  ];
  expect(said(JSON.stringify({ text: "A: Any pain?\nB: No.", segments }))).toBe("Any pain? No.");
  expect(said(JSON.stringify({ text: "A: Any pain?\nB: No.\nPlan: rest", segments }))).toContain("Plan: rest");
});

test("Wingdings' arrows are the ones that every font has", () => {
  expect(said("{\\rtf1\\ansi{\\fonttbl{\\f1\\fcharset2 Wingdings;}}Hb {\\f1\\'ea\\'e9\\'e0\\'df}}")).toBe("Hb ↓↑→←");
});
