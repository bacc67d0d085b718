import type { Conventions } from "./conventions.js";
import { type Language, writerOf } from "./language.js";
import { createLexicon, type Lexicon } from "./lexicon.js";
import { createReader } from "./reader.js";
import { prepareRules } from "./rules.js";
import { createDecider } from "./steps/row.js";

/** A whole language from its conventions, over the shared reader and steps. */
export function defineLanguage(conventions: Conventions): Language & { readonly lexemeOf: Lexicon } {
  const { code, orthography } = conventions;
  const lexemeOf = createLexicon(conventions);
  return {
    code,
    lexemeOf,
    separator: (): string => " ",
    readLabels: orthography.readLabels,
    createReader: (options) => createReader(orthography, lexemeOf, options),
    useStyle(style) {
      const rules = prepareRules(conventions, lexemeOf, style);
      return (options) => writerOf(createDecider(rules, options));
    },
  };
}
