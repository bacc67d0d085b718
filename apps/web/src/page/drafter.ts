import { placeEdits } from "@medpunct/language";
import type { Analysis, Edit, Pipeline, PunctuateOptions, ReportWord, StructuredReport } from "@medpunct/pipeline";
import type { Work } from "./work.js";

export interface Drafted {
  report: StructuredReport;
  edits: ReadonlyMap<number, Edit>;
  /** Corrections that no word fits at present. */
  lost: number;
}

/** Keeps a report in step with the work. Only a change of the dictation or of the options is analysed again. */
export interface Drafter {
  /** The report, if the analysis is of the work as it stands. */
  now(): Drafted | undefined;
  /** The report, once the analysis has caught up. */
  settled(): Promise<Drafted>;
}

export function createDrafter(punctuator: Pipeline, work: Work, optionsNow: () => PunctuateOptions): Drafter {
  let last: { key: string; analysis: Analysis; words: readonly ReportWord[] } | undefined;
  let running: Promise<void> | undefined;
  const keyNow = (): string => JSON.stringify([optionsNow(), work.segments()]);

  async function analyze(): Promise<void> {
    const key = keyNow();
    const analysis = await punctuator.analyze(work.segments(), optionsNow());
    last = { key, analysis, words: analysis.report().words };
  }

  function now(): Drafted | undefined {
    if (last?.key !== keyNow()) return undefined;
    const { edits, lost } = placeEdits(work.corrections(), last.words, work.text());
    return { report: last.analysis.report({ edits }), edits, lost };
  }

  return {
    now,
    async settled(): Promise<Drafted> {
      for (;;) {
        const drafted = now();
        if (drafted) return drafted;
        running ??= analyze().finally((): void => {
          running = undefined;
        });
        await running;
      }
    },
  };
}
