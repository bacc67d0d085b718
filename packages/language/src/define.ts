import { createNormalizer } from "@medpunct/normalize";
import { createCommandBook } from "./commands/book.js";
import { createCommandStage } from "./commands/stage.js";
import type { Conventions } from "./conventions.js";
import { withWholeElisions } from "./elisions.js";
import { checkLanguageOptions, type Language, REWRITINGS, writerOf } from "./language.js";
import { createLexicon, type Lexicon } from "./lexicon.js";
import { createReader } from "./reader.js";
import { prepareRules } from "./rules.js";
import { withSpacedMarks } from "./spacing.js";
import { createDecider } from "./steps/row.js";
import { phrasesOf } from "./word-list.js";

export interface DefinedLanguage extends Language {
  readonly lexemeOf: Lexicon;
  readLabels: NonNullable<Language["readLabels"]>;
}

/** A whole language from its conventions, over the shared reader, commands and steps. */
export function defineLanguage(conventions: Conventions): DefinedLanguage {
  const { code, name, orthography, commands, headings = {}, marks = {} } = conventions;
  const normalizer = createNormalizer(orthography);
  const lexemeOf = createLexicon(conventions, normalizer);
  const book = commands && createCommandBook(commands, lexemeOf, Object.values(headings).flatMap(phrasesOf));
  const language: DefinedLanguage = {
    code,
    name,
    orthography,
    lexemeOf,
    samples: conventions.samples,
    lacks: REWRITINGS.filter((option): boolean => option !== "commands" || !book),
    negates: (word: string): boolean => lexemeOf(word).is.negation,
    separator: (): string => " ",
    readLabels: normalizer.readLabels,
    createReader(options) {
      const plain = normalizer.createWordReader();
      const reader = orthography.elisions.length > 0 ? withWholeElisions(plain, orthography.elisions) : plain;
      return createReader(marks.space ? withSpacedMarks(reader) : reader, lexemeOf, options);
    },
    createStages(_, options) {
      checkLanguageOptions(language, options);
      const { lookAhead } = options;
      if (!book || !options.commands) return { stages: [], lookAhead };
      // The stage holds a word back, for the command that may follow it.
      return { stages: [createCommandStage(book, marks)], lookAhead: lookAhead && Math.max(1, lookAhead - 1) };
    },
    useStyle(style) {
      const rules = prepareRules(conventions, lexemeOf, style);
      return (options) => writerOf(createDecider(rules, options));
    },
  };
  return language;
}
