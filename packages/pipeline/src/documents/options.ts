import type { PunctuateOptions } from "@medpunct/language";
import { checkFhirOptions, type FhirOptions, type ReportWord } from "@medpunct/report";
import { MedpunctError } from "@medpunct/tagger";
import type { Format } from "@medpunct/transcripts";

export const OUTPUT_FORMATS = ["text", "json", "tsv", "srt", "vtt"] as const;
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

/** Formats for other programs to open. Each holds one whole report. */
export const DOCUMENT_FORMATS = ["html", "docx", "fhir", "csv"] as const;
export type DocumentFormat = (typeof DOCUMENT_FORMATS)[number];

export const ALL_FORMATS: readonly (OutputFormat | DocumentFormat)[] = [...OUTPUT_FORMATS, ...DOCUMENT_FORMATS];

export interface TranscriptOptions extends PunctuateOptions {
  /** The input's format. Default: detected. */
  from?: Format;
  /** The input's file name, which helps detection. */
  name?: string;
  /** Default `text`. */
  to?: OutputFormat;
  /** Each line is a dictation of its own, and gives one line of text or JSON. */
  lines?: boolean;
  /** List what to check: after the text, under `review` in JSON, as highlights in HTML, as comments in Word. */
  review?: boolean;
  /** Throw on Japanese text. Set it where English was assumed, not chosen. */
  refuseJapanese?: boolean;
  /** Called after the last piece if the input seems to be punctuated already. */
  onPunctuated?: () => void;
  /** Makes the run live. Called with the provisional tail, after the final words before it have been yielded. */
  onTail?: (tail: ReportWord[]) => void;
  /** Live: after this many milliseconds with no input, make the waiting words final. Default: never. */
  idleFlush?: number;
  /** Called with the words as they become final. */
  onWords?: (words: readonly ReportWord[]) => void;
  /** Stops the work. */
  signal?: Pick<AbortSignal, "throwIfAborted">;
}

export interface RenderOptions extends Omit<TranscriptOptions, "to">, FhirOptions {
  to?: OutputFormat | DocumentFormat;
  /** For `docx`: a Word file with a paragraph that holds only `{{report}}`. */
  template?: Uint8Array;
}

/** Throws if the options contradict each other, so that a caller can find out before any work. */
export function checkTranscriptOptions(options: RenderOptions): void {
  const { to = "text", lines, review, template, subject, author, date } = options;
  const refuse = (message: string): never => {
    throw new MedpunctError("BAD_OPTION", message);
  };
  if (!ALL_FORMATS.includes(to)) refuse(`The output format must be one of ${ALL_FORMATS.join(", ")}.`);
  if (lines && !["text", "json", "tsv"].includes(to))
    refuse("Separate lines make no subtitles or documents. Write text, json or tsv.");
  if (review && !["json", "html", "docx"].includes(to) && (to !== "text" || lines))
    refuse("This output has no room for a review list. Write json, html, docx or whole texts.");
  if (template && to !== "docx") refuse("A template is for Word files. Write docx.");
  if ((subject || author || date) && to !== "fhir") refuse("A subject, an author and a date are for FHIR. Write fhir.");
  checkFhirOptions(options);
}
