import { type Decider, type Draft, type PunctuateOptions, REACH } from "@medpunct/language";
import type { ReportWord } from "@medpunct/report";
import type { Engine } from "./engine.js";

/** Words that are decided again together. The state is kept between blocks only, to save memory. */
const BLOCK = 4;

interface Result {
  drafts: readonly Draft[];
  options: PunctuateOptions;
  words: ReportWord[];
  /** The state that leads into each block, and the one after the last. */
  states: unknown[];
}

/** Whether two pieces of plain data are equal. What they share is not looked into. */
function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  const [ours, theirs] = [a, b] as Record<string, unknown>[];
  const keys = Object.keys(ours);
  return keys.length === Object.keys(theirs).length && keys.every((key) => isSame(ours[key], theirs[key]));
}

/** Flags each block that an edit lies within reach of, or that the change of style bears on. */
function staleBlocks(
  engine: Engine,
  decider: Decider,
  last: Result,
  now: Pick<Result, "drafts" | "options">,
): Uint8Array {
  const { drafts, options } = now;
  const stale = new Uint8Array(Math.ceil(drafts.length / BLOCK));
  const spoil = (from: number, to: number): unknown =>
    stale.fill(1, Math.floor(Math.max(0, from) / BLOCK), Math.floor(to / BLOCK) + 1);
  const isRestyled = options.houseStyle !== last.options.houseStyle;
  const differsAt = isRestyled ? (decider.differenceFrom?.(engine.styleFor(last.options)) ?? (() => true)) : undefined;
  for (let i = 0; i <= drafts.length; i++) {
    if (!isSame(drafts[i], last.drafts[i])) spoil(i - REACH, i);
    else if (i < drafts.length && differsAt?.(drafts, last.words, i)) spoil(i - 1, i);
  }
  return stale;
}

/** Decides the words, taking over each block of the last result that is not stale and that the same state leads into. */
function decideBlocks(
  decider: Decider,
  drafts: readonly Draft[],
  last?: Result,
  stale?: Uint8Array,
): Pick<Result, "words" | "states"> {
  const [words, states]: [ReportWord[], unknown[]] = [[], [decider.start]];
  for (let block = 0, i = 0; i < drafts.length; block++) {
    const end = Math.min(i + BLOCK, drafts.length);
    let state = states[block];
    if (last && !stale?.[block] && isSame(state, last.states[block])) {
      for (; i < end; i++) words.push(last.words[i]);
      state = last.states[block + 1];
    }
    for (; i < end; i++) {
      const decided = decider.decide(state, drafts, i, drafts.length);
      words.push(decided.word);
      state = decided.state;
    }
    states.push(state);
  }
  return { words, states };
}

const SETTINGS = ["case", "layout", "explain"] as const;

/** Makes a function that decides the words of one text under any edits and style, and redoes only what those can change. */
export function createRedecider(engine: Engine): (drafts: readonly Draft[], options: PunctuateOptions) => ReportWord[] {
  let last: Result | undefined;
  return (drafts, options) => {
    const write = engine.createWriter(options);
    const { decider } = write;
    if (!decider) return drafts.map((_, i: number): ReportWord => write(drafts, i, drafts.length));
    const known = SETTINGS.every((name): boolean => options[name] === last?.options[name]) ? last : undefined;
    const stale = known && staleBlocks(engine, decider, known, { drafts, options });
    last = { drafts, options, ...decideBlocks(decider, drafts, known, stale) };
    return last.words.slice();
  };
}
