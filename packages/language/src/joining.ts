import type { Word, WordReader } from "@medpunct/normalize";

interface Settings {
  /** Whether a word has to wait for the next. Default: every word does. */
  waits?(word: Word): boolean;
  /** What is done to each word once it is whole. */
  finish?(word: Word): Word;
}

/** A reader that makes one word of two neighbours wherever `join` gives one. */
export function joining(
  reader: WordReader,
  join: (first: Word, second: Word) => Word | undefined,
  { waits = () => true, finish = (word) => word }: Settings,
): WordReader {
  let held: Word | undefined;

  function take(words: readonly Word[], atEnd: boolean): Word[] {
    const done: Word[] = [];
    for (const word of words) {
      const whole = held && join(held, word);
      if (held && !whole) done.push(finish(held));
      held = whole ?? word;
    }
    if (held && (atEnd || !waits(held))) {
      done.push(finish(held));
      held = undefined;
    }
    return done;
  }

  return {
    push: (chunk: string): Word[] => take(reader.push(chunk), false),
    flush: (): Word[] => take(reader.flush(), true),
  };
}
