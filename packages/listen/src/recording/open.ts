import type { AudioData } from "@audio/decode";
import { MedpunctError, type Signal, signalOf } from "@medpunct/tagger";
import { checkAtLeast } from "../audio/checks.js";
import { clock, rounded } from "../audio/samples.js";
import { damaged } from "./damage.js";
import { decode } from "./decode.js";
import { formatOf } from "./formats.js";
import { statedBy } from "./length.js";
import { partsOf } from "./parts.js";
import { resample, type Sound } from "./resample.js";
import { blobOf, type Source } from "./source.js";

export interface Recording {
  /** In seconds. */
  duration: number;
  /** What it holds that will not be heard. */
  notices: string[];
  /** Decodes it to mono at 16 kHz, in constant memory. */
  samples(): AsyncGenerator<Float32Array>;
}

export interface RecordingOptions {
  /** The most seconds to accept. Default four hours. */
  longest?: number;
  signal?: AbortSignal;
}

/** The rates that the resampler takes, less those too low to hold speech. */
const RATES = { least: 4000, most: 192_000 };
/** Seconds by which a codec's padding may make a file seem longer than it is. */
const PADDING = 0.4;
/** The share by which a phone's clock, which states the length, may run ahead of its microphone's. */
const DRIFT = 0.002;

const tracksNotice = (tracks: number): string =>
  `The recording has ${tracks} tracks of sound, and only one was heard. To hear all, mix them: ffmpeg -i FILE -filter_complex amix=inputs=${tracks} note.wav`;

function checkLength(seconds: number, longest: number): void {
  if (seconds <= longest + PADDING) return;
  const limit = longest >= 120 && longest % 60 === 0 ? `${longest / 60} minutes` : clock(longest);
  throw new MedpunctError("TOO_LARGE", `The recording is over ${limit} long. Split it.`);
}

/** The mean of the channels. If `isOpposed`, a miswired second channel is turned over, lest it cancel the first. */
function mix(channels: readonly Float32Array[], isOpposed: boolean): Float32Array {
  const mixed = new Float32Array(channels[0].length);
  channels.forEach((channel: Float32Array, index: number): void => {
    const weight = (isOpposed && index === 1 ? -1 : 1) / channels.length;
    for (let i = 0; i < mixed.length; i++) mixed[i] += Number.isFinite(channel[i]) ? weight * channel[i] : 0;
  });
  return mixed;
}

/** Decodes a whole file for its true length, and for whether its first two channels are in opposite phase. */
async function survey(
  sounds: AsyncIterable<AudioData>,
  longest: number,
  signal?: Signal,
): Promise<{ duration: number; isOpposed: boolean }> {
  let [duration, agreement] = [0, 0];
  for await (const { channelData, sampleRate } of sounds) {
    signal?.throwIfAborted();
    if (!(sampleRate >= RATES.least && sampleRate <= RATES.most))
      throw new MedpunctError(
        "BAD_INPUT",
        "The recording's sample rate is outside 4 to 192 kHz. Convert it: ffmpeg -i FILE -ar 16000 note.wav",
      );
    const [left, right] = channelData;
    duration += left.length / sampleRate;
    checkLength(duration, longest);
    for (let i = 0; right && i < left.length; i++) agreement += left[i] * right[i];
  }
  return { duration, isOpposed: agreement < 0 };
}

/**
 * Opens a file of any common audio format, from its path or its bytes. It is decoded once here, which takes about a
 * hundredth of its length, so that damage is found before any of it is recognised.
 */
export async function openRecording(
  source: Source,
  { longest = 4 * 3600, signal }: RecordingOptions = {},
): Promise<Recording> {
  checkAtLeast("longest", longest, 0, "seconds");
  signalOf(signal)?.throwIfAborted();
  const given = await blobOf(source);
  const format = await formatOf(given, typeof source === "string" || source instanceof URL ? String(source) : "");
  const parts = await partsOf(given, format);
  const { duration: stated = 0, tracks = 1 } = await statedBy(parts[0], format);
  async function* decoded(): AsyncGenerator<AudioData> {
    for (const part of parts) yield* decode(part, format);
  }
  checkLength(stated, longest);
  const { duration, isOpposed } = await survey(decoded(), longest, signalOf(signal));
  if (duration < stated * (1 - DRIFT) - PADDING)
    throw damaged(`only ${clock(duration)} of its ${clock(stated)} can be read`);
  if (duration === 0)
    throw new MedpunctError("BAD_INPUT", "The recording holds no sound, or is damaged. Record it, or copy it, again.");

  async function* sounds(): AsyncGenerator<Sound> {
    for await (const { channelData, sampleRate } of decoded())
      yield { samples: mix(channelData, isOpposed), sampleRate };
  }
  const notices = tracks > 1 ? [tracksNotice(tracks)] : [];
  return { duration: rounded(duration), notices, samples: () => resample(sounds()) };
}
