import type { ReportWord } from "@medpunct/pipeline";
import { type Mark, type Node, Schema } from "prosemirror-model";
import { Decoration, DecorationSet } from "prosemirror-view";
import { element } from "./dom.js";
import type { Drafted } from "./drafter.js";

export const schema: Schema = new Schema({
  nodes: {
    doc: { content: "line+" },
    line: { content: "text*", toDOM: () => ["p", 0], parseDOM: [{ tag: "p", preserveWhitespace: "full" }] },
    text: {},
  },
  marks: { look: { attrs: { class: {} }, inclusive: false, toDOM: ({ attrs }) => ["span", attrs, 0] } },
});

/** A report as the editor holds it. Word `i` starts at `positions[i]`. */
export interface Shown {
  doc: Node;
  words: readonly ReportWord[];
  positions: number[];
}

function lookOf(word: ReportWord, isCorrected: boolean): string {
  const state = isCorrected
    ? "corrected"
    : word.review
      ? `${word.severity} ${word.review}`
      : word.inserted
        ? "inserted"
        : word.spoken
          ? "rewritten"
          : "";
  return word.heading ? `heading ${state}` : state;
}

export function toShown({ report: { words }, edits }: Drafted): Shown {
  const lines: Node[] = [];
  const positions: number[] = [];
  const marks = new Map<string, Mark[]>([["", []]]);
  let [nodes, run, runLook, position]: [Node[], string, string, number] = [[], "", "", 1];

  function endRun(): void {
    if (!marks.has(runLook)) marks.set(runLook, [schema.mark("look", { class: runLook })]);
    if (run) nodes.push(schema.text(run, marks.get(runLook)));
    run = "";
  }

  function endLine(): void {
    endRun();
    lines.push(schema.nodes.line.create(null, nodes));
    nodes = [];
  }

  function add(text: string, look: string): void {
    if (look !== runLook) endRun();
    runLook = look;
    const [first, ...others] = text.includes("\n") ? text.split("\n") : [text];
    run += first;
    for (const line of others) {
      endLine();
      run = line;
    }
    position += text.length + others.length;
  }

  for (const word of words) {
    positions.push(position);
    add(word.written, lookOf(word, edits.has(word.start)));
    add(word.after, "");
  }
  endLine();
  return { doc: schema.nodes.doc.create(null, lines), words, positions };
}

/** A button after each word that was rewritten, or had words removed beside it. Its text comes from CSS, so it is never copied. */
export function takeBackButtons({ doc, words, positions }: Shown): DecorationSet {
  const buttons = words.flatMap(({ spoken, removed, written, start }: ReportWord, i: number): Decoration[] => {
    if (spoken === undefined && !removed) return [];
    const gone = removed?.map(({ text }): string => text).join(" ") ?? "";
    const label = `Take back: you said “${[spoken, gone].filter(Boolean).join(" ")}”`;
    const attributes = {
      type: "button",
      class: "take-back",
      tabindex: "-1",
      title: label,
      "aria-label": label,
      "data-start": `${start}`,
      "data-gone": gone,
    };
    const at = Math.min(positions[i] + written.length, doc.content.size - 1);
    return [
      Decoration.widget(at, () => element("button", attributes), {
        key: `${start} ${label}`,
        side: 1,
        stopEvent: () => true,
        ignoreSelection: true,
      }),
    ];
  });
  return DecorationSet.create(doc, buttons);
}
