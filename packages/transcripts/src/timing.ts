import { lastMarkIn, MARK_TABLE } from "@medpunct/tagger";
import type { Segment } from "./transcript.js";

/** Seconds of silence that end an utterance. */
const SILENCE = 0.8;
/** How many timed words may lie between two that match the text. */
const REACH = 12;

/** Written with no spaces between words, so that a space says nothing. */
export const isUnspaced = (text: string): boolean => /[ぁ-ヿ一-鿿]/.test(text);

export const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

export const lettersIn = (words: readonly Segment[]): string => words.map(({ text }) => lettersOf(text)).join("");

/** Whether a text says more than the words that should make it up. */
export const lacksText = (words: readonly Segment[], text: string): boolean =>
  lettersIn(words).length < lettersOf(text).length;

/** Pieces of one word as one. It is as unsure as the least sure of them. */
function joined(pieces: readonly Segment[], text: string): Segment {
  const confidences = pieces.filter((piece) => lettersOf(piece.text)).flatMap(({ confidence }) => confidence ?? []);
  const endTime = pieces.findLast((piece) => piece.endTime !== undefined)?.endTime;
  return {
    ...pieces[0],
    text,
    ...(endTime !== undefined && { endTime }),
    ...(confidences.length > 0 && { confidence: Math.min(...confidences) }),
  };
}

/** Whisper starts each word with a space. Where it does, a piece without one, as in `78` `-year`, goes on the last word. */
export function joinPieces(pieces: readonly Segment[]): Segment[] {
  if (!pieces.some(({ text }): boolean => /^ [!-~]/.test(text)) || pieces.some(({ text }): boolean => isUnspaced(text)))
    return [...pieces];
  const words: Segment[] = [];
  for (const piece of pieces) {
    const last = words.at(-1);
    if (last && !/^\s/.test(piece.text)) words[words.length - 1] = joined([last, piece], last.text + piece.text);
    else words.push(piece);
  }
  return words;
}

/** Gives words that lack times the gap that their neighbours, or their segment, leave for them. */
export function fillTimes(
  words: readonly Segment[],
  { startTime, endTime, speaker }: Omit<Segment, "text">,
): Segment[] {
  const filled = [...words];
  for (let i = 0, next = 0; i < words.length; i++) {
    if (words[i].startTime !== undefined) continue;
    for (next = Math.max(next, i); next < words.length && words[next].startTime === undefined; ) next++;
    const from = words[i - 1]?.endTime ?? filled[i - 1]?.startTime ?? startTime;
    const known = {
      speaker: filled[i - 1]?.speaker ?? speaker,
      startTime: from,
      endTime: words[next]?.startTime ?? endTime ?? from,
    };
    filled[i] = {
      ...Object.fromEntries(Object.entries(known).filter(([, value]) => value !== undefined)),
      ...words[i],
    };
  }
  return filled;
}

/** The words of `whole`, spelled as it spells them, with the times of the words that match them letter for letter. */
export function withTimes(whole: Segment, timed: readonly Segment[]): Segment[] {
  if (timed.length === 0) return [whole];
  if (!whole.text.trim()) return [...timed];
  if (isUnspaced(whole.text)) return lacksText(timed, whole.text) ? [whole] : [...timed];
  const keys = timed.map(({ text }): string => lettersOf(text));
  let [next, rest] = [0, ""];
  const words = (whole.text.match(/\S+/g) ?? []).map((text: string): Segment => {
    const key = lettersOf(text);
    // One timed word may hold several of the text's.
    if (key && rest.startsWith(key)) {
      rest = rest.slice(key.length);
      return { ...timed[next - 1], text };
    }
    for (let from = next; key && from < Math.min(keys.length, next + REACH); from++) {
      let [end, letters] = [from, ""];
      while (end < keys.length && letters.length < key.length) letters += keys[end++];
      if (!keys[from] || (from === next ? !letters.startsWith(key) : letters !== key)) continue;
      [next, rest] = [end, letters.slice(key.length)];
      return joined(timed.slice(from, end), text);
    }
    return { text };
  });
  return fillTimes(words, { startTime: timed[0].startTime, endTime: timed[timed.length - 1].endTime, ...whole }).map(
    (word) => (whole.speaker ? { speaker: whole.speaker, ...word } : word),
  );
}

/** The words of a result that also has its text. Either may lack some of what the other has, so the fuller is taken. */
export function withText(whole: Segment, words: readonly Segment[]): Segment[] {
  const extra = lettersIn(words).length - lettersOf(whole.text).length;
  return extra > 0 ? fillTimes(words, whole) : withTimes(whole, words);
}

const endsSentence = (text: string): boolean => MARK_TABLE[lastMarkIn(text.slice(-1))].endsSentence;

function utterancesOf(segments: readonly Segment[]): Segment[][] {
  const utterances: Segment[][] = [];
  segments.forEach((own: Segment, i: number): void => {
    const last = segments[i - 1];
    if (!last || endsSentence(last.text) || (own.startTime ?? 0) - (last.endTime ?? own.startTime ?? 0) >= SILENCE)
      utterances.push([]);
    utterances[utterances.length - 1].push(own);
  });
  return utterances;
}

/** Puts several channels' utterances in order of time, each one whole. A channel is a speaker unless it names its own. */
export function mergeChannels(channels: readonly Segment[][], names: readonly string[] = []): Segment[] {
  if (channels.length < 2) return channels[0] ?? [];
  const named = channels.map((segments, i) =>
    segments
      .filter(({ text }) => text.trim())
      .map((own: Segment): Segment => ({ speaker: names[i] ?? `channel ${i + 1}`, ...own })),
  );
  if (named.flat().some(({ startTime }): boolean => startTime === undefined)) return named.flat();
  return named
    .flatMap(utterancesOf)
    .sort(([a], [b]) => (a.startTime as number) - (b.startTime as number))
    .flat();
}

/** The same for phrases in one list, each with its channel. */
export function mergeByChannel(phrases: readonly (readonly [channel: unknown, segments: Segment[]])[]): Segment[] {
  const channels = [...new Set(phrases.map(([channel]) => channel))];
  return mergeChannels(
    channels.map((channel) => phrases.flatMap(([own, segments]) => (own === channel ? segments : []))),
  );
}
