import { type Draft, pauseBetween, REACH, type Weigher, withRow } from "@medpunct/language";
import { type Block, createTagStream, type Tagger, type Token, type WindowOptions } from "@medpunct/tagger";

/** After this many hidden words in a row the rest are shown to the tagger, so that they cannot pile up. */
const MOST_HIDDEN = 1000;

/**
 * A stage that gives words their probabilities, then calls `visit` on each as a `Writer` is called.
 * In whole-text mode the words that `visit` may look at are final too. In live mode they cannot be.
 */
export function createTaggingStage(
  tagger: Tagger,
  { weigh, ...options }: WindowOptions & { weigh?: Weigher },
  visit: (drafts: readonly Draft[], i: number, limit: number) => void,
): (drafts: readonly Draft[], atEnd: boolean) => Promise<void> {
  const stream = createTagStream(tagger, options);
  const holdBack = options.lookAhead === undefined ? REACH : 0;
  let queue: Draft[] = [];
  let [visited, settled, hidden] = [0, 0, 0];
  /** The last word shown, and the tagger's own copy of its token, whose pause is known only with the next word. */
  let shown: Draft | undefined;
  let timed: Token | undefined;

  /** The next words that the tagger was shown. */
  function nextShown(count: number): Draft[] {
    const found: Draft[] = [];
    for (let at = settled; found.length < count; at++) if (queue[at].token) found.push(queue[at]);
    return found;
  }

  function take({ count, ahead, probabilities }: Block): void {
    const weighed = weigh?.(nextShown(count + ahead), probabilities, count);
    let limit = settled;
    for (let row = 0; row < count + ahead; limit++) {
      if (!queue[limit].token) continue;
      if (row === count) settled = limit;
      queue[limit] = weighed?.[row] ?? withRow(queue[limit], probabilities, row);
      row++;
    }
    if (ahead > 0) for (; visited < settled - holdBack; visited++) visit(queue, visited, limit);
  }

  return async (drafts, atEnd) => {
    const tokens: Token[] = [];
    for (const given of drafts) {
      hidden = given.token ? 0 : hidden + 1;
      const draft = hidden < MOST_HIDDEN ? given : { ...given, token: { text: "" } };
      queue.push(draft);
      if (!draft.token) continue;
      if (shown && timed) timed.pause = pauseBetween(shown, draft);
      shown = draft;
      timed = draft.last && { ...draft.token };
      tokens.push(timed ?? draft.token);
    }
    for (const block of await stream.push(tokens)) take(block);
    if (atEnd) {
      for (const block of await stream.flush()) take(block);
      for (; visited < queue.length; visited++) visit(queue, visited, queue.length);
    }
    if (visited > 0) [queue, settled, visited] = [queue.slice(visited), settled - visited, 0];
  };
}
