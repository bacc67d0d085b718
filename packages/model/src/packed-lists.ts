import type { Manifest } from "./manifest.js";
import { mapParts } from "./spec.js";

/*
 * A manifest holds some 50,000 words, and as so many JSON strings they would be the slowest part of a start.
 * So from version 3 its long lists are each stored as one string, with a space between words.
 */

type List = readonly string[];

function withLists({ tagger, style, ...rest }: Manifest, change: (list: List) => List): Manifest {
  const { terms, plainWords } = style;
  return {
    ...rest,
    tagger: mapParts(tagger, (part) =>
      part.kind === "network" ? { ...part, vocabulary: change(part.vocabulary) } : part,
    ),
    style: { ...style, ...(terms && { terms: change(terms) }), ...(plainWords && { plainWords: change(plainWords) }) },
  };
}

const canPack = (list: List): boolean => list.length > 0 && !list.some((word: string): boolean => word.includes(" "));

/** The manifest as it is stored, which is only for writing out. */
export const packLists = (manifest: Manifest): object =>
  withLists(manifest, (list: List) => (canPack(list) ? list.join(" ") : list) as List);

export const unpackLists = (stored: Manifest): Manifest =>
  withLists(stored, (list: List | string): List => (typeof list === "string" ? list.split(" ") : list));
