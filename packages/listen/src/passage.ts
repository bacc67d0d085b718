import type { Segment } from "@medpunct/tagger";
import type { Phrase } from "./audio/cutter.js";
import { joinSamples, rounded } from "./audio/samples.js";

/** Phrases that a recogniser hears at once, end to end, without the silence between them. */
export type Passage = readonly Phrase[];

const lengthOf = ({ startTime, endTime }: Phrase): number => endTime - startTime;

export const secondsIn = (passage: Passage): number =>
  passage.reduce((sum: number, phrase: Phrase): number => sum + lengthOf(phrase), 0);

/** Quieter audio is raised to this peak, since recognisers miss faint speech. */
const PEAK = 0.5;

export function samplesOf(passage: Passage): Float32Array {
  const samples = joinSamples(passage.map((phrase: Phrase): Float32Array => phrase.samples));
  let peak = 0;
  for (let i = 0; i < samples.length; i++) peak = Math.max(peak, Math.abs(samples[i]));
  for (let i = 0; peak < PEAK && i < samples.length; i++) samples[i] *= PEAK / peak;
  return samples;
}

/** A phrase's speech, in seconds of the passage, and what to add to those for seconds of the recording. */
interface Placed {
  from: number;
  to: number;
  shift: number;
}

function place(passage: Passage): Placed[] {
  let at = 0;
  return passage.map((phrase: Phrase): Placed => {
    const shift = phrase.startTime - at;
    at += lengthOf(phrase);
    return { from: phrase.speech.startTime - shift, to: phrase.speech.endTime - shift, shift };
  });
}

/** The seconds of speech in a span of the passage. */
export const speechBetween = (passage: Passage, start: number, end: number): number =>
  place(passage).reduce(
    (sum: number, { from, to }: Placed): number => sum + Math.max(0, Math.min(end, to) - Math.max(start, from)),
    0,
  );

/** Seconds by which a recogniser's times may stray into the next phrase. */
const SLACK = 0.3;

/** The recording's times for a span of the passage, drawn in to the speech that it covers, so that pauses show. */
function locate(phrases: readonly Placed[], start: number, end: number): Pick<Segment, "startTime" | "endTime"> {
  const overlap = ({ from, to }: Placed): number => Math.min(end, to) - Math.max(start, from);
  const best = phrases.reduce((a: Placed, b: Placed): Placed => (overlap(b) > overlap(a) ? b : a));
  const covered = phrases.filter((phrase: Placed): boolean => phrase === best || overlap(phrase) > SLACK);
  const within = ({ from, to, shift }: Placed, time: number): number =>
    rounded(Math.min(to, Math.max(from, time)) + shift);
  return { startTime: within(covered[0], start), endTime: within(covered[covered.length - 1], Math.max(start, end)) };
}

/** Gives segments the times of the recording. Those that came with none get their passage's. */
export function inRecordingTime(passage: Passage, segments: readonly Segment[]): Segment[] {
  const phrases = place(passage);
  return segments.map((segment: Segment): Segment => {
    const { startTime = 0, endTime = secondsIn(passage) } = segment;
    return { ...segment, ...locate(phrases, startTime, endTime) };
  });
}
