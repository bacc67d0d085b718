import { htmlPage } from "./html.js";
import { asText } from "./markup.js";
import { byRisk, REASONS, type ReviewItem } from "./review.js";

/** One page that lists what to check in many reports, riskiest first. */
export function reviewPage(reports: readonly { name: string; items: readonly ReviewItem[] }[]): string {
  const all = reports.flatMap(({ name, items }) => items.map((item: ReviewItem) => ({ name, ...item })));
  const rows = all.sort(byRisk).map(({ name, word, line, before, after }): string => {
    const passage = `${asText(before)} <mark class="${word.severity}">‸</mark> ${asText(after)}`;
    const why = `${word.severity === "high" ? "<b>High risk.</b> " : ""}${REASONS[word.review ?? "doubt"]}`;
    return `<tr><td>${asText(name)}, line ${line}</td><td>${passage}</td><td>${why}</td><td>${asText(word.alternative?.text ?? "")}</td></tr>`;
  });
  const high = all.filter(({ word }): boolean => word.severity === "high").length;
  return htmlPage(
    "To review",
    `<h1>To review</h1>
<p>Reports: ${reports.length}. Items: ${all.length}. High risk: ${high}.</p>
<table>
<tr><th>Report</th><th>As written</th><th>Why</th><th>Other reading</th></tr>
${rows.join("\n")}
</table>`,
  );
}
