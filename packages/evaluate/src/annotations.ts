import { type LabelledWord, spokenForm } from "@medpunct/normalize";
import { agreedMark, type Mark, MedpunctError } from "@medpunct/tagger";

export interface AnnotatedWord {
  text: string;
  pause?: number;
  /** One mark for each annotator. */
  marks: Mark[];
}

/** The same words, punctuated by several people. */
export interface Annotations {
  annotators: string[];
  /** Sequences from one `recording` stay in one fold. */
  sequences: { recording?: string; words: AnnotatedWord[] }[];
}

/** Joins separate punctuations of the same documents. If their words differ, it says where. */
export function alignAnnotations(
  annotators: readonly string[],
  versions: readonly (readonly LabelledWord[][])[],
): Annotations {
  const streams = versions.map((documents): LabelledWord[] => documents.flat());
  const [first] = streams;
  streams.forEach((words: LabelledWord[], k: number): void => {
    let at = first.findIndex(
      ({ text }, i): boolean => i >= words.length || spokenForm(text) !== spokenForm(words[i].text),
    );
    if (at < 0 && words.length > first.length) at = first.length;
    if (at < 0) return;
    const message = `${annotators[k]} differs from ${annotators[0]} at word ${at + 1}. Annotators must punctuate the same words.`;
    throw new MedpunctError("BAD_INPUT", message, at + 1);
  });
  let at = -1;
  const sequences = versions[0].map((document: LabelledWord[]) => ({
    words: document.map(({ text, pause }): AnnotatedWord => {
      at++;
      return { text, pause, marks: streams.map((words: LabelledWord[]): Mark => words[at].mark) };
    }),
  }));
  return { annotators: [...annotators], sequences };
}

/** The general labels for this many annotators: `1+`, `2+`, `3` for three. */
export function generalLabels(annotators: number): string[] {
  return Array.from({ length: annotators }, (_: unknown, i: number): string =>
    i + 1 < annotators ? `${i + 1}+` : `${i + 1}`,
  );
}

/** Makes a function that gives a word's mark under a label: one annotator's name, or a general label. */
export function labelReader(annotators: readonly string[], label: string): (word: AnnotatedWord) => Mark {
  const own = annotators.indexOf(label);
  if (own >= 0) return ({ marks }) => marks[own];
  const general = generalLabels(annotators.length);
  const needed = general.findIndex((name: string): boolean => label === name || label === `${name}+`) + 1;
  if (needed > 0) return ({ marks }) => agreedMark(marks, needed);
  throw new MedpunctError(
    "BAD_OPTION",
    `There is no label "${label}". Use one of ${[...annotators, ...general].join(", ")}.`,
  );
}
