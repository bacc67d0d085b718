import { type Abortable, createAbortCheck, signalOf, unlessAborted } from "./abort.js";
import { MedpunctError, wholeNumber } from "./errors.js";
import type { Probabilities, Tagger, Token } from "./tagger.js";

export interface WindowOptions extends Abortable {
  /** Words in a window, context included. Default: the tagger's own, or 256. */
  window?: number;
  /** Windows given to the tagger at once. Default 8, or 4 if it works on two batches at a time. */
  batch?: number;
  /** Live mode: every word is final once this many later words have arrived. */
  lookAhead?: number;
}

/** A run of words whose probabilities are final. */
export interface Block {
  /** How many words are final. */
  count: number;
  /** Rows for those words, then for `ahead` later words, which a later block gives again. */
  probabilities: Probabilities;
  ahead: number;
}

export interface TagStream {
  /** Adds words. Await each call before the next. A word's `pause` may be set until the next word is pushed. */
  push(tokens: readonly Token[]): Promise<Block[]>;
  flush(): Promise<Block[]>;
}

/** A window as positions in the whole text: it covers `[from, to)` and settles `[start, end)`. */
interface Span {
  from: number;
  start: number;
  end: number;
  to: number;
}

interface Plan {
  left: number;
  step: number;
  firstStep: number;
  right: number;
  batch: number;
  /** Batches that are left with the tagger while the caller works on earlier ones. */
  ahead: number;
}

function planWindows(tagger: Tagger, options: WindowOptions): Plan {
  const context = wholeNumber("A tagger's context", tagger.context, 0);
  if (options.lookAhead !== undefined) {
    const lookAhead = wholeNumber("The look-ahead", options.lookAhead, 1);
    // Settling a few words a run costs little accuracy and divides the work by as much.
    const step = Math.max(1, Math.floor(lookAhead / 3));
    return { left: 2 * context, step, firstStep: step, right: lookAhead - step + 1, batch: 1, ahead: 0 };
  }
  const fallback = tagger.window ?? Math.max(256, 4 * context);
  const size = wholeNumber("The window", options.window ?? fallback, 2 * context + 2);
  // The last word of a window has no pause yet, so it cannot be one that the window settles.
  const right = Math.max(1, context);
  const batch = wholeNumber("The batch size", options.batch ?? (tagger.overlaps ? 4 : 8), 1);
  return {
    left: context,
    step: size - context - right,
    firstStep: size - right,
    right,
    batch,
    ahead: tagger.overlaps ? 1 : 0,
  };
}

function toBlock(tagger: Tagger, span: Span, result: Probabilities | undefined): Block {
  const probabilities: Probabilities = {};
  for (const [output, tags] of Object.entries(tagger.outputs)) {
    const rows = result?.[output];
    if (rows?.length !== (span.to - span.from) * tags.length) {
      const message = `The tagger's "${output}" output lacks a probability for each tag of each word. Run checkTagger on it.`;
      throw new MedpunctError("BAD_TAGGER", message, span.from);
    }
    probabilities[output] = rows.subarray((span.start - span.from) * tags.length);
  }
  return { count: span.end - span.start, ahead: span.to - span.end, probabilities };
}

/**
 * Tags text of any length in overlapping windows, in constant memory. Windows and batches start at
 * fixed word positions, so the result does not depend on how the words were pushed.
 */
export function createTagStream(tagger: Tagger, options: WindowOptions = {}): TagStream {
  const plan = planWindows(tagger, options);
  let held: Token[] = [];
  let heldFrom = 0;
  let settled = 0;
  const running: Promise<Block[]>[] = [];
  const signal = signalOf(options.signal);
  const checkAbort = createAbortCheck(signal);

  function nextBatch(atEnd: boolean): Span[] {
    const total = heldFrom + held.length;
    const spans: Span[] = [];
    for (let start = settled; spans.length < plan.batch && start < total; start = spans[spans.length - 1].end) {
      const from = Math.max(0, start - plan.left);
      const end = start + (start === 0 ? plan.firstStep : plan.step);
      if (end + plan.right <= total) spans.push({ from, start, end, to: end + plan.right });
      else if (atEnd) spans.push({ from, start, end: total, to: total });
      else break;
    }
    return atEnd || spans.length === plan.batch ? spans : [];
  }

  function tokensOf(span: Span): Token[] {
    const tokens = held.slice(span.from - heldFrom, span.to - heldFrom);
    const last = tokens[tokens.length - 1];
    if (span.to > span.end && last.pause !== undefined) tokens[tokens.length - 1] = { ...last, pause: undefined };
    return tokens;
  }

  async function tagSpans(spans: Span[]): Promise<Block[]> {
    const results = await tagger.tag(spans.map(tokensOf));
    return spans.map((span: Span, i: number): Block => toBlock(tagger, span, results[i]));
  }

  function start(spans: Span[]): void {
    const blocks = tagSpans(spans);
    // A failure is thrown when its turn comes, which in a stream that is given up it never does.
    blocks.catch((): void => {});
    running.push(blocks);
    settled = spans[spans.length - 1].end;
  }

  async function drain(atEnd: boolean): Promise<Block[]> {
    const blocks: Block[] = [];
    async function collect(leaving: number): Promise<void> {
      while (running.length > leaving) {
        blocks.push(...(await unlessAborted(running[0], signal)));
        running.shift();
      }
      await checkAbort();
    }
    await checkAbort();
    for (let spans = nextBatch(atEnd); spans.length > 0; spans = nextBatch(atEnd)) {
      start(spans);
      await collect(plan.ahead);
    }
    if (atEnd) await collect(0);
    const keepFrom = Math.max(0, settled - plan.left);
    if (keepFrom > heldFrom) [held, heldFrom] = [held.slice(keepFrom - heldFrom), keepFrom];
    return blocks;
  }

  return {
    push(tokens: readonly Token[]): Promise<Block[]> {
      for (const token of tokens) held.push(token);
      return drain(false);
    },
    flush: (): Promise<Block[]> => drain(true),
  };
}

/** Tags one sequence of any length, in windows. */
export async function tagAll(
  tagger: Tagger,
  tokens: readonly Token[],
  options?: WindowOptions,
): Promise<Probabilities> {
  if (!Array.isArray(tokens) || !tokens.every((token: Token): boolean => typeof token?.text === "string"))
    throw new MedpunctError("BAD_INPUT", 'Give tagAll a list of tokens, such as [{ text: "fever" }].');
  const stream = createTagStream(tagger, options);
  const blocks = [...(await stream.push(tokens)), ...(await stream.flush())];
  const whole: Probabilities = {};
  for (const [output, { length: width }] of Object.entries(tagger.outputs)) {
    whole[output] = new Float32Array(tokens.length * width);
    let at = 0;
    for (const { count, probabilities } of blocks) {
      whole[output].set(probabilities[output].subarray(0, count * width), at);
      at += count * width;
    }
  }
  return whole;
}
