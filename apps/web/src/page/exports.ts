import { blocksMarkup, toHtml } from "@medpunct/report";
import { checksOf, formatCorrections, toReport } from "@medpunct/revision";
import { ask, byId, counted, element, onPress, setUsable } from "./dom.js";
import type { History } from "./history.js";
import { clearProblem, describe, showProblem, tell } from "./notices.js";
import { hasText, type Note, type Settings, shownNote } from "./work.js";

export interface ExportParts {
  /** Resolves once the report on the screen is that of the dictation as it stands. */
  drafted(): Promise<void>;
  /** Whether anything spoken has yet to become text. */
  isDictating(): boolean;
  /** Goes to the first high risk. */
  review(): void;
  /** The report as a Word file, or undefined if the person thought better of it. */
  toWord(note: Note): Promise<BlobPart | undefined>;
}

interface Download {
  readonly suffix: string;
  make(note: Note, settings: Settings, parts: ExportParts): BlobPart | Promise<BlobPart | undefined>;
}

/** Each download, by its button. */
const DOWNLOADS: Readonly<Record<string, Download>> = {
  download: { suffix: ".txt", make: ({ revision }) => `${revision.text}\n` },
  "download-html": { suffix: ".html", make: ({ revision }, { language }) => toHtml(toReport(revision), { language }) },
  "download-word": { suffix: ".docx", make: (note, _, { toWord }) => toWord(note) },
  "download-corrections": {
    suffix: ".jsonl",
    make: ({ revision }, { switches }) => formatCorrections(revision, switches),
  },
};

/** A report is named after its dictation, but never the same as that. */
function fileNameOf({ name, recording }: Note, suffix: string): string {
  const stem = (name ?? recording?.name)?.replace(/(?:-report|-corrections)?\.[^.]*$/, "");
  return `${stem ? `${stem}-` : ""}${suffix === ".jsonl" ? "corrections" : "report"}${suffix}`;
}

function save(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content]));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  tell(`Saved as ${name}.`);
}

async function copy({ revision }: Note): Promise<void> {
  const report = toReport(revision);
  const forms = { "text/plain": report.text, "text/html": blocksMarkup(report, report.tree.children) };
  const blobs = Object.entries(forms).map(([type, text]) => [type, new Blob([text], { type })]);
  try {
    await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
    tell("Copied.");
  } catch {
    showProblem("export", "The browser did not allow the copy. Press Copy again, or download the report.");
  }
}

export const highRisksLeft = ({ revision }: Note): number =>
  checksOf(revision).filter(({ severity }): boolean => severity === "high").length;

export const unchecked = (count: number): string =>
  `${counted(count, "high risk")} ${count === 1 ? "has" : "have"} not been checked.`;

/** Says what is unfinished, if anything is, and resolves with the person's answer. */
async function warn(note: Note, isDictating: boolean, verb: string): Promise<string> {
  const count = highRisksLeft(note);
  const isPartial = note.transcribed !== undefined && !note.transcribed.isWhole;
  const warnings = [
    isDictating && "What you are dictating is not all in the report yet.",
    isPartial && "Only part of the recording is in the report.",
    count > 0 && unchecked(count),
  ].filter(Boolean);
  if (warnings.length === 0) return "go-on";
  byId("unchecked-title").textContent = warnings.join(" ");
  for (const id of ["unchecked-why", "check-first"]) byId(id).hidden = count === 0;
  byId("go-on").textContent = `${verb} anyway`;
  return ask(byId("unchecked"));
}

/** Copy and the downloads. Each gives the report as it is on the screen. */
export function connectExports(history: History, parts: ExportParts): void {
  async function send(verb: string, action: (note: Note) => Promise<void>): Promise<void> {
    clearProblem("export");
    try {
      await parts.drafted();
      const answer = await warn(shownNote(history.now()), parts.isDictating(), verb);
      if (answer === "review") parts.review();
      if (answer === "go-on") await action(shownNote(history.now()));
    } catch (error) {
      showProblem("export", describe(error));
    }
  }

  onPress(byId("copy"), () => send("Copy", copy));
  for (const [id, { suffix, make }] of Object.entries(DOWNLOADS)) {
    const download = async (note: Note): Promise<void> => {
      const content = await make(note, history.now().settings, parts);
      if (content !== undefined) save(fileNameOf(note, suffix), content);
    };
    onPress(byId(id), () => send("Download", download));
  }
  history.watch((work): void => {
    for (const id of ["copy", ...Object.keys(DOWNLOADS)]) setUsable(byId(id), hasText(shownNote(work)));
  });
}
