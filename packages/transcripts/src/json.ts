import { MedpunctError } from "@medpunct/tagger";
import type { Format, Segment } from "./transcript.js";
import { readAmazon, readHealthScribe } from "./vendors/amazon.js";
import { readAssemblyAi } from "./vendors/assemblyai.js";
import { readAzure } from "./vendors/azure.js";
import { readDeepgram } from "./vendors/deepgram.js";
import { readElevenLabs } from "./vendors/elevenlabs.js";
import {
  type Json,
  listOf,
  type Memory,
  type Reading,
  rated,
  seconds,
  segment,
  type VendorReader,
} from "./vendors/fields.js";
import { readGoogle } from "./vendors/google.js";
import { readNemo } from "./vendors/nemo.js";
import { readRev } from "./vendors/rev.js";
import { readSherpa } from "./vendors/sherpa.js";
import { readSpeechmatics } from "./vendors/speechmatics.js";
import { readVosk } from "./vendors/vosk.js";
import { readWhisper, readWhisperCpp } from "./vendors/whisper.js";

/** In the order in which they are tried. */
const READERS: readonly (readonly [Format, VendorReader])[] = [
  ["assemblyai", readAssemblyAi],
  ["elevenlabs", readElevenLabs],
  ["nemo", readNemo],
  ["sherpa-onnx", readSherpa],
  ["whisper", readWhisper],
  ["whisper-cpp", readWhisperCpp],
  ["amazon", readAmazon],
  ["healthscribe", readHealthScribe],
  ["azure", readAzure],
  ["speechmatics", readSpeechmatics],
  ["deepgram", readDeepgram],
  ["google", readGoogle],
  ["vosk", readVosk],
  ["rev", readRev],
];

export const isJsonFormat = (format?: string): boolean =>
  format === "jsonl" || READERS.some(([name]): boolean => name === format);

export interface JsonReader {
  /** The last recogniser whose shape was seen, or `jsonl`. */
  format(): Format;
  /** `isIndented`: the value had its keys on lines of their own, as Vosk prints them and JSONL cannot. */
  read(value: unknown, isIndented?: boolean): Reading;
}

/** Reads a series of JSON values, each of the `forced` format or else of any known one. */
export function createJsonReader(forced?: Format): JsonReader {
  let format: Format = forced ?? "jsonl";
  let count = 0;
  const memory: Memory = {};

  /** With times or a speaker, or from a recogniser, a text goes on from the last. Otherwise it is a dictation of its own. */
  function readText(value: Json, isIndented?: boolean): Reading {
    if (value.is_final === false || value.isFinal === false) return { partial: value.text };
    const start = seconds(value.start ?? value.startTime ?? value.start_time);
    const isApart =
      format === "jsonl" &&
      !isIndented &&
      start === undefined &&
      value.speaker === undefined &&
      (value.is_final ?? value.isFinal) === undefined;
    return [
      rated(
        segment(
          isApart ? `\n\n${value.text}` : value.text,
          start,
          seconds(value.end ?? value.endTime ?? value.end_time),
          value.speaker,
        ),
        value.confidence,
      ),
    ];
  }

  function read(value: Json, isIndented?: boolean): Reading {
    if (Array.isArray(value)) return value.flatMap((one: Json): Segment[] => listOf(read(one)));
    count++;
    if (value && typeof value === "object") {
      for (const [name, reader] of READERS) {
        const reading = !forced || forced === name ? reader(value, memory) : undefined;
        if (!reading) continue;
        format = name;
        return reading;
      }
      // Recognisers asked for no times give only their text.
      if (
        typeof value.text === "string" &&
        (!forced || ["jsonl", "vosk", "whisper", "assemblyai", "elevenlabs"].includes(forced))
      )
        return readText(value, isIndented && Object.keys(value).length === 1);
      // Recordings of a stream wrap each result with the time it came.
      if (value.data && typeof value.data === "object") return read(value.data);
    }
    const known = `Whisper, ${READERS.map(([name]) => name)
      .filter((name) => name !== "whisper")
      .join(", ")}, or objects with a "text" string`;
    throw new MedpunctError(
      "BAD_INPUT",
      `JSON value ${count} is not ${forced ? `in the ${forced} format` : "a transcript"}. Known shapes: ${known}.`,
      count,
    );
  }

  return { format: (): Format => format, read };
}
