import type { PunctuateOptions } from "@medpunct/language";
import { checkFhirOptions, type FhirOptions, type ReportWord } from "@medpunct/report";
import { MedpunctError } from "@medpunct/tagger";
import type { Format } from "@medpunct/transcripts";
import { checkOptions } from "../options/check.js";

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
  /** Told of what a document shows and its text lacks, such as struck-through words. */
  onNotice?: (message: string) => void;
  /** Makes the run live. Called with the provisional tail, after the final words before it have been yielded. */
  onTail?: (tail: ReportWord[]) => void;
  /** Live: after this many milliseconds with no input, make the waiting words final. Default: never. */
  idleFlush?: number;
  /** Called with the words as they become final. */
  onWords?: (words: readonly ReportWord[]) => void;
}

export interface RenderOptions extends Omit<TranscriptOptions, "to">, FhirOptions {
  to?: OutputFormat | DocumentFormat;
  /** For `docx`: a Word file or template with `{{report}}` where the report goes. */
  template?: Uint8Array;
  /** The text for the template's placeholders, besides `subject`, `author`, `date` and `title`. */
  fields?: Readonly<Record<string, string>>;
}

/** Throws if the options contradict each other, so that a caller can find out before any work. */
export function checkTranscriptOptions(options: RenderOptions): void {
  checkOptions(options);
  const { to = "text", lines, review, template, subject, author, date, fields = {}, noteType } = options;
  const refuse = (message: string): never => {
    throw new MedpunctError("BAD_OPTION", message);
  };
  if (!ALL_FORMATS.includes(to)) refuse(`The output format must be one of ${ALL_FORMATS.join(", ")}.`);
  if (lines && !["text", "json", "tsv"].includes(to))
    refuse("Separate lines make no subtitles or documents. Write text, json or tsv.");
  if (review && !["json", "html", "docx"].includes(to) && (to !== "text" || lines))
    refuse("This output has no room for a review list. Write json, html, docx or whole texts.");
  if (template && to !== "docx") refuse("A template is for Word files. Write docx.");
  if (Object.keys(fields).length > 0 && !template)
    refuse("Fields fill a Word template. Write docx, and give a template.");
  if ((subject || author || date) && to !== "fhir" && !template)
    refuse("A subject, an author and a date are for FHIR or a Word template. Write fhir, or give a template.");
  if (noteType && to !== "fhir") refuse("A note's type is for FHIR. Write fhir.");
  // A template takes a date as it is written.
  if (!template) checkFhirOptions(options);
}

/** Throws if the template cannot be used, or has a placeholder that the options leave unfilled. `onNotice` hears of unused values. */
export async function checkTemplateOptions(
  options: RenderOptions,
  onNotice?: (message: string) => void,
): Promise<void> {
  if (options.template) (await import("@medpunct/report/docx")).checkTemplate(options, onNotice);
}
