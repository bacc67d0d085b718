/** Whisper's rules for the next token. The library has them too, but its passes over the scores are much slower. */

export interface Token {
  id: number;
  probability: number;
  /** In seconds, if it is a timestamp. */
  time?: number;
}

/** Text tokens come before `end`. Other special tokens lie between it and `firstTimestamp`. */
export interface Layout {
  end: number;
  firstTimestamp: number;
}

/** Seconds between timestamp tokens. */
const TICK = 0.02;
/** A passage opens with speech, so a first timestamp later than this many seconds would skip some. */
const LATEST_START = 1;
/** A score this far below the best adds nothing that matters to a sum of probabilities. */
const NEGLIGIBLE = 20;

/** The best of the scores from `from` to `to`, and the logarithm of the sum of their exponentials. */
export function summarize(scores: Float32Array, from: number, to: number): { best: number; total: number } {
  if (from >= to) return { best: from, total: Number.NEGATIVE_INFINITY };
  let [best, sum] = [from, 0];
  let top = scores[from];
  for (let id = from + 1; id < to; id++) {
    if (scores[id] <= top) continue;
    best = id;
    top = scores[id];
  }
  for (let id = from; id < to; id++) if (scores[id] > top - NEGLIGIBLE) sum += Math.exp(scores[id] - top);
  return { best, total: top + Math.log(sum) };
}

/** Timestamps open and close each stretch of text, never go back, and win where together they outweigh the best word. */
export function chooseToken(scores: Float32Array, before: readonly Token[], { end, firstTimestamp }: Layout): Token {
  const latest = before.findLast(({ time }: Token): boolean => time !== undefined);
  const followsTime = latest !== undefined && latest === before.at(-1);
  const isOpened = followsTime && (before.length === 1 || before[before.length - 2].time !== undefined);
  const lastTime = latest ? scores.length : firstTimestamp + LATEST_START / TICK + 1;
  const times = summarize(scores, latest?.id ?? firstTimestamp, isOpened ? 0 : lastTime);
  // The token just before the timestamps would turn them off.
  const text = summarize(scores, followsTime && !isOpened ? end : 0, latest ? firstTimestamp - 1 : 0);
  if (!latest || times.total > scores[text.best]) {
    const time = (times.best - firstTimestamp) * TICK;
    return { id: times.best, probability: Math.exp(scores[times.best] - times.total), time };
  }
  const odds = Math.exp(text.total - scores[text.best]) + Math.exp(times.total - scores[text.best]);
  return { id: text.best, probability: 1 / odds };
}
