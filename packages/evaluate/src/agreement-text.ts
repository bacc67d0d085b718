import type { Agreement, Overlap, TypicalWord } from "./agreement.js";
import { percent } from "./scores.js";
import { formatTable, type Table } from "./text-table.js";

export const pauseLabel = ({ pauses }: Agreement, i: number): string =>
  pauses[i + 1] ? `${pauses[i].from}–${pauses[i + 1].from}` : `${pauses[i].from}+`;

/** The report's tables, by title. */
export function agreementTables(agreement: Agreement): [string, Table][] {
  const { annotators, pauses } = agreement;
  const overlaps = (list: Overlap[]): Table => [
    ["given by only", "positions"],
    ...list.map((o) => [o.annotators.join(" + "), o.count]),
  ];
  const words = (list: TypicalWord[]): string => list.map(({ word, count }): string => `${word} (${count})`).join(", ");
  const share = (part: number, whole: number): string => `${percent(part, whole).toFixed(0)}%`;
  const tables: [string, Table][] = [
    [
      `Marks in ${agreement.words} words`,
      [
        ["annotator", "commas", "periods", "colons", "lone commas"],
        ...annotators.map(({ name, marks, loneCommas }) => [
          name,
          marks.COMMA,
          marks.PERIOD,
          marks.COLON,
          `${loneCommas} (${share(loneCommas, marks.COMMA)})`,
        ]),
      ],
    ],
    ["Overlap of commas", overlaps(agreement.commaOverlaps)],
    ["Overlap of periods", overlaps(agreement.periodOverlaps)],
    [
      "Words typical of lone commas",
      [
        ["annotator", "before the comma", "after the comma"],
        ...annotators.map(({ name, before, after }) => [name, words(before), words(after)]),
      ],
    ],
  ];
  const header = ["seconds", "pauses", ...annotators.flatMap(({ name }) => [`${name} comma`, `${name} period`])];
  const rows = pauses.map(({ total, marks }, i) => [
    pauseLabel(agreement, i),
    total,
    ...marks.flatMap((own) => [share(own.COMMA, total), share(own.PERIOD, total)]),
  ]);
  return pauses.length > 0 ? [...tables, ["Marks against pause length", [header, ...rows]]] : tables;
}

export function formatAgreement(agreement: Agreement): string {
  return agreementTables(agreement)
    .map(([title, table]): string => `${title}\n\n${formatTable(table)}`)
    .join("\n");
}
