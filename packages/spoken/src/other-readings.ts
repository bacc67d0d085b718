import type { Word } from "@medpunct/normalize";
import type { Rival, Written } from "./types.js";
import { revised } from "./written.js";

/** A written word with the rival of the stretch that it lies in, and what was joined on outside that stretch. */
export interface Entry<W extends Word> {
  word: Written<W>;
  rival?: Rival;
  head?: string;
  tail?: string;
}

/** The words of one stretch, each listed one with the text that the rival would put in the place of them all. */
function withRival<W extends Word>(entries: readonly Entry<W>[], rival: Rival): Written<W>[] {
  const words = entries.map(({ word }: Entry<W>): Written<W> => word);
  const [first, last] = [entries[0], entries[entries.length - 1]];
  const isCorrected = words.slice(1).some(({ removed }) => removed.some(({ reason }) => reason === "scratched"));
  // A correction may have taken part of the stretch, and then the rival stands for nothing that is written.
  if (isCorrected || first.word.start > rival.start || last.word.end < rival.end || !rival.text) return words;
  const other = (entries.length > 1 ? first.word.lead : "") + (first.head ?? "") + rival.text + (last.tail ?? "");
  const place = words.length === 1 ? { fits: true } : { replaces: words.map(({ start }: Written<W>): number => start) };
  return words.map((word: Written<W>) =>
    word.doubt && word.doubt.reason !== "removal" ? revised(word, { doubt: { ...word.doubt, other, ...place } }) : word,
  );
}

/** The entries' words, with each doubt's other reading filled in. */
export function withOtherReadings<W extends Word>(entries: readonly Entry<W>[]): Written<W>[] {
  const words: Written<W>[] = [];
  for (let from = 0, to = 1; from < entries.length; from = to++) {
    const { word, rival } = entries[from];
    while (rival && entries[to]?.rival === rival) to++;
    if (rival) words.push(...withRival(entries.slice(from, to), rival));
    else words.push(word);
  }
  return words;
}
