import { blocksMarkup, toHtml } from "@medpunct/report";
import { element } from "./dom.js";
import type { Drafted } from "./drafter.js";

type Make = (drafted: Drafted, dictation: string) => BlobPart | Promise<BlobPart>;

/** Each download, by its button. */
export const DOWNLOADS: Readonly<Record<string, readonly [name: string, make: Make]>> = {
  download: ["report.txt", ({ report }) => `${report.text}\n`],
  "download-html": ["report.html", ({ report }) => toHtml(report)],
  "download-word": [
    "report.docx",
    async ({ report }) => (await (await import("@medpunct/report/docx")).toDocx(report)) as Uint8Array<ArrayBuffer>,
  ],
  "download-corrections": [
    "corrections.jsonl",
    ({ report }, draft) => `${JSON.stringify({ version: 1, draft, text: report.text })}\n`,
  ],
};

export function save(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Copies a report that may still be on its way. A browser lets a click start a copy, but not one that begins later. */
export function copy(drafted: Promise<Drafted>): Promise<void> {
  const as = (type: string, make: (ready: Drafted) => string): [string, Promise<Blob>] => [
    type,
    drafted.then((ready) => new Blob([make(ready)], { type })),
  ];
  const item = new ClipboardItem(
    Object.fromEntries([
      as("text/plain", ({ report }) => report.text),
      as("text/html", ({ report }) => blocksMarkup(report, report.tree.children)),
    ]),
  );
  return navigator.clipboard.write([item]);
}
