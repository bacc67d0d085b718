import { MedpunctError } from "@medpunct/tagger";
import { button, byId, element, keepingFocus, onPress, setText } from "./dom.js";
import { LoadError } from "./models.js";

/** What a message is about. Each has one message at most, which goes when that is put right or tried again. */
export type Subject =
  "start" | "files" | "recording" | "microphone" | "listening" | "transcribing" | "language" | "export" | "stages";

const shown = new Map<Subject, HTMLElement>();

/** How browsers say that a part of the page did not arrive. */
const MISSING_PART = /dynamically imported module|module script/i;
/** The library's words that are for a programmer, and what a clinician is told in their place. */
const PLAINER: readonly (readonly [RegExp, string])[] = [
  [/^JSON value \d+ is not a transcript.*/s, "It holds data, but no recogniser's transcript that medpunct knows."],
  [/^The JSON from line .*/s, "It is cut short or damaged. Export it from the recogniser again."],
  [/^The input is binary.*/s, "It is not text. Open a dictation, a recording or a style."],
  [
    /^The recogniser at (\S+) .*/s,
    "The speech service at $1 could not do it. Try again, and if that fails tell whoever set medpunct up.",
  ],
  [/^The input /, "It "],
  // Advice for the command line, such as ", or name its encoding with --encoding".
  [/, or [^.,]*--[a-z][^.]*|(?<=\. )[^.]*--[a-z][^.]*\. ?/g, ""],
];

/** Says what the page is doing. What is routine is left out where room is short. */
export function tell(message: string, isRoutine: boolean = false): void {
  setText(byId("status"), message);
  byId("status").classList.toggle("routine", isRoutine);
}

function render(): void {
  const area = byId("problem");
  keepingFocus(
    (): void => {
      for (const old of [...area.children]) if (![...shown.values()].includes(old as HTMLElement)) old.remove();
      area.append(...[...shown.values()].filter((notice: HTMLElement): boolean => !notice.isConnected));
      area.hidden = shown.size === 0;
    },
    () => byId("open"),
  );
}

export function clearProblem(subject: Subject): void {
  if (shown.delete(subject)) render();
}

/** Shows one or more lines. With `retry` the message offers that, and otherwise it can be dismissed. */
export function showProblem(subject: Subject, lines: string | readonly string[], retry?: () => void): void {
  const action = retry ? button({ id: `retry-${subject}` }, "Try again") : button({}, "Dismiss");
  onPress(action, (): void => {
    clearProblem(subject);
    retry?.();
  });
  const text = element(
    "div",
    { class: "notice-text" },
    ...[lines].flat().map((line: string) => element("p", {}, line)),
  );
  shown.set(subject, element("div", { class: "notice" }, text, action));
  render();
}

/** What went wrong, in a clinician's words. */
export function describe(error: unknown): string {
  if (error instanceof LoadError) return error.message;
  if (error instanceof MedpunctError)
    return PLAINER.reduce((message: string, [words, plain]) => message.replace(words, plain), error.message).trim();
  if (error instanceof DOMException && /^Not(?:Readable|Found)Error$/.test(error.name))
    return "It could not be read. It may be a folder, or have been moved.";
  if (error instanceof Error && MISSING_PART.test(error.message)) return new LoadError("download").message;
  return "Something went wrong inside medpunct. Your text is as it was.";
}
