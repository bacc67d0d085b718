import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { encodeWav, SAMPLE_RATE } from "@medpunct/listen";
import { speakInTones } from "@medpunct/listen/testing";
import { type Benchmark, COMMAND, readSpoken, show } from "../support.js";

const REPORT_PEAK = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

/** How ffmpeg encodes each. The M4A has its index last, as a phone's does. */
const FORMATS: Readonly<Record<string, string>> = {
  wav: "-c:a pcm_s16le",
  flac: "-c:a flac",
  mp3: "-b:a 64k",
  m4a: "-ar 44100 -b:a 96k",
  ogg: "-c:a libvorbis",
  webm: "-c:a libopus -b:a 32k",
};
const LOSSLESS = ["wav", "flac"];
/** What a speaker says in a passage. */
const WORDS = 65;

const ffmpeg = (...args: string[]): unknown => execFileSync("ffmpeg", ["-v", "error", "-y", ...args]);

/** A minute of sound, repeated. A lossy format is encoded once and copied, which is far quicker. */
function repeat(minute: string, format: string, minutes: number): string {
  const [once, whole] = [`${minute}.once.${format}`, `${minute}.${minutes}.${format}`];
  ffmpeg("-i", minute, ...FORMATS[format].split(" "), once);
  ffmpeg("-stream_loop", String(minutes - 1), "-i", once, ...(LOSSLESS.includes(format) ? [] : ["-c", "copy"]), whole);
  return whole;
}

/** The command's peak memory on six minutes and on an hour. A stand-in recogniser answers with a corpus's words. */
export const listenMemory: Benchmark = async (locate) => {
  const words = await readSpoken(locate("dictation/dev.tsv.gz"));
  let said = 0;
  const server = createServer(async (request, response): Promise<void> => {
    await once(request.resume(), "end");
    said += WORDS;
    response.setHeader("Content-Type", "text/plain").end(words.slice(said - WORDS, said).join(" "));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const recognizer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  async function megabytes(path: string): Promise<number> {
    said = 0;
    const args = ["--import", REPORT_PEAK, COMMAND, path, "--recognizer", recognizer];
    const { stderr } = await promisify(execFile)(process.execPath, args);
    return (Number(stderr.trim().split("\n").at(-1)) * 1024) / 1e6;
  }

  const scratch = mkdtempSync(join(tmpdir(), "listen-"));
  const minute = join(scratch, "minute.wav");
  const tones = speakInTones("the lungs are clear and the heart is regular | ".repeat(20));
  writeFileSync(minute, encodeWav(tones.subarray(0, 60 * SAMPLE_RATE), SAMPLE_RATE));
  const rows: string[][] = [];
  for (const format of Object.keys(FORMATS)) {
    const hour = repeat(minute, format, 60);
    const [short, long] = [await megabytes(repeat(minute, format, 6)), await megabytes(hour)];
    const sizes = [statSync(hour).size / 1e6, short, long].map((size: number): string => `${size.toFixed(0)} MB`);
    rows.push([format, ...sizes, (long / short).toFixed(2)]);
  }
  server.close();
  rmSync(scratch, { recursive: true });
  show("Peak memory of the command", [["format", "an hour's file", "6 minutes", "an hour", "ratio"], ...rows]);
};
