import { tableText } from "./csv.js";
import { type Batches, jsonPieces } from "./json.js";
import { createReviewer, formatReview, type ReviewItem } from "./review.js";
import { joinWords, type ReportWord } from "./word.js";

export type ReportFormat = "text" | "json" | "tsv";

const tsvRow = (word: ReportWord): string =>
  `${tableText(word)}\t${word.mark}\t${word.break === "NONE" ? "-" : word.break}\n`;

/**
 * Writes a report piece by piece. No words give no output, except in JSON, which stays valid.
 * `review` adds what to check, after the text or as a field of the JSON.
 */
export async function* formatReport(
  batches: Batches,
  format: ReportFormat,
  { review }: { review?: boolean } = {},
): AsyncGenerator<string> {
  if (format === "json") return yield* jsonPieces(batches, review);
  const findItems = createReviewer();
  const items: ReviewItem[] = [];
  let started = false;
  for await (const words of batches) {
    if (words.length === 0) continue;
    if (review) for (const item of findItems(words, false)) items.push(item);
    yield format === "tsv" ? words.map(tsvRow).join("") : joinWords(words);
    started = true;
  }
  if (format === "text" && started) yield review ? `\n\n${formatReview(items.concat(findItems([], true)))}` : "\n";
}
