import { type Block, createTagStream, type Tagger, type Token, type WindowOptions } from "@medpunct/tagger";
import { type Draft, PEEK } from "./draft.js";
import { pauseBetween } from "./segments.js";

/** After this many hidden words in a row the rest are shown to the tagger, so that they cannot pile up. */
const MOST_HIDDEN = 1000;

/**
 * A stage that gives words their probabilities, then calls `visit` on each as a `Writer` is called.
 * In whole-text mode the words that `visit` may look at are final too. In live mode they cannot be.
 */
export function createTaggingStage(
  tagger: Tagger,
  options: WindowOptions,
  visit: (drafts: readonly Draft[], i: number, limit: number) => void,
): (drafts: Draft[], atEnd: boolean) => Promise<void> {
  const stream = createTagStream(tagger, options);
  const holdBack = options.lookAhead === undefined ? PEEK : 0;
  let queue: Draft[] = [];
  let [visited, settled, hidden] = [0, 0, 0];
  let lastShown: Draft | undefined;

  function take({ count, ahead, probabilities }: Block): void {
    let limit = settled;
    for (let row = 0; row < count + ahead; limit++) {
      const draft = queue[limit];
      if (!draft.token) continue;
      if (row === count) settled = limit;
      draft.rows = probabilities;
      draft.row = row++;
    }
    if (ahead > 0) for (; visited < settled - holdBack; visited++) visit(queue, visited, limit);
  }

  return async (drafts: Draft[], atEnd: boolean): Promise<void> => {
    const tokens: Token[] = [];
    for (const draft of drafts) {
      queue.push(draft);
      hidden = draft.token ? 0 : hidden + 1;
      if (!draft.token && hidden < MOST_HIDDEN) continue;
      draft.token ??= { text: "" };
      if (lastShown?.last && lastShown.token) lastShown.token.pause = pauseBetween(lastShown, draft);
      lastShown = draft;
      tokens.push(draft.token);
    }
    for (const block of await stream.push(tokens)) take(block);
    if (atEnd) {
      for (const block of await stream.flush()) take(block);
      for (; visited < queue.length; visited++) visit(queue, visited, queue.length);
    }
    if (visited > 0) [queue, settled, visited] = [queue.slice(visited), settled - visited, 0];
  };
}
