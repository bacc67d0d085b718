import type { PunctuateOptions, ReportWord } from "@medpunct/pipeline";

/** From the page to its worker. */
export interface Job {
  /** Plain text, or a transcript's content. */
  source: string;
  /** The name of the file that it came from. */
  name?: string;
  options: PunctuateOptions;
  token?: string;
}

export interface Result {
  text: string;
  words: ReportWord[];
  /** The normalised and the reduced form of the first words. */
  stages: [string, string][];
  /** Whether the model itself reads reduced forms. */
  modelReduces: boolean;
  /** The words of a transcript, as plain text. */
  plain: string;
  wasPunctuated: boolean;
}

export type Reply = { result: Result } | { problem: string; needsToken?: boolean };
