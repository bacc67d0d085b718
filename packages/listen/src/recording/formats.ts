import { MedpunctError } from "@medpunct/tagger";
import audioType from "audio-type";
import { bytesAt } from "./source.js";

const EXPORT = "Export it as WAV or MP3 from the recorder's own software";
const CONVERT = `${EXPORT}, or convert it: ffmpeg -i FILE note.wav`;

/** What dictaphones write and no library here reads, by how it begins, read as Latin-1. */
const UNREAD: readonly (readonly [start: RegExp, name: string, remedy: string])[] = [
  [/^[^ -~]dss/, "DSS (Digital Speech Standard)", CONVERT],
  [/^[^ -~]ds2/, "DSS Pro (.ds2)", `${EXPORT}, such as Olympus ODMS or Philips SpeechExec.`],
  [/^[^ -~]enc/, "encrypted DSS Pro (.ds2)", `${EXPORT}, which will ask for its password.`],
  [/^MS_VOICE/, "Sony's Memory Stick Voice (.msv or .dvf)", `${EXPORT}, Sound Organizer.`],
  [/^RIFF.{4}WAVEfmt .{4}1\0/s, "a WAV file of GSM 6.10", CONVERT],
  [/^RIFF.{4}WAVEfmt .{4}"\0/s, "a WAV file of TrueSpeech", CONVERT],
  [/^RIFF.{4}WAVEfmt .{4}U\0/s, "a WAV file that holds MP3", CONVERT],
  [/^(?:RF64|RIFX).{4}WAVE/s, "an RF64 or big-endian WAV file", CONVERT],
  [/^OggS.{24}Speex/s, "Speex", CONVERT],
];

/** The same for those that only their name gives away. */
const UNREAD_NAMES: Readonly<Record<string, string>> = {
  dss: "DSS (Digital Speech Standard)",
  ds2: "DSS Pro (.ds2)",
  dvf: "Sony's Digital Voice File (.dvf)",
  msv: "Sony's Memory Stick Voice (.msv)",
  dct: "NCH's dictation format (.dct)",
  vox: "Dialogic ADPCM (.vox)",
  gsm: "raw GSM (.gsm)",
};

/** Enough to see past most tags at a file's start. */
const HEAD = 65_536;

/** The decoder's name for a file's format, told by its content. Throws if there is no decoder for it. */
export async function formatOf(file: Blob, name: string = ""): Promise<string> {
  const refuse = (message: string): never => {
    throw new MedpunctError("BAD_INPUT", message);
  };
  if (file.size === 0) refuse("The recording is empty. Record it, or copy it, again.");
  const head = await bytesAt(file, 0, HEAD);
  const unread = UNREAD.find(([start]): boolean => start.test(head.toString("latin1", 0, 64)));
  if (unread) refuse(`The recording is ${unread[1]}, which cannot be read here. ${unread[2]}`);
  const format = audioType(new Uint8Array(head));
  if (format) return format;
  const extension = /\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? "";
  return refuse(
    Object.hasOwn(UNREAD_NAMES, extension)
      ? `The recording is ${UNREAD_NAMES[extension]}, which cannot be read here. ${EXPORT}.`
      : "The recording is damaged, or in an unknown format. Give WAV, MP3, M4A, Ogg, WebM or FLAC.",
  );
}
