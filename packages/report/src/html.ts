import { asText, blocksMarkup, type MarkupOptions } from "./markup.js";
import type { StructuredReport } from "./tree.js";

const STYLE = `@page{margin:2cm}
body{font:11pt/1.5 system-ui,sans-serif;max-width:44rem;margin:2rem auto;padding:0 1rem;color:#111;overflow-wrap:anywhere}
h1{font-size:1.3em}h2,h3{margin:1.1em 0 .2em;break-after:avoid}h2{font-size:1.08em}h3{font-size:1em;margin-top:.6em}
section section{margin-left:1.2em}p,ol,ul{margin:0 0 .6em;orphans:2;widows:2}li,tr{break-inside:avoid}
mark{background:#fff3bf}mark.high{background:#ffd6d6;text-decoration:underline}
table{border-collapse:collapse;width:100%}td,th{padding:.3em .5em;border-bottom:1px solid #ccc;text-align:left;vertical-align:top;overflow-wrap:break-word}
@media print{body{margin:0;padding:0;max-width:none}}`;

/** A page that runs no script and makes no request. */
export function htmlPage(title: string, body: string, language: string = "en"): string {
  return `<!doctype html>
<html lang="${asText(language)}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${asText(title)}</title>
<style>${STYLE}</style>
<main>
${body}
</main>
</html>
`;
}

export interface HtmlOptions extends MarkupOptions {
  title?: string;
  /** The language's code. Default `en`. */
  language?: string;
}

/** A report as one self-contained page. */
export function toHtml(report: StructuredReport, options: HtmlOptions = {}): string {
  const heading = options.title ? `<h1>${asText(options.title)}</h1>\n` : "";
  return htmlPage(
    options.title ?? "Report",
    heading + blocksMarkup(report, report.tree.children, options),
    options.language,
  );
}
