import decoders, { type AudioData, type StreamDecoder } from "@audio/decode";
import { MedpunctError } from "@medpunct/tagger";
import { piecesOf } from "./source.js";

/** The MP3 decoder prints a line for every bad frame. It does so before it returns, so no other caller is silenced. */
function quietly(decoder: StreamDecoder, piece?: Uint8Array): Promise<AudioData> {
  const { error } = console;
  console.error = (): void => {};
  try {
    return decoder(piece);
  } finally {
    console.error = error;
  }
}

/** A file's sound, a piece at a time. */
export async function* decode(file: Blob, format: string): AsyncGenerator<AudioData> {
  let decoder: StreamDecoder | undefined;
  const filled = (sound: AudioData): AudioData[] => (sound.channelData.length > 0 ? [sound] : []);
  try {
    decoder = await decoders[format as "wav"]();
    for await (const piece of piecesOf(file)) yield* filled(await quietly(decoder, piece));
    yield* filled(await quietly(decoder));
  } catch {
    throw new MedpunctError(
      "BAD_INPUT",
      "The recording is damaged, or holds no sound that can be read here. Copy it again, or convert it: ffmpeg -i FILE note.wav",
    );
  } finally {
    decoder?.free();
  }
}
