import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test, vi } from "vitest";
import { encodeWav, transcribe } from "../index.js";
import { createToneRecognizer, speakInTones } from "../testing.js";
import { openRecording } from "./open.js";

/** Each says "no fever | take 25 mg" in tones, and was encoded with ffmpeg. */
const path = (name) => fileURLToPath(new URL(`../../fixtures/${name}`, import.meta.url));
const STATED = [
  "note.mp3",
  "note.m4a",
  "index-first.m4a",
  "note.ogg",
  "note.opus",
  "note.webm",
  "note.flac",
  "adpcm.wav",
];

async function hear(source) {
  const words = [];
  for await (const { segments } of transcribe(createToneRecognizer(), (await openRecording(source)).samples()))
    words.push(...segments.map(({ text }) => text));
  return words.join(" ");
}

function stereo(left, right) {
  const both = Float32Array.from({ length: 2 * left.length }, (_, i) => (i % 2 ? right : left)[i >> 1]);
  const bytes = Buffer.from(encodeWav(both, 32_000));
  bytes.writeUInt16LE(2, 22);
  bytes.writeUInt32LE(16_000, 24);
  bytes.writeUInt16LE(4, 32);
  return bytes;
}

test.each([...STATED, "browser.webm"])("reads %s", async (name) => {
  expect(await hear(path(name))).toBe("no fever take 25 mg");
});

test.each([8000, 11_025, 44_100, 96_000])("reads a rate of %i", async (rate) => {
  expect(await hear(encodeWav(speakInTones("no fever", rate), rate))).toBe("no fever");
});

test("reads speech on one channel, on two in opposite phase, and in a WAV that was written to a pipe", async () => {
  const speech = speakInTones("no fever");
  const piped = Buffer.from(encodeWav(speech, 16_000));
  for (const at of [4, 40]) piped.writeUInt32LE(0x7ffff000, at);
  const opposed = speech.map((sample) => -sample);
  for (const file of [stereo(new Float32Array(speech.length), speech), stereo(speech, opposed), piped])
    expect(await hear(file)).toBe("no fever");
});

test.each(STATED)("refuses %s when its end is missing", async (name) => {
  const bytes = readFileSync(path(name));
  await expect(openRecording(bytes.subarray(0, 0.6 * bytes.length))).rejects.toThrow(/damaged/);
});

test.each(["note.mp3", "note.ogg", "note.webm"])("refuses %s with a hole in it, and prints nothing", async (name) => {
  const printed = vi.spyOn(console, "error");
  const bytes = readFileSync(path(name));
  bytes.fill(0x55, Math.floor(0.45 * bytes.length), Math.floor(0.85 * bytes.length));
  await expect(openRecording(bytes)).rejects.toThrow(/damaged/);
  expect(printed).not.toHaveBeenCalled();
});

test.each([
  ["", /empty/],
  ["no fever", /unknown format/],
  ["\x02dss\x01\0", /DSS .*WAV/],
  ["\x03ds2\x01\0", /DSS Pro.*WAV/],
  ["\x03enc\x01\0", /encrypted.*password/],
  ["MS_VOICE\0\0", /Sony/],
  ["RIFF\0\0\0\0WAVEfmt \x14\0\0\0\x31\0", /GSM.*ffmpeg/],
])("names what %j is, and the remedy", async (start, message) => {
  await expect(openRecording(Buffer.from(start, "latin1"))).rejects.toThrow(message);
});

test("refuses a header with no sound, and what is too long, whether or not it says so itself", async () => {
  await expect(openRecording(encodeWav(new Float32Array(), 16_000))).rejects.toThrow(/no sound/);
  for (const name of ["note.flac", "browser.webm"])
    await expect(openRecording(path(name), { longest: 1 })).rejects.toMatchObject({ code: "TOO_LARGE" });
});

const NOTE = "no fever take 25 mg";

test.each(["browser.webm", "note.aac", "note.wma"])("refuses %s, which states no length, when cut", async (name) => {
  const bytes = readFileSync(path(name));
  expect((await openRecording(bytes)).duration).toBeGreaterThan(2.5);
  await expect(openRecording(bytes.subarray(0, 0.7 * bytes.length))).rejects.toThrow(/end is missing/);
});

test.each(["browser.webm", "note.aac"])("refuses %s, which states no length, with a hole", async (name) => {
  for (const filler of [0, 0x55, 0xff]) {
    const bytes = readFileSync(path(name));
    bytes.fill(filler, Math.floor(0.4 * bytes.length), Math.floor(0.6 * bytes.length));
    await expect(openRecording(bytes)).rejects.toThrow(/damaged/);
  }
});

test("reads a WAV file past a stale header, and joined to another, but takes no tag for sound", async () => {
  const whole = Buffer.from(encodeWav(speakInTones("no fever | no chills"), 16_000));
  for (const size of [8000, 32_000]) {
    const stale = Buffer.from(whole);
    stale.writeUInt32LE(size + 36, 4);
    stale.writeUInt32LE(size, 40);
    expect(await hear(stale)).toBe("no fever no chills");
  }
  const tag = Buffer.concat([Buffer.from("LIST\0\x10\0\0", "latin1"), Buffer.alloc(4096, "a")]);
  expect((await openRecording(Buffer.concat([whole, tag]))).duration).toBe((await openRecording(whole)).duration);
  expect(await hear(Buffer.concat([whole, tag, encodeWav(speakInTones("well", 8000), 8000)]))).toBe(
    "no fever no chills well",
  );
});

test("reads raw AAC whose rate changes", async () => {
  const joined = Buffer.concat(["fast.aac", "note.aac"].map((name) => readFileSync(path(name))));
  expect(await hear(joined)).toBe(`${NOTE} ${NOTE}`);
});

test("says when a file has a track that is not heard", async () => {
  expect((await openRecording(path("two-tracks.m4a"))).notices).toEqual([expect.stringMatching(/2 tracks.*amix/)]);
  expect((await openRecording(path("note.m4a"))).notices).toEqual([]);
});

test.each(["note.mp3", "note.m4a", "index-first.m4a", "note.ogg", "note.opus"])(
  "refuses %s with a hole as short as a word, wherever it lies",
  async (name) => {
    for (const share of [0.5, 0.6, 0.7])
      for (const filler of [0, 0xff]) {
        const bytes = readFileSync(path(name));
        const start = Math.floor(share * bytes.length);
        await expect(openRecording(bytes.fill(filler, start, start + 800))).rejects.toThrow(/a part of it/);
      }
  },
);

test("refuses an Ogg file that lacks a page", async () => {
  const pages = readFileSync(path("note.opus"), "latin1").split(/(?=OggS\0)/);
  await expect(openRecording(Buffer.from(pages.toSpliced(3, 1).join(""), "latin1"))).rejects.toThrow(/a part of it/);
});

test("takes no tag, padding or join for a hole", async () => {
  const tag = Buffer.from("TAG".padEnd(128));
  for (const name of ["note.mp3", "note.opus"]) {
    const bytes = readFileSync(path(name));
    expect(await hear(Buffer.concat([bytes, Buffer.alloc(2000), tag]))).toBe(NOTE);
    expect(await hear(Buffer.concat(name === "note.mp3" ? [bytes, tag, bytes] : [bytes, bytes]))).toBe(
      `${NOTE} ${NOTE}`,
    );
  }
});
