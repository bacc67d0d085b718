import { MedpunctError } from "@medpunct/tagger";
import { RECORDING_START } from "./recording.js";

/** Names the encoding of some bytes, or gives null for binary data. */
export type Detect = (sample: Uint8Array) => string | null;

/** Files that people give in place of a transcript, by how they begin, read as Latin-1. */
const NOT_TEXT: readonly (readonly [RegExp, string])[] = [
  [/^%PDF/, "The input is a PDF. Copy its text, or export it as .docx or plain text."],
  [/^\xd0\xcf.\xe0/, "The input is an old Word file (.doc), or one with a password. Save it as .docx or plain text."],
  [RECORDING_START, "The input is audio or video. Give its transcript here, or the recording to the medpunct command."],
  [/^PK[^ -~]{2}/, "The input is a zip or Word file, and cannot be read here. Give plain text."],
];
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what gives binary data away
const CONTROL = /[\0-\x08\x0e-\x19]/;
/** UTF-8 that has been read as Windows-1252, as "Âµg" for "µg". It means that the input mixes the two. */
const GARBLED = /[ÂÃÎ][\xa0-\xbf]|â[€‰]/;
/** Bytes that are gathered to tell an encoding by, unless a word ends first. */
const SAMPLE = 64;

export function join(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((size: number, part: Uint8Array): number => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** How many bytes at the start are ASCII, which reads the same in all the detected encodings but UTF-16, with its zeros. */
export function countAscii(bytes: Uint8Array): number {
  let count = 0;
  while (count < bytes.length && bytes[count] > 0 && bytes[count] < 128) count++;
  return count;
}

/** Whether there is enough, after any ASCII, to tell an encoding by. Half a character would mislead. */
const canDetect = (bytes: Uint8Array): boolean =>
  bytes.length - countAscii(bytes) >= SAMPLE ||
  (/[ \n]/.test(String.fromCharCode(bytes[bytes.length - 1])) && !bytes.includes(0));

function decoderFor(encoding: string, ignoreBOM: boolean): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM });
  } catch {
    throw new MedpunctError(
      "BAD_OPTION",
      "This encoding is unknown. Give a name such as utf-8, utf-16le, windows-1252 or shift_jis.",
    );
  }
}

/** Makes a function from chunks of bytes to text. `detect` is called at most once, and never for ASCII. */
export function createByteReader(detect: Detect, encoding?: string): (bytes: Uint8Array, atEnd: boolean) => string {
  let decoder = encoding === undefined ? undefined : decoderFor(encoding, false);
  let held: Uint8Array = new Uint8Array(0);
  let passed = 0;
  const refuse = (message: string): never => {
    throw new MedpunctError("BAD_INPUT", message, passed);
  };
  const undecodable = (): never =>
    refuse(
      `The input mixes encodings, or stops being valid ${decoder?.encoding}, after byte ${passed}. Save it again as UTF-8, or name its encoding with --encoding.`,
    );
  const binary = (): never =>
    refuse(
      "The input is binary data, not text. Give a transcript or a plain text file, or name its encoding with --encoding.",
    );

  return (bytes, atEnd) => {
    held = held.length > 0 ? join([held, bytes]) : bytes;
    const isPlain = !decoder && countAscii(held) === held.length;
    const isShort = (passed === 0 && held.length < 4) || !(isPlain || decoder || canDetect(held));
    if (isShort && !atEnd) return "";
    for (const [start, message] of passed === 0 ? NOT_TEXT : [])
      if (start.test(String.fromCharCode(...held.subarray(0, 12)))) refuse(message);
    if (!isPlain) decoder ??= decoderFor(detect(held) ?? binary(), passed > 0);
    let text = "";
    try {
      // Only in stream mode does Node 20 read Windows-1252's quotes and dashes.
      text = decoder
        ? decoder.decode(held, { stream: true }) + (atEnd ? decoder.decode() : "")
        : new TextDecoder().decode(held);
    } catch {
      undecodable();
    }
    if (CONTROL.test(text)) binary();
    if (!encoding && decoder?.encoding === "windows-1252" && GARBLED.test(text)) undecodable();
    [passed, held] = [passed + held.length, new Uint8Array(0)];
    return text;
  };
}
