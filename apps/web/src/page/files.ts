import type { HouseStyle, ReportWord, Segment } from "@medpunct/pipeline";
import { MedpunctError } from "@medpunct/tagger";
import { decodeStream, streamTranscript } from "@medpunct/transcripts/streams";
import { byId } from "./dom.js";

const LARGEST_FILE = 50_000_000;
/** Seconds played before and after a word. */
const MARGIN = 0.3;

async function textOf(file: File): Promise<string> {
  if (file.size > LARGEST_FILE)
    throw new MedpunctError("TOO_LARGE", "The file is over 50 MB. Use the medpunct command for it.");
  let text = "";
  for await (const piece of decodeStream([new Uint8Array(await file.arrayBuffer())])) text += piece;
  return text;
}

export async function readDictation(file: File): Promise<Segment[]> {
  const parts: Segment[][] = [];
  for await (const event of streamTranscript([await textOf(file)], { name: file.name }))
    parts.push("text" in event ? [event] : "segments" in event ? event.segments : []);
  if (!parts.flat().some(({ text }): boolean => text.trim() !== ""))
    throw new MedpunctError("BAD_INPUT", "That file has no words in it.");
  return parts.flat();
}

export const readStyle = async (file: File): Promise<HouseStyle> =>
  (await import("@medpunct/english/style")).parseStyle(await textOf(file));

export const isAudio = ({ type, name }: File): boolean =>
  /^(?:audio|video)\//.test(type) || /\.(?:wav|mp3|m4a|ogg|opus|flac|webm)$/i.test(name);

export const isStyle = ({ name }: File): boolean => /\.ya?ml$/i.test(name);

/** Plays the recording's words. The file is read from the disk as it plays, and goes nowhere. */
export function createPlayer(): { open(file: File | undefined): void; play(word: ReportWord): void } {
  const audio = byId<HTMLAudioElement>("audio");
  let timer: ReturnType<typeof setTimeout> | undefined;
  return {
    open(file): void {
      URL.revokeObjectURL(audio.src);
      audio.pause();
      audio.hidden = !file;
      if (file) audio.src = URL.createObjectURL(file);
    },
    play({ startTime, endTime }): void {
      if (audio.hidden || startTime === undefined) return;
      clearTimeout(timer);
      audio.currentTime = Math.max(0, startTime - MARGIN);
      const length = (endTime ?? startTime + 1) - audio.currentTime + MARGIN;
      // A file that cannot be played is reported by the element's own error.
      audio.play().catch((): void => {});
      timer = setTimeout(() => audio.pause(), 1000 * length);
    },
  };
}
