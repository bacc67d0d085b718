import { type Check, ownRanges, type PlacedWord, type Range, type Revision, wordsOf } from "@medpunct/revision";
import type { Node } from "prosemirror-model";
import { Decoration, DecorationSet } from "prosemirror-view";
import { positionsIn } from "./report-document.js";

function classOf({ word, index }: PlacedWord): string {
  const isDrafted = index !== undefined;
  const origin = word.inserted ? "inserted" : word.spoken !== undefined && word.spoken !== word.text ? "rewritten" : "";
  const removal = word.removed ? "beside-removed" : "";
  return `${word.heading ? "heading" : ""} ${isDrafted ? `${origin} ${removal}` : ""}`.trim();
}

function decorationsOf(revision: Revision, checks: readonly Check[]): Decoration[] {
  const positionOf = positionsIn(revision.text);
  const decorations: Decoration[] = [];
  const add = ({ from, to }: Range, name: string): void => {
    if (name && from < to)
      decorations.push(Decoration.inline(positionOf(from), positionOf(to), { class: name }, { name }));
  };
  for (const placed of wordsOf(revision)) {
    const { heading, inserted, spoken, removed } = placed.word;
    if (heading || inserted || spoken !== undefined || removed) add(placed, classOf(placed));
  }
  for (const range of ownRanges(revision)) add(range, "corrected");
  for (const check of checks) add(check, check.severity);
  return decorations;
}

const keyOf = ({ from, to, spec }: Decoration): string => `${from} ${to} ${spec.name}`;

/**
 * Shows what each word is: a heading, rewritten, inserted, the person's own, or waiting to be checked. `kept` are
 * the last looks, mapped to this document. Most still hold, and building a long report's afresh is slow.
 */
export function looksOf(doc: Node, revision: Revision, checks: readonly Check[], kept: DecorationSet): DecorationSet {
  const wanted = new Map(decorationsOf(revision, checks).map((one: Decoration) => [keyOf(one), one]));
  const stale = kept.find().filter((one: Decoration): boolean => !wanted.delete(keyOf(one)));
  return kept.remove(stale).add(doc, [...wanted.values()]);
}

/** Rings what is being checked. */
export function ringOf(doc: Node, { text }: Revision, range: Range | undefined): DecorationSet {
  if (!range || range.from === range.to) return DecorationSet.empty;
  const positionOf = positionsIn(text);
  return DecorationSet.create(doc, [
    Decoration.inline(positionOf(range.from), positionOf(range.to), { class: "current" }),
  ]);
}
