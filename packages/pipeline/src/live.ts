import type { Input, PunctuateOptions } from "@medpunct/language";
import type { ReportWord } from "@medpunct/report";
import { MARK_TABLE, onAbort } from "@medpunct/tagger";
import { type Engine, withImplied } from "./engine.js";
import type { Lifetime } from "./lifetime.js";
import { createPass } from "./pass.js";
import { afterSilence, beforeSilence } from "./seams.js";
import { textOf } from "./segments.js";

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

export interface LiveSession extends LiveStream {
  /** Makes the waiting words final and ends their sentence, but not the text. For when the speaker has stopped. */
  settle(): Promise<Update>;
}

export interface LiveOptions extends PunctuateOptions {
  /** After this many milliseconds with no input, settle the waiting words and give them to `onIdle`. Default: never. */
  idleFlush?: number;
  onIdle?: (update: Update) => void;
}

/** A piece of the input, with its offsets. */
interface Placed {
  input: Input;
  start: number;
  end: number;
}

/** The text goes on, so its last word ends nothing yet. */
function unended(word: ReportWord): ReportWord {
  if (word.mark !== "PERIOD" || word.given) return word;
  const { stop, ...rest } = word;
  const sharesDot = !stop && word.text.endsWith(".");
  return {
    ...rest,
    mark: "NONE",
    written: sharesDot ? word.written : word.written.slice(0, -MARK_TABLE[stop ?? "PERIOD"].glyph.length),
  };
}

export function createLiveStream(engine: Engine, options: LiveOptions, lifetime: Lifetime): LiveSession {
  const settings = { ...options, lookAhead: options.lookAhead ?? DEFAULT_LOOK_AHEAD };
  let pass = createPass(engine, settings);
  /** The inputs that hold the last few final words and all that follows them, each with its offset. */
  let recent: Placed[] = [];
  /** What came before the last silence, until the first word after it is final. */
  let seam: { inputs: Placed[]; words: ReportWord[] } | undefined;
  let length = 0;
  let lastFinal: ReportWord[] = [];
  let lastTail: ReportWord[] = [];
  let queue: Promise<unknown> = Promise.resolve();
  let stopWaiting = (): void => {};

  // A guess comes from a pass of its own, so that it can never disturb the final text.
  async function guessAt(inputs: readonly Placed[], hypothesis: Input): Promise<ReportWord[]> {
    const guess = createPass(engine, { ...options, lookAhead: undefined }, inputs[0]?.start ?? length);
    let words: ReportWord[] = [];
    for (const { input } of inputs) words = words.concat(await guess(input, false));
    return words.concat(await guess(hypothesis, true));
  }

  /** Words that have become final, of which the first is listed if a silence cut it from the rest of its number. */
  async function overSeam(words: ReportWord[]): Promise<ReportWord[]> {
    if (!seam || words.length === 0) return words;
    const { inputs, words: settled } = seam;
    seam = undefined;
    return [afterSilence(words[0], settled, await guessAt([...inputs, ...recent], "")), ...words.slice(1)];
  }

  async function guessTail(hypothesis: Input): Promise<ReportWord[]> {
    const words = await guessAt(recent, hypothesis);
    const from = lastFinal.at(-1)?.end ?? 0;
    return words
      .filter(({ start }: ReportWord): boolean => start >= from)
      .map((word, i, tail) => (i === tail.length - 1 ? unended(word) : word));
  }

  function remember(input: Input, text: string): void {
    const last = recent.at(-1);
    if (typeof last?.input === "string" && (typeof input === "string" || !text.trim()))
      recent[recent.length - 1] = { ...last, input: last.input + text, end: length + text.length };
    else if (typeof input === "string" || !text.trim())
      recent.push({ input: text, start: length, end: length + text.length });
    else
      for (const segment of input)
        recent.push({
          input: [segment],
          start: recent.at(-1)?.end ?? length,
          end: (recent.at(-1)?.end ?? length) + textOf([segment], engine.language).length,
        });
    length += text.length;
  }

  function forgetBefore(offset: number): void {
    recent = recent.filter(({ end }): boolean => end > offset);
    const [first] = recent;
    if (!first || first.start >= offset) return;
    const cut = offset - first.start;
    recent[0] = {
      ...first,
      start: offset,
      input:
        typeof first.input === "string"
          ? first.input.slice(cut)
          : [{ ...first.input[0], text: first.input[0].text.slice(cut) }],
    };
  }

  async function add(input: Input): Promise<Update> {
    const text = textOf(input, engine.language);
    const words = await pass(input, false);
    remember(input, text);
    const final = await overSeam(words);
    if (final.length === 0 && !text.trim()) return { final, tail: lastTail };
    lastFinal = lastFinal.concat(final).slice(-TAIL_CONTEXT);
    forgetBefore(lastFinal[0]?.start ?? 0);
    lastTail = await guessTail("");
    return { final, tail: lastTail };
  }

  /** The waiting words are lost, so every later call must fail too, and for the true reason. */
  function failForGood(reason: unknown): never {
    pass = (): Promise<never> => Promise.reject(reason);
    throw reason;
  }

  async function settle(): Promise<Update> {
    const words = await pass("", true).then(overSeam).catch(failForGood);
    pass = createPass(engine, settings, length);
    const { numbers, spoken } = withImplied(options);
    if (words.length > 0 && (numbers || spoken)) seam = { inputs: recent, words: lastFinal.concat(words) };
    [recent, lastFinal, lastTail] = [[], [], []];
    return {
      final: words.map((word, i) =>
        i === words.length - 1
          ? { ...beforeSilence(word, engine.language), after: engine.language.separator(word.written) }
          : word,
      ),
      tail: [],
    };
  }

  /** Settles after a silence, unless the session is aborted or its punctuator disposed of first. */
  function waitForSilence(): void {
    const { idleFlush, onIdle, signal } = options;
    if (!idleFlush || !onIdle) return;
    // A failure is reported to the next call.
    const whenIdle = (): unknown =>
      inTurn(settle, false).then(
        (update: Update) => update.final.length > 0 && onIdle(update),
        () => {},
      );
    const cancel = lifetime.after(idleFlush, whenIdle);
    const stopListening = onAbort(signal, cancel);
    stopWaiting = (): void => {
      cancel();
      stopListening();
    };
  }

  function inTurn(action: () => Promise<Update>, isInput: boolean): Promise<Update> {
    stopWaiting();
    if (isInput) waitForSilence();
    const result = lifetime.during(() => queue.then(action));
    queue = result.catch((): void => {});
    return result;
  }

  return {
    push: (words) => inTurn(() => add(typeof words === "string" ? [{ text: words }] : words), true),
    write: (chunk) => inTurn(() => add(chunk), true),
    revise: (hypothesis) => inTurn(async () => ({ final: [], tail: await guessTail(hypothesis) }), true),
    settle: () => inTurn(settle, false),
    flush: () => inTurn(async () => ({ final: await overSeam(await pass("", true)), tail: [] }), false),
  };
}
