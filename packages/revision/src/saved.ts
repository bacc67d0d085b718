import { MedpunctError } from "@medpunct/tagger";
import { changesBetween, type Range } from "./changes.js";
import type { Draft } from "./draft.js";
import { redraft } from "./redraft.js";
import { type Accepted, type Correction, createRevision, type Revision, reversals, revise } from "./revision.js";

const VERSION = 1;

/** One line of a corrections file, which is JSON Lines. */
export interface SavedCorrections {
  /** The dictation. */
  readonly draft: string;
  /** The report as the person left it. */
  readonly text: string;
  /** The switches that were on, such as `spoken`. Older files have none. */
  readonly options?: Readonly<Record<string, boolean>>;
  /** The doubts that were settled, if any were. */
  readonly accepted?: readonly Accepted[];
  /** The stretches of `text` that were adrift and still to be checked, if any were. */
  readonly adrift?: readonly Range[];
}

const unlessEmpty = <T>(list: readonly T[]): readonly T[] | undefined => (list.length > 0 ? list : undefined);

export function formatCorrections(revision: Revision, options?: SavedCorrections["options"]): string {
  const { draft, text, corrections } = revision;
  const accepted = unlessEmpty(revision.accepted);
  const adrift = unlessEmpty(
    reversals(revision).flatMap(({ from, to }, i) => (corrections[i].adrift ? { from, to } : [])),
  );
  return `${JSON.stringify({ version: VERSION, draft: draft.input, text, options, accepted, adrift })}\n`;
}

/** Whether an optional list holds only objects with these offsets. */
const hasOffsets = (list: unknown, ...keys: string[]): boolean =>
  list === undefined || (Array.isArray(list) && list.every((one) => keys.every((key) => Number.isInteger(one?.[key]))));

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
    const { version = VERSION, draft, text, options, accepted, adrift } = parseLine(line) ?? {};
    if (version > VERSION)
      throw new MedpunctError("NEWER_FORMAT", "These corrections were saved by a newer medpunct. Upgrade medpunct.");
    const hasReview = hasOffsets(accepted, "start", "end") && hasOffsets(adrift, "from", "to");
    if (typeof draft !== "string" || typeof text !== "string" || !hasReview)
      throw new MedpunctError("BAD_INPUT", `Line ${i + 1} of the corrections is damaged. Take it out.`, i + 1);
    return { draft, text, options, accepted, adrift };
  });
}

/** A revision that reads exactly as `text`, in which all that differs from the draft is the person's. */
export function restore(
  draft: Draft,
  text: string,
  { accepted = [], adrift = [] }: Pick<SavedCorrections, "accepted" | "adrift"> = {},
): Revision {
  const revision = revise(createRevision(draft), ...changesBetween(draft.text, text));
  const own = reversals(revision);
  const corrections = revision.corrections.map((one: Correction, i: number): Correction => {
    return { ...one, adrift: adrift.some(({ from, to }: Range): boolean => from <= own[i].to && own[i].from <= to) };
  });
  const restored = { ...revision, corrections, accepted };
  // A redraft widens corrections to whole words, so that "850" is listed and not the "85" in which it differs.
  return adrift.length > 0 ? redraft(restored, draft).revision : restored;
}
