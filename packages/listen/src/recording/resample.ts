import type libsamplerate from "@alexanderolsen/libsamplerate-js";
import { SAMPLE_RATE } from "../recognizer.js";

export interface Sound {
  samples: Float32Array;
  sampleRate: number;
}

type Converter = Awaited<ReturnType<typeof libsamplerate.create>>;

/** Samples that are converted at once, which takes a few milliseconds. */
const PIECE = 16_384;
/** The converter holds back a few samples until more follow, so this many seconds of silence do. */
const TAIL = 0.01;

/** Converts mono sound to 16 kHz, with a turn for other work between pieces. The rate may change on the way. */
export async function* resample(sounds: AsyncIterable<Sound>): AsyncGenerator<Float32Array> {
  let converter: Converter | undefined;
  try {
    for await (const { samples, sampleRate } of sounds) {
      if (sampleRate !== (converter?.inputSampleRate ?? SAMPLE_RATE)) {
        converter?.destroy();
        converter = await (await import("@alexanderolsen/libsamplerate-js")).default.create(1, sampleRate, SAMPLE_RATE);
      }
      for (let at = 0; at < samples.length; at += PIECE) {
        const piece = samples.subarray(at, at + PIECE);
        await new Promise(setImmediate);
        yield converter ? converter.full(piece) : piece;
      }
    }
    if (converter) yield converter.full(new Float32Array(Math.ceil(TAIL * converter.inputSampleRate)));
  } finally {
    converter?.destroy();
  }
}
