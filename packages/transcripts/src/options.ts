import { MedpunctError } from "@medpunct/tagger";
import type { Kind } from "./detect.js";
import { isJsonFormat } from "./json.js";
import { FORMATS, type Format, type Segment } from "./transcript.js";

export interface ReadOptions {
  /** Overrides detection. */
  format?: Format;
  /** The file's name. One that ends in `.json`, `.jsonl` or `.ctm` is never read as plain text, and `.csv` or `.tsv` hints at a table. */
  name?: string;
  /** Told of what a document shows and its text lacks, such as struck-through words. A notice quotes no text. */
  onNotice?: (message: string) => void;
}

/** The kind that the options decide, if they do. */
export function kindFrom({ format, name = "" }: ReadOptions): Kind | undefined {
  if (format !== undefined && !FORMATS.includes(format))
    throw new MedpunctError("BAD_OPTION", `The input format must be one of ${FORMATS.join(", ")}.`);
  if (format) return isJsonFormat(format) ? "json" : (format as Kind);
  return /\.jsonl?$/i.test(name) ? "json" : /\.ctm$/i.test(name) ? "ctm" : undefined;
}

/** Drops empty segments, and the space around each, except the break that opens a paragraph or a line of dialogue. */
export function tidy(segments: readonly Segment[], isStart: boolean): Segment[] {
  const filled = segments.filter(({ text }: Segment): boolean => text.trim() !== "");
  return filled.map(
    (own, i): Segment => ({
      ...own,
      text: (i > 0 || !isStart ? (/^\n\n|^\n(?=- )/.exec(own.text)?.[0] ?? "") : "") + own.text.trim(),
    }),
  );
}
