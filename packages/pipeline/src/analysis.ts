import { createEditor, type DecideOptions, type Draft, type Input, type PunctuateOptions } from "@medpunct/language";
import { joinWords, type Outline, outlineOf, type ReportTree, type ReportWord, treeOf } from "@medpunct/report";
import type { Engine } from "./engine.js";
import { checkOptions } from "./options/check.js";
import { warnOfRewriting } from "./options/misplaced.js";
import { otherLanguageOf } from "./other-language.js";
import { createTaggingPass } from "./pass.js";
import { createRedecider } from "./redeciding.js";

export interface StructuredReport extends Outline {
  text: string;
  words: ReportWord[];
  tree: ReportTree;
  /** The code of the language that the text is plainly in, where that is not the model's. */
  otherLanguage?: string;
}

/** A text that has been tagged, which is the only costly stage. */
export interface Analysis {
  /**
   * The report under these corrections and this style, on top of the options that it was analysed with.
   * It runs no network. Reports share the words that did not change, so leave them as they are.
   */
  report(options?: DecideOptions): StructuredReport;
}

export function toReport(words: ReportWord[], { language }: Engine): StructuredReport {
  const tree = treeOf(words);
  const otherLanguage = otherLanguageOf(words, language.code);
  return { text: joinWords(words), ...outlineOf(tree), words, tree, ...(otherLanguage && { otherLanguage }) };
}

export async function analyze(engine: Engine, input: Input, base: PunctuateOptions): Promise<Analysis> {
  const unedited = { ...base, corrections: undefined, edits: undefined, lookAhead: undefined };
  const tagged = await createTaggingPass(engine, unedited, (drafts, i): Draft => drafts[i])(input, true);
  const decide = createRedecider(engine);
  return {
    report(changes = {}): StructuredReport {
      const options = { ...base, ...checkOptions(changes, engine.language) };
      warnOfRewriting(changes, base);
      return toReport(decide(createEditor(options)(tagged), options), engine);
    },
  };
}
