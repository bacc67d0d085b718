import { createOutliner, joinWords } from "./outline.js";
import { createReviewer, formatReview, type ReviewItem } from "./review.js";
import type { ReportWord } from "./types.js";

export type ReportFormat = "text" | "json" | "tsv";

type Batches = AsyncIterable<readonly ReportWord[]> | Iterable<readonly ReportWord[]>;

const tsvRow = (word: ReportWord): string =>
  `${word.text || word.written}\t${word.mark}\t${word.break === "NONE" ? "-" : word.break}\n`;

/**
 * Writes a report piece by piece. No words give no output, except in JSON, which stays valid.
 * `review` adds the marks to check, after the text or as a field of the JSON.
 */
export async function* formatReport(
  batches: Batches,
  format: ReportFormat,
  { review }: { review?: boolean } = {},
): AsyncGenerator<string> {
  const outline = createOutliner();
  const findItems = createReviewer();
  const items: ReviewItem[] = [];
  let started = false;
  for await (const words of batches) {
    if (words.length === 0) continue;
    if (review) for (const item of findItems(words, false)) items.push(item);
    if (format === "json") {
      outline(words);
      yield `${started ? "," : '{"words":['}\n${words.map((word: ReportWord): string => JSON.stringify(word)).join(",\n")}`;
    } else yield format === "tsv" ? words.map(tsvRow).join("") : joinWords(words);
    started = true;
  }
  items.push(...findItems([], true));
  if (format === "json") {
    yield `${started ? "" : '{"words":['}\n],${JSON.stringify({ ...outline([]), ...(review && { review: items }) }).slice(1)}\n`;
  } else if (format === "text" && started) yield review ? `\n\n${formatReview(items)}` : "\n";
}
