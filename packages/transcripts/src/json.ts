import { MedpunctError } from "@medpunct/tagger";
import type { Format, Segment } from "./transcript.js";
import { readAmazon } from "./vendors/amazon.js";
import { readAssemblyAi } from "./vendors/assemblyai.js";
import { readDeepgram } from "./vendors/deepgram.js";
import { type Json, seconds, segment, type VendorReader } from "./vendors/fields.js";
import { readGoogle } from "./vendors/google.js";
import { readVosk } from "./vendors/vosk.js";
import { readWhisper, readWhisperCpp } from "./vendors/whisper.js";

/** A line of JSONL. With times it goes on from the last line; without, it is a dictation of its own and opens a paragraph. */
const readLine: VendorReader = (value) => {
  if (typeof value.text !== "string") return undefined;
  const start = seconds(value.start ?? value.startTime);
  const isApart = start === undefined && value.speaker === undefined;
  return [
    segment(isApart ? `\n\n${value.text}` : value.text, start, seconds(value.end ?? value.endTime), value.speaker),
  ];
};

/** In the order in which they are tried. */
const READERS: readonly (readonly [Format, VendorReader])[] = [
  ["assemblyai", readAssemblyAi],
  ["whisper", readWhisper],
  ["whisper-cpp", readWhisperCpp],
  ["amazon", readAmazon],
  ["deepgram", readDeepgram],
  ["google", readGoogle],
  ["vosk", readVosk],
  ["jsonl", readLine],
];

export const isJsonFormat = (format?: string): boolean => READERS.some(([name]): boolean => name === format);

export interface JsonReader {
  /** The last recogniser whose shape was seen, or `jsonl`. */
  format(): Format;
  read(value: unknown): Segment[];
}

/** Reads a series of JSON values, each of the `forced` format or else of any known one. */
export function createJsonReader(forced?: Format): JsonReader {
  let format: Format = forced ?? "jsonl";
  let count = 0;
  function read(value: Json): Segment[] {
    if (Array.isArray(value)) return value.flatMap(read);
    count++;
    if (value && typeof value === "object") {
      for (const [name, reader] of READERS) {
        const segments = !forced || forced === name ? reader(value) : undefined;
        if (!segments || (name === "jsonl" && format !== "jsonl")) continue;
        format = name;
        return segments;
      }
      // Recognisers asked for no times give only their text.
      if (typeof value.text === "string" && (!forced || ["vosk", "whisper", "assemblyai"].includes(forced)))
        return [segment(value.text)];
      // Recordings of a stream wrap each result with the time it came.
      if (value.data && typeof value.data === "object") return read(value.data);
    }
    const known =
      'Whisper, whisper.cpp, Vosk, Amazon Transcribe, Google, Deepgram, AssemblyAI, or objects with a "text" string';
    throw new MedpunctError(
      "BAD_INPUT",
      `JSON value ${count} is not ${forced ? `in the ${forced} format` : "a transcript"}. Known shapes: ${known}.`,
      count,
    );
  }
  return { format: (): Format => format, read };
}
