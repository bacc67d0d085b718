import { checkRate, checkSamples } from "./checks.js";

export function joinSamples(parts: readonly Float32Array[]): Float32Array {
  const whole = new Float32Array(parts.reduce((size: number, part: Float32Array): number => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** The power of some samples about their mean, in decibels below full scale. Digital silence is -120. */
export function decibelsOf(samples: Float32Array): number {
  let [sum, squares] = [0, 0];
  for (let i = 0; i < samples.length; i++) {
    sum += samples[i];
    squares += samples[i] ** 2;
  }
  const variance = squares / samples.length - (sum / samples.length) ** 2;
  return variance > 1e-12 ? 10 * Math.log10(variance) : -120;
}

/** The quietest sound that moves a level meter, in decibels. */
const METER_FLOOR = -60;

/** Loudness from 0 to 1, for a level meter. */
export const levelOf = (samples: Float32Array): number =>
  Math.min(1, Math.max(0, 1 - decibelsOf(samples) / METER_FLOOR));

const HEADER_BYTES = 44;

/** A 16-bit mono WAV file. */
export function encodeWav(samples: Float32Array, sampleRate: number): Uint8Array<ArrayBuffer> {
  checkSamples(samples);
  checkRate(sampleRate);
  const bytes = new Uint8Array(HEADER_BYTES + 2 * samples.length);
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode("RIFF....WAVEfmt ....................data"));
  view.setUint32(4, bytes.length - 8, true);
  view.setUint32(16, 16, true); // the size of the format
  view.setUint16(20, 1, true); // PCM
  view.setUint16(22, 1, true); // channels
  view.setUint32(24, sampleRate, true);
  view.setUint32(28, 2 * sampleRate, true); // bytes a second
  view.setUint16(32, 2, true); // bytes a sample
  view.setUint16(34, 16, true); // bits a sample
  view.setUint32(40, 2 * samples.length, true);
  for (let i = 0; i < samples.length; i++)
    view.setInt16(HEADER_BYTES + 2 * i, Math.round(Math.max(-1, Math.min(1, samples[i])) * 0x7fff), true);
  return bytes;
}

/** Seconds as a player shows them, such as 1:05. */
export function clock(seconds: number): string {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** Seconds, to the millisecond. */
export const rounded = (seconds: number): number => Math.round(seconds * 1000) / 1000;
