import type { Mark } from "@medpunct/tagger";
import { analyze } from "./morphemes.js";
import { createScanner, markOf } from "./scanner.js";

/** The morphemes of punctuated text, each with the mark after it. They are the same however the text is punctuated. */
export function readLabels(text: string): { text: string; mark: Mark; break: "NONE" }[] {
  let bare = "";
  const marks = new Map<number, Mark>();
  for (const piece of createScanner()(text, true)) {
    if (piece.kind === "text") bare += piece.text;
    else if (piece.kind === "mark") marks.set(bare.length, markOf(piece.text));
  }
  return analyze(bare).map((morpheme) => ({
    text: morpheme.text,
    mark: marks.get(morpheme.end) ?? "NONE",
    break: "NONE",
  }));
}
