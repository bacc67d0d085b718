import { ENGLISH } from "@medpunct/english";
import { exampleOf, type Language } from "@medpunct/language";
import { MedpunctError } from "@medpunct/tagger";
import { type Example, toExample } from "../examples.js";
import { labelExamples, readAnnotations } from "./annotations.js";
import { type CorpusOptions, readDocuments, readTexts } from "./documents.js";

export interface ExampleOptions extends CorpusOptions {
  /** Default: English. */
  language?: Language;
  /** For parallel punctuation: an annotator's name, or `1+`, `2+`, … */
  label?: string;
}

/** Training examples from any corpus that the language can have. */
export async function readExamples(paths: readonly string[], options: ExampleOptions = {}): Promise<Example[]> {
  const { language = ENGLISH, label } = options;
  if (language.withoutMarks) {
    if (label)
      throw new MedpunctError(
        "BAD_OPTION",
        "--label reads words with spaces between them. Train on each annotator's own files.",
      );
    return (await readTexts(paths, options)).map((text: string): Example => exampleOf(language, text));
  }
  return label
    ? labelExamples(await readAnnotations(paths), label)
    : (await readDocuments(paths, language.readLabels, options)).map(({ words }) => toExample(words));
}
