import { checkAtLeast, checkRate, checkSamples } from "./checks.js";
import { joinSamples } from "./samples.js";
import { createSpeechDetector, FRAME, type Frame, isSteady, quietestPlace } from "./speech.js";

/** Speech between two pauses, with a little of each. Times are in seconds from the first sample that was pushed. */
export interface Phrase {
  samples: Float32Array;
  startTime: number;
  endTime: number;
  /** When the speech in it starts and ends. */
  speech: { startTime: number; endTime: number };
}

export interface CutterOptions {
  sampleRate: number;
  /** Seconds of silence that end a phrase. Default 0.7. */
  pause?: number;
  /** The most seconds in a phrase. Longer speech is cut at its best lull. Default 28. */
  longest?: number;
}

export interface PhraseCutter {
  /** Takes any number of mono samples, and gives the phrases that they complete. */
  push(samples: Float32Array): Phrase[];
  /** Ends the audio, and gives what was still being said. */
  flush(): Phrase[];
}

/** Seconds kept before and after speech, since a word's soft ends lie under the noise. */
const [LEAD, TRAIL] = [0.4, 0.3];
/** Seconds held while nothing is said, in case they turn out to be speech. */
const HINDSIGHT = 3;
/** Frames between looks for a phrase's end. */
const STRIDE = 5;

const framesIn = (seconds: number): number => Math.round(seconds / FRAME);

/** Cuts audio into phrases at its pauses, in constant memory. No sample is in two, and silence is in none. */
export function createPhraseCutter({ sampleRate, pause = 0.7, longest = 28 }: CutterOptions): PhraseCutter {
  checkRate(sampleRate);
  checkAtLeast("pause", pause, FRAME, "seconds");
  checkAtLeast("longest", longest, 1, "seconds");
  const size = Math.round(FRAME * sampleRate);
  const detector = createSpeechDetector(sampleRate);
  const frames: Frame[] = [];
  /** How many frames came before those held. */
  let passed = 0;
  let unframed: Float32Array = new Float32Array(0);
  const timeAt = (frame: number): number => ((passed + frame) * size) / sampleRate;

  function drop(count: number): void {
    passed += frames.splice(0, Math.max(0, count)).length;
  }

  function take(count: number): Phrase[] {
    const taken = frames.slice(0, count);
    const first = taken.findIndex(({ isSpeech }: Frame): boolean => isSpeech);
    const end = taken.findLastIndex(({ isSpeech }: Frame): boolean => isSpeech) + 1;
    const samples = joinSamples(taken.map((frame: Frame): Float32Array => frame.samples));
    const times = { startTime: timeAt(0), endTime: timeAt(0) + samples.length / sampleRate };
    const speech = { startTime: timeAt(first), endTime: Math.min(times.endTime, timeAt(end)) };
    drop(count);
    return first < 0 || isSteady(taken.slice(first, end)) ? [] : [{ samples, ...times, speech }];
  }

  /** How many of the frames held make a whole phrase, if any do. */
  function phraseLength(isEnd: boolean): number | undefined {
    const most = framesIn(longest);
    let spoken = 0;
    for (let i = 0; i < frames.length; i++) {
      if (frames[i].isSpeech) spoken = i + 1;
      if (spoken > most) {
        const levels = frames.map(({ level }: Frame): number => level);
        return quietestPlace(levels, Math.ceil(most / 2), most);
      }
      if (spoken > 0 && i + 1 - spoken >= framesIn(pause)) return Math.min(most, i + 1, spoken + framesIn(TRAIL));
    }
    return isEnd ? Math.min(most, frames.length, spoken + framesIn(TRAIL)) : undefined;
  }

  function cut(isEnd: boolean): Phrase[] {
    detector.mark(frames);
    const phrases: Phrase[] = [];
    for (;;) {
      const first = frames.findIndex(({ isSpeech }: Frame): boolean => isSpeech);
      if (first < 0) break;
      drop(first - framesIn(LEAD));
      const length = phraseLength(isEnd);
      if (length === undefined) return phrases;
      phrases.push(...take(length));
    }
    drop(frames.length - (isEnd ? 0 : framesIn(HINDSIGHT)));
    return phrases;
  }

  return {
    push(samples: Float32Array): Phrase[] {
      checkSamples(samples);
      const all = joinSamples([unframed, samples]);
      const phrases: Phrase[] = [];
      let at = 0;
      for (; at + size <= all.length; at += size) {
        frames.push(detector.measure(all.subarray(at, at + size)));
        if ((passed + frames.length) % STRIDE === 0) phrases.push(...cut(false));
      }
      unframed = all.subarray(at);
      return phrases;
    },
    flush(): Phrase[] {
      if (unframed.length > 0) frames.push(detector.measure(unframed));
      unframed = new Float32Array(0);
      return cut(true);
    },
  };
}
