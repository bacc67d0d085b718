import { createPass, type Engine } from "./pass.js";
import { textOf } from "./segments.js";
import type { Input, PunctuateOptions, ReportWord } from "./types.js";

export const DEFAULT_LOOK_AHEAD: number = 12;
/** Final words that the tail is tagged behind. */
const TAIL_CONTEXT = 24;

export interface Update {
  /** Words that have just become final. They never change. */
  final: ReportWord[];
  /** The best guess at all later words. It replaces the last tail. */
  tail: ReportWord[];
}

/** Calls are answered in order, so you need not await one before making the next. */
export interface LiveStream {
  /** Adds whole words, and discards any hypothesis. */
  push(words: Input): Promise<Update>;
  /** Adds a chunk of text that may end inside a word. */
  write(chunk: string): Promise<Update>;
  /** Shows a recogniser's partial hypothesis at the end of the tail, in place of the last one. */
  revise(hypothesis: Input): Promise<Update>;
  /** Ends the text and makes the rest final. */
  flush(): Promise<Update>;
}

export function createLiveStream(engine: Engine, options: PunctuateOptions): LiveStream {
  const pass = createPass(engine, { ...options, lookAhead: options.lookAhead ?? DEFAULT_LOOK_AHEAD });
  /** The input from `recentStart` on: the last few final words, and all that follows them. */
  let recent = "";
  let recentStart = 0;
  let lastFinal: ReportWord[] = [];
  let queue: Promise<unknown> = Promise.resolve();

  // The tail comes from a pass of its own, so that guessing can never disturb the final text.
  async function guessTail(hypothesis: string): Promise<ReportWord[]> {
    const words = await createPass(engine, { ...options, lookAhead: undefined, corrections: undefined })(
      recent + hypothesis,
      true,
    );
    const from = lastFinal.at(-1)?.end ?? 0;
    const tail = words
      .map(
        (word: ReportWord): ReportWord => ({ ...word, start: word.start + recentStart, end: word.end + recentStart }),
      )
      .filter((word: ReportWord): boolean => word.start >= from);
    const last = tail.at(-1);
    if (last?.mark === "PERIOD" && !last.given) {
      // The text goes on, so its last word ends nothing yet.
      last.mark = "NONE";
      if (!last.text.endsWith(".")) last.written = last.written.slice(0, -1);
    }
    return tail;
  }

  async function add(input: Input): Promise<Update> {
    const final = await pass(input, false);
    lastFinal = lastFinal.concat(final).slice(-TAIL_CONTEXT);
    const keepFrom = lastFinal[0]?.start ?? 0;
    recent = (recent + textOf(input, engine.language)).slice(keepFrom - recentStart);
    recentStart = keepFrom;
    return { final, tail: await guessTail("") };
  }

  function inTurn(action: () => Promise<Update>): Promise<Update> {
    const result = queue.then(action);
    queue = result.catch((): void => {});
    return result;
  }

  return {
    push: (words) => inTurn(() => add(typeof words === "string" ? [{ text: words }] : words)),
    write: (chunk) => inTurn(() => add(chunk)),
    revise: (hypothesis) =>
      inTurn(async () => ({ final: [], tail: await guessTail(textOf(hypothesis, engine.language)) })),
    flush: () => inTurn(async () => ({ final: await pass("", true), tail: [] })),
  };
}
