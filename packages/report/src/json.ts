import { outlineOf } from "./outline.js";
import { createReviewer, type ReviewItem } from "./review.js";
import { createStructurer } from "./structure.js";
import { joinWords, type ReportWord } from "./word.js";

export type Batches = AsyncIterable<readonly ReportWord[]> | Iterable<readonly ReportWord[]>;

/** Nodes that are turned into text at once, which keeps a long report's JSON from being held whole. */
const SLICE = 500;

function* listPieces(items: readonly object[]): Generator<string> {
  for (let from = 0; from < items.length; from += SLICE) {
    yield (from > 0 ? "," : "") + JSON.stringify(items.slice(from, from + SLICE)).slice(1, -1);
  }
}

/** A report as JSON, piece by piece: `words` as they come, then `text`, `sentences`, `sections`, `tree` and any `review`. */
export async function* jsonPieces(batches: Batches, review?: boolean): AsyncGenerator<string> {
  const structure = createStructurer();
  const findItems = createReviewer();
  const items: ReviewItem[] = [];
  const text: string[] = [];
  for await (const words of batches) {
    if (words.length === 0) continue;
    yield `${text.length > 0 ? "," : '{"words":['}\n${words.map((word: ReportWord): string => JSON.stringify(word)).join(",\n")}`;
    if (review) for (const item of findItems(words, false)) items.push(item);
    structure(words);
    text.push(JSON.stringify(joinWords(words)).slice(1, -1));
  }
  yield `${text.length > 0 ? "" : '{"words":['}\n],"text":"`;
  yield* text;
  const { children, ...root } = structure([]);
  const { sentences, sections } = outlineOf(structure([]));
  yield '","sentences":[';
  yield* listPieces(sentences);
  yield '],"sections":[';
  yield* listPieces(sections);
  yield `],"tree":${JSON.stringify(root).slice(0, -1)},"children":[`;
  yield* listPieces(children);
  yield review ? `]},"review":${JSON.stringify(items.concat(findItems([], true)))}}\n` : "]}}\n";
}
