import { MARKS } from "@medpunct/tagger";
import type { ReportScores } from "./report-scores.js";
import type { MarkScores } from "./scores.js";

/** A header row, then the others. */
export type Table = readonly (readonly (string | number)[])[];

/** Lines up a table for a terminal. The result is also Markdown, in which each cell stays text. */
export function formatTable(table: Table): string {
  const rows = table.map((row) =>
    row.map((cell): string => `${cell}`.replace(/[|<`*[\\]/g, "\\$&").replace(/\p{Cc}/gu, " ")),
  );
  const widths = rows[0].map((_, column): number => Math.max(3, ...rows.map((row): number => row[column].length)));
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |\n`;
  return [rows[0], widths.map((width: number): string => "-".repeat(width)), ...rows.slice(1)].map(line).join("");
}

export function formatScores(scores: MarkScores & Partial<ReportScores>): string {
  const names = ["colon", "comma", "period", "overall", "casing", "breaks", "paragraphs"] as const;
  const rows = names.flatMap((name) => {
    const score = scores[name];
    return score
      ? [[name, ...[score.precision, score.recall, score.f1].map((value) => value.toFixed(1)), score.expected]]
      : [];
  });
  const confusion = MARKS.map((gold) => [gold, ...MARKS.map((predicted): number => scores.confusion[gold][predicted])]);
  return [
    formatTable([["", "precision", "recall", "F1", "in gold"], ...rows]),
    `Slot error rate: ${scores.slotErrorRate.toFixed(1)}%\n`,
    formatTable([["gold, predicted", ...MARKS], ...confusion]),
  ].join("\n");
}
