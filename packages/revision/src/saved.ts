import { MedpunctError } from "@medpunct/tagger";
import { changesBetween } from "./changes.js";
import type { Draft } from "./draft.js";
import { createRevision, type Revision, revise } from "./revision.js";

const VERSION = 1;

/** One line of a corrections file, which is JSON Lines. */
export interface SavedCorrections {
  /** The dictation. */
  readonly draft: string;
  /** The report as the person left it. */
  readonly text: string;
  /** The switches that were on, such as `spoken`. Older files have none. */
  readonly options?: Readonly<Record<string, boolean>>;
}

export const formatCorrections = ({ draft, text }: Revision, options?: SavedCorrections["options"]): string =>
  `${JSON.stringify({ version: VERSION, draft: draft.input, text, options })}\n`;

function parseLine(line: string): (SavedCorrections & { version: number }) | undefined {
  try {
    const value = JSON.parse(line);
    return typeof value.version === "number" && "draft" in value ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The dictations and reports in a corrections file, or undefined if the text is something else. */
export function parseCorrections(source: string): SavedCorrections[] | undefined {
  const lines = source.split(/\r\n?|\n/);
  if (!parseLine(lines.find((line: string): string => line.trim()) ?? "")) return undefined;
  return lines.flatMap((line: string, i: number): SavedCorrections | [] => {
    if (!line.trim()) return [];
    const { version = VERSION, draft, text, options } = parseLine(line) ?? {};
    if (version > VERSION)
      throw new MedpunctError("NEWER_FORMAT", "These corrections were saved by a newer medpunct. Upgrade medpunct.");
    if (typeof draft !== "string" || typeof text !== "string")
      throw new MedpunctError("BAD_INPUT", `Line ${i + 1} of the corrections is damaged. Take it out.`, i + 1);
    return { draft, text, options };
  });
}

/** A revision that reads exactly as `text`, in which all that differs from the draft is the person's. */
export const restore = (draft: Draft, text: string): Revision =>
  changesBetween(draft.text, text).reduceRight((revision, change) => revise(revision, change), createRevision(draft));
