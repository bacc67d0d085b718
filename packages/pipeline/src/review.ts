import { joinWords } from "./outline.js";
import type { ReportWord } from "./types.js";

const CONTEXT = 5;

/** A mark, or a missing one, for a person to check. */
export interface ReviewItem {
  word: ReportWord;
  /** The line of the report, from 1. */
  line: number;
  /** The report up to the mark, and after it, a few words each way. */
  before: string;
  after: string;
}

/** Lists the words whose `review` is set, with their context, in constant memory. */
export async function* reviewItems(batches: AsyncIterable<readonly ReportWord[]> | Iterable<readonly ReportWord[]>): AsyncGenerator<ReviewItem> {
  const oneLine = (words: ReportWord[]): string => joinWords(words).replace(/\s+/g, " ").trim();
  let held: ReportWord[] = [];
  let next = 0;
  let line = 1;
  function* take(until: number): Generator<ReviewItem> {
    for (; next < until; next++) {
      const word = held[next];
      if (word.review) {
        const before = oneLine(held.slice(Math.max(0, next - CONTEXT + 1), next + 1));
        yield { word, line, before, after: oneLine(held.slice(next + 1, next + 1 + CONTEXT)) };
      }
      line += word.after.split("\n").length - 1;
    }
  }
  for await (const words of batches) {
    const drop = Math.max(0, next - CONTEXT);
    [held, next] = [held.slice(drop).concat(words), next - drop];
    yield* take(held.length - CONTEXT);
  }
  yield* take(held.length);
}
