import { escapeUTF8 } from "entities/escape";
import type { Agreement } from "./agreement.js";
import { agreementTables, pauseLabel } from "./agreement-text.js";
import type { Table } from "./text-table.js";

const COLOURS = ["#0b6e99", "#c2571a", "#2e7d4f"];
const STYLE = `body{font:16px/1.5 system-ui,sans-serif;max-width:52rem;margin:2rem auto;padding:0 1rem;color:#1b2733}
table{border-collapse:collapse}td,th{padding:.25rem .7rem;border-bottom:1px solid #d5dde4;text-align:left}
svg{max-width:100%;height:auto;font-size:13px}figure{margin:2rem 0}figcaption,h2{font-size:1.1rem;font-weight:600}`;

const asText = (value: string | number): string => escapeUTF8(`${value}`);

const label = (x: number, y: number, text: string | number, anchor = "middle"): string =>
  `<text x="${x}" y="${y}" text-anchor="${anchor}">${asText(text)}</text>`;
const bar = (x: number, y: number, width: number, height: number, fill: string): string =>
  `<rect x="${x}" y="${y.toFixed(1)}" width="${width.toFixed(1)}" height="${height.toFixed(1)}" fill="${fill}"/>`;
const figure = (title: string, height: number, shapes: string[]): string =>
  `<figure><figcaption>${asText(title)}</figcaption><svg role="img" aria-label="${asText(title)}" width="560" viewBox="0 0 560 ${height}">${shapes.join("")}</svg></figure>`;

/** Where each region's count goes, by the annotators whose circles cover it. */
const REGIONS: Readonly<Record<string, [number, number]>> = {
  0: [180, 120],
  1: [380, 120],
  2: [280, 290],
  "0,1": [280, 105],
  "0,2": [225, 205],
  "1,2": [335, 205],
  "0,1,2": [280, 172],
};

/** A Venn diagram for up to three annotators. More get bars, since circles cannot show their overlaps. */
function overlapDiagram({ annotators, commaOverlaps }: Agreement): string {
  const names = annotators.map(({ name }): string => name);
  if (names.length > 3) {
    const top = [...commaOverlaps].sort((a, b) => b.count - a.count).slice(0, 20);
    const rows = top.map(({ annotators: givers, count }, i: number): string => {
      const text = label(0, 36 * i + 16, `${givers.join(" + ")}: ${count}`, "start");
      return text + bar(0, 36 * i + 21, (560 * count) / top[0].count, 10, COLOURS[0]);
    });
    return figure("Commas, by who gave them", 36 * top.length + 4, rows);
  }
  const places = [
    [230, 135, 130, 24],
    [330, 135, 430, 24],
    [280, 225, 280, 352],
  ];
  const circles = names.map((name: string, k: number): string => {
    const [x, y, labelX, labelY] = places[k];
    return `<circle cx="${x}" cy="${y}" r="105" fill="${COLOURS[k]}" fill-opacity=".18" stroke="${COLOURS[k]}"/>${label(labelX, labelY, name)}`;
  });
  const counts = commaOverlaps.map(({ annotators: givers, count }) =>
    label(...REGIONS[givers.map((name) => names.indexOf(name)).join()], count),
  );
  return figure("Commas, by who gave them", names.length > 2 ? 360 : 250, [...circles, ...counts]);
}

/** As in the paper, pauses under 0.2 s are left out: they would dwarf the rest. */
function pauseHistogram(agreement: Agreement, k: number): string {
  const bins = agreement.pauses.slice(1);
  const scale = 170 / Math.max(1, ...bins.map(({ total }): number => total));
  const parts = [
    ["PERIOD", COLOURS[0]],
    ["COMMA", COLOURS[1]],
    ["COLON", COLOURS[2]],
    ["NONE", "#c5ced6"],
  ] as const;
  const columns = bins.map(({ total, marks }, i: number): string => {
    let top = 220;
    const stack = parts.map(([mark, fill]): string => {
      top -= marks[k][mark] * scale;
      return bar(10 + 61 * i, top, 52, marks[k][mark] * scale, fill);
    });
    return stack.join("") + label(36 + 61 * i, top - 4, total) + label(36 + 61 * i, 238, pauseLabel(agreement, i + 1));
  });
  const legend = parts.map(
    ([mark, fill], i) => bar(190 + 90 * i, 8, 12, 12, fill) + label(206 + 90 * i, 19, mark.toLowerCase(), "start"),
  );
  return figure(`Pauses by length in seconds, with the marks of ${agreement.annotators[k].name}`, 245, [
    ...columns,
    ...legend,
  ]);
}

function htmlTable([header, ...rows]: Table): string {
  const row = (cells: Table[number], tag: string): string =>
    `<tr>${cells.map((cell) => `<${tag}>${asText(cell)}</${tag}>`).join("")}</tr>`;
  return `<table>${row(header, "th")}${rows.map((cells) => row(cells, "td")).join("")}</table>`;
}

/** One self-contained page, with no script and no request. */
export function agreementHtml(agreement: Agreement): string {
  const histograms =
    agreement.pauses.length > 0 ? agreement.annotators.map((_, k) => pauseHistogram(agreement, k)) : [];
  return [
    '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">',
    `<title>Annotator agreement</title><style>${STYLE}</style><h1>Annotator agreement</h1>`,
    overlapDiagram(agreement),
    ...agreementTables(agreement).map(([title, table]): string => `<h2>${asText(title)}</h2>${htmlTable(table)}`),
    ...histograms,
    "</html>\n",
  ].join("\n");
}
