import { REASONS, type ReportWord } from "@medpunct/report";
import type { TranscriptOptions } from "./options.js";

const OF_REWRITING = new Set<ReportWord["review"]>(["number", "removal", "instruction", "negation"]);

/**
 * Makes a function that tells of each high risk in live, rewritten text as it becomes final, since plain text has no
 * room for it. A notice names a place and a reason, and holds none of the words.
 */
export function createLiveListing(
  options: Omit<TranscriptOptions, "to">,
  to: string,
): (words: readonly ReportWord[]) => void {
  const { lookAhead, spoken, tidy, commands, numbers, review, onNotice } = options;
  if (!onNotice || !lookAhead || review || to !== "text" || !(spoken || tidy || commands || numbers))
    return (): void => {};
  let [line, place] = [1, 0];
  return (words: readonly ReportWord[]): void => {
    for (const { review: reason, severity, written, after } of words) {
      const first = place + 1;
      if (reason && severity === "high" && OF_REWRITING.has(reason))
        onNotice(`Check line ${line}, word ${first}. ${REASONS[reason]}`);
      // A normal may have lines of its own.
      const lines = (written + after).split("\n");
      line += lines.length - 1;
      place = (lines.length > 1 ? 0 : place) + (lines[lines.length - 1].match(/\S+/g)?.length ?? 0);
    }
  };
}
