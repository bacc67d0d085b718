import { type Mark, MedpunctError } from "@medpunct/tagger";
import { decodeText } from "@medpunct/transcripts";
import { followEdit } from "./corrections.js";
import { byId, element } from "./dom.js";
import { EXAMPLE } from "./example.js";
import type { Job, Reply, Result } from "./messages.js";
import { createReportView } from "./report-view.js";
import { showStages } from "./stages-view.js";

const LARGEST_FILE = 50_000_000;

const input = byId<HTMLTextAreaElement>("input");
const worker = new Worker("worker.js", { type: "module" });
let source: Pick<Job, "source" | "name"> = { source: input.value };
/** The dictation as the box last showed it. */
let shown = input.value;
let corrections = new Map<number, Mark>();
let result: Result | undefined;
/** One job runs at a time. Changes made meanwhile make its result stale, and it is run again. */
let state: "idle" | "running" | "stale" = "idle";

function update(): void {
  if (state !== "idle") {
    state = "stale";
    return;
  }
  state = "running";
  const [commands, numbers, replace] = ["commands", "numbers", "replace"].map(
    (id: string) => byId<HTMLInputElement>(id).checked,
  );
  worker.postMessage({
    ...source,
    options: { commands, numbers, replace, corrections },
    token: byId<HTMLInputElement>("token").value.trim(),
  } satisfies Job);
}

function setSource(text: string, name?: string): void {
  source = { source: text, name };
  corrections = new Map();
  if (!name) input.value = shown = text;
  update();
}

function showProblem(message: string): void {
  byId("problem").textContent = message;
  byId("problem").hidden = !message;
}

const showReport = createReportView(({ start }, mark: Mark): void => {
  corrections.set(start, mark);
  update();
});

function show(): void {
  const words = result?.words ?? [];
  const toCheck = words.filter(({ review }): boolean => review !== undefined).length;
  const hint = result?.wasPunctuated ? " Existing marks were kept." : "";
  showReport(words, corrections);
  if (result && !byId("stages-view").hidden) showStages(result);
  if (!result) byId("stages").replaceChildren();
  byId("status").textContent =
    words.length > 0 ? `${words.length} words, ${toCheck} to check.${hint}` : result ? "Ready." : "No report.";
  for (const id of ["copy", "download"]) byId<HTMLButtonElement>(id).disabled = words.length === 0;
}

worker.addEventListener("message", ({ data }: MessageEvent<Reply>): void => {
  const isStale = state === "stale";
  state = "idle";
  if (isStale) {
    update();
    return;
  }
  result = "result" in data ? data.result : undefined;
  showProblem("problem" in data ? data.problem : "");
  byId("sign-in").hidden = !("needsToken" in data);
  if (result && source.name) input.value = shown = result.plain;
  show();
});
worker.addEventListener("error", () => showProblem("The page could not start. Reload it in a current browser."));

async function openFile(file?: File): Promise<void> {
  if (!file) return;
  if (file.size > LARGEST_FILE) return showProblem("The file is over 50 MB. Use the medpunct command for it.");
  try {
    setSource(decodeText(new Uint8Array(await file.arrayBuffer())), file.name);
  } catch (error) {
    showProblem(error instanceof MedpunctError ? error.message : "The file cannot be read. Choose another.");
  }
}

const on = (id: string, type: string, listener: (event: Event) => unknown): void =>
  byId(id).addEventListener(type, listener);
on("input", "input", (): void => {
  corrections = followEdit(corrections, shown, input.value);
  shown = input.value;
  source = { source: shown };
  update();
});
on("options", "change", update);
on("sign-in", "submit", (event: Event): void => {
  event.preventDefault();
  update();
});
on("example", "click", () => setSource(EXAMPLE));
on("open", "click", () => byId("file").click());
on("file", "change", async (): Promise<void> => {
  await openFile(byId<HTMLInputElement>("file").files?.[0]);
  byId<HTMLInputElement>("file").value = "";
});
for (const type of ["dragover", "dragleave", "drop"] as const) {
  document.addEventListener(type, (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dragging", type === "dragover");
    if (type === "drop") openFile(event.dataTransfer.files[0]);
  });
}
for (const view of ["report", "stages"]) {
  on(`show-${view}`, "click", (): void => {
    for (const other of ["report", "stages"]) {
      byId(`${other}-view`).hidden = other !== view;
      byId(`show-${other}`).ariaPressed = `${other === view}`;
    }
    show();
  });
}
on("copy", "click", () =>
  navigator.clipboard.writeText(result?.text ?? "").then(
    () => byId("status").replaceChildren("Copied."),
    () => showProblem("The browser refused to copy. Use Download."),
  ),
);
on("download", "click", (): void => {
  const href = URL.createObjectURL(new Blob([`${result?.text}\n`], { type: "text/plain;charset=utf-8" }));
  element("a", { href, download: "report.txt" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
});
update();
