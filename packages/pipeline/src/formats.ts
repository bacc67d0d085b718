import { createOutliner, joinWords } from "./outline.js";
import type { ReportWord } from "./types.js";

export type ReportFormat = "text" | "json" | "tsv";

type Batches = AsyncIterable<readonly ReportWord[]> | Iterable<readonly ReportWord[]>;

const tsvRow = (word: ReportWord): string =>
  `${word.text || word.written}\t${word.mark}\t${word.break === "NONE" ? "-" : word.break}\n`;

/** Writes a report piece by piece. No words give no output, except in JSON, which stays valid. */
export async function* formatReport(batches: Batches, format: ReportFormat): AsyncGenerator<string> {
  const outline = createOutliner();
  let started = false;
  if (format === "json") yield '{"words":[';
  for await (const words of batches) {
    if (words.length === 0) continue;
    if (format === "json") {
      outline(words);
      yield `${started ? "," : ""}\n${words.map((word: ReportWord): string => JSON.stringify(word)).join(",\n")}`;
    } else yield format === "tsv" ? words.map(tsvRow).join("") : joinWords(words);
    started = true;
  }
  if (format === "json") yield `\n],${JSON.stringify(outline([])).slice(1)}\n`;
  else if (format === "text" && started) yield "\n";
}
