import type { Tagger } from "@medpunct/tagger";
import type { Language, Stage, Writer } from "../draft.js";
import type { PunctuateOptions, Style } from "../types.js";
import { createCasing } from "./casing.js";
import { createCommandStage } from "./commands.js";
import { createNumberStage } from "./numbers.js";
import { createEnglishReader } from "./reader.js";
import { createEnglishWriter } from "./writer.js";

export const ENGLISH: Language = {
  code: "en",
  separator: (): string => " ",
  createReader: createEnglishReader,
  createStages(tagger: Tagger, options: PunctuateOptions): { stages: Stage[]; lookAhead?: number } {
    const stages: Stage[] = [];
    let { lookAhead } = options;
    if (options.commands) {
      // Live, the two passes and the word that waits between them share the look-ahead.
      const share = lookAhead && Math.max(2, Math.floor(lookAhead / 3));
      stages.push(createCommandStage(tagger, { ...options, lookAhead: share }));
      if (lookAhead && share) lookAhead = Math.max(1, lookAhead - share - 1);
    }
    if (options.numbers) stages.push(createNumberStage());
    return { stages, lookAhead };
  },
  useStyle(style: Style): (options: PunctuateOptions) => Writer {
    const casing = createCasing(style);
    return (options: PunctuateOptions): Writer => createEnglishWriter(style, casing, options);
  },
};
