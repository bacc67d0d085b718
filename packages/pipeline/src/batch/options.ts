import type { MedpunctError } from "@medpunct/tagger";
import type { TranscriptSource } from "../documents/final-words.js";
import type { RenderOptions } from "../documents/options.js";

export interface FileResult {
  input: string;
  output: string;
  /** `skipped`: the output is what this content, model and options give. */
  status: "written" | "skipped" | "failed";
  /** The input has changed, and its report took the place of the earlier one. */
  replaced?: true;
  error?: MedpunctError;
  /** What the input showed and its report lacks, such as struck-through words. */
  notices?: string[];
}

export interface OpenedInput {
  /** It should do no work until it is read, since a report that is already done is skipped. */
  input: TranscriptSource;
  /** Options for this input alone. */
  options?: RenderOptions;
  /** What else decides its words, such as the recogniser. If that changes, the report is written again. */
  identity?: string;
}

export interface BatchOptions extends RenderOptions {
  /** Write every output again, whatever is there. */
  force?: boolean;
  /** The inputs' encoding. Default: detected. */
  encoding?: string;
  /** Write one page here with what to check in all the reports, riskiest first. */
  reviewPage?: string;
  /** Opens an input in a way of its own, as a recording needs. Undefined leaves it to be read as a transcript. */
  open?: (path: string) => Promise<OpenedInput | undefined>;
  onFile?: (result: FileResult, done: number, total: number) => void;
}
