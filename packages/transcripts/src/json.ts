import { MedpunctError } from "@medpunct/tagger";
import type { ReadOptions } from "./options.js";
import { lacksText, withTimes } from "./timing.js";
import type { Format, Segment } from "./transcript.js";
import { amazon, healthScribe } from "./vendors/amazon.js";
import { createAssemblyAiReader } from "./vendors/assemblyai.js";
import { azure } from "./vendors/azure.js";
import { deepgram } from "./vendors/deepgram.js";
import { createElevenLabsReader } from "./vendors/elevenlabs.js";
import { type Json, listOf, type Reading, rated, seconds, segment, type Vendor } from "./vendors/fields.js";
import { createGoogleReader } from "./vendors/google.js";
import { failed, isHousekeeping, reportsFailure } from "./vendors/messages.js";
import { nemo } from "./vendors/nemo.js";
import { createOpenAiReader, withLogProbs } from "./vendors/openai.js";
import { rev } from "./vendors/rev.js";
import { sherpa } from "./vendors/sherpa.js";
import { speechmatics } from "./vendors/speechmatics.js";
import { vosk } from "./vendors/vosk.js";
import { createWatsonReader } from "./vendors/watson.js";
import { whisper, whisperCpp } from "./vendors/whisper.js";

/** In the order in which they are tried. Those that remember a stream's messages are made for each input. */
const VENDORS: readonly (readonly [Format, Vendor | (() => Vendor)])[] = [
  ["openai", createOpenAiReader],
  ["assemblyai", createAssemblyAiReader],
  ["elevenlabs", createElevenLabsReader],
  ["nemo", nemo],
  ["sherpa-onnx", sherpa],
  ["whisper", whisper],
  ["whisper-cpp", whisperCpp],
  ["amazon", amazon],
  ["healthscribe", healthScribe],
  ["azure", azure],
  ["speechmatics", speechmatics],
  ["deepgram", deepgram],
  ["watson", createWatsonReader],
  ["google", createGoogleReader],
  ["vosk", vosk],
  ["rev", rev],
];
/** Recognisers that give only their text when they are asked for no times. */
const TEXT_ONLY: readonly Format[] = ["jsonl", "vosk", "whisper", "openai", "assemblyai", "elevenlabs"];

export const isJsonFormat = (format?: string): boolean =>
  format === "jsonl" || VENDORS.some(([name]): boolean => name === format);

export interface JsonReader {
  /** The last recogniser whose shape was seen, or `jsonl`. */
  format(): Format;
  /** `isIndented`: the value had its keys on lines of their own, as Vosk prints them and JSONL cannot. */
  read(value: unknown, isIndented?: boolean): Reading;
  /** The final words that were still held when the input ended. */
  finish(): Segment[];
}

const finalityOf = (value: Json): boolean | undefined => {
  const isPartial = value.is_partial ?? value.isPartial ?? value.partial;
  if (/^(?:partial|interim)$/i.test(value.type)) return false;
  return value.is_final ?? value.isFinal ?? value.final ?? (typeof isPartial === "boolean" ? !isPartial : undefined);
};

/** With times or a speaker, or from a recogniser, a text goes on from the last. Otherwise it is a dictation of its own. */
function readText(value: Json, goesOn: boolean): Reading {
  const isFinal = finalityOf(value);
  if (isFinal === false) return { partial: value.text };
  const start = seconds(value.start ?? value.startTime ?? value.start_time);
  const end = seconds(value.end ?? value.endTime ?? value.end_time);
  const isApart = !goesOn && [start, value.speaker, isFinal].every((known) => known === undefined);
  const [first, ...rest] = withLogProbs(
    rated(segment(value.text, start, end, value.speaker), value.confidence),
    value.logprobs,
  );
  return [isApart ? { ...first, text: `\n\n${first.text}` } : first, ...rest];
}

function unknownShape(count: number, forced?: Format): MedpunctError {
  const others = VENDORS.map(([name]) => name).filter((name) => name !== "whisper");
  const known = `Whisper, ${others.join(", ")}, or objects with a "text" string`;
  const expected = forced ? `in the ${forced} format` : "a transcript";
  return new MedpunctError("BAD_INPUT", `JSON value ${count} is not ${expected}. Known shapes: ${known}.`, count);
}

/** Reads a series of JSON values, each of the given format or else of any known one. */
export function createJsonReader({ format: forced, onNotice }: ReadOptions = {}): JsonReader {
  const vendors = VENDORS.filter(([name]): boolean => !forced || forced === name).map(
    ([name, vendor]) => [name, typeof vendor === "function" ? vendor() : vendor] as const,
  );
  let format: Format = forced ?? "jsonl";
  let count = 0;
  let endsInInterim = false;

  /** A result that was cut or filtered may keep its whole text. Which was meant cannot be told, so nothing is lost. */
  function completed(reading: Reading, text: unknown): Reading {
    if (!Array.isArray(reading) || typeof text !== "string" || !lacksText(reading, text)) return reading;
    onNotice?.("The result's segments lack words that its whole text has, so the whole text was used.");
    return withTimes(segment(text), reading);
  }

  function readObject(value: Json, isIndented?: boolean): Reading | undefined {
    if (reportsFailure(value)) failed();
    for (const [name, vendor] of vendors) {
      const reading = vendor.read(value);
      if (!reading) continue;
      // Vendors share the names of their housekeeping messages.
      if (format === "jsonl" || listOf(reading).length > 0) format = name;
      return completed(reading, vendor.textOf?.(value));
    }
    if (typeof value.text === "string" && (!forced || TEXT_ONLY.includes(forced)))
      return readText(value, format !== "jsonl" || (isIndented === true && Object.keys(value).length === 1));
    // Recordings of a stream wrap each result with the time it came.
    if (value.data && typeof value.data === "object") return read(value.data);
    return format !== "jsonl" && (isHousekeeping(value) || Object.keys(value).length === 0) ? [] : undefined;
  }

  function read(value: Json, isIndented?: boolean): Reading {
    if (Array.isArray(value)) return value.flatMap((one: Json): Segment[] => listOf(read(one)));
    count++;
    const reading = value && typeof value === "object" ? readObject(value, isIndented) : undefined;
    if (!reading) throw unknownShape(count, forced);
    if ("partial" in reading) endsInInterim = reading.partial.trim() !== "";
    else if (reading.length > 0) endsInInterim = false;
    return reading;
  }

  function finish(): Segment[] {
    const held = vendors.flatMap(([, vendor]) => vendor.finish?.() ?? []);
    if ((endsInInterim && held.length === 0) || vendors.some(([, vendor]) => vendor.isWaiting?.()))
      onNotice?.("The recogniser never made an interim result final, so its words were left out.");
    return held;
  }

  return { format: (): Format => format, read, finish };
}
