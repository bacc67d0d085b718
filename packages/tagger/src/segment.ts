/** What a recogniser knew of a word, or of a run of words. Times are in seconds, and probabilities from 0 to 1. */
export interface Heard {
  startTime?: number;
  endTime?: number;
  speaker?: string;
  /** Its index in `Transcript.cues`. */
  cue?: number;
  /** The probability that it was heard right: a word's own, or else its phrase's. */
  confidence?: number;
  /** The same for the whole phrase that it was recognised in. For Whisper, e to the power of `avg_logprob`. */
  phraseConfidence?: number;
  /** The probability that this phrase held no speech at all: Whisper's `no_speech_prob`. */
  noSpeech?: number;
}

/** A word, or a run of words, as a recogniser gave it. */
export interface Segment extends Heard {
  text: string;
}
