import { type Decider, type Draft, type PunctuateOptions, REACH } from "@medpunct/language";
import type { ReportWord } from "@medpunct/report";
import type { Engine } from "./engine.js";

/** Words that are decided again together. */
const BLOCK = 256;

interface Block {
  /** All that its words depend on: the state that leads into it, and the drafts within their reach. */
  from: [state: unknown, drafts: readonly Draft[]];
  words: ReportWord[];
  after: unknown;
}

/** Whether two pieces of plain data are equal. What they share is not looked into. */
function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  const [ours, theirs] = [Object.values(a), Object.values(b)];
  if (ours.length !== theirs.length || (!Array.isArray(a) && Object.keys(a).join() !== Object.keys(b).join()))
    return false;
  return ours.every((value: unknown, i: number): boolean => isSame(value, theirs[i]));
}

function decideBlock(decider: Decider, from: Block["from"]): Block {
  const [before, drafts] = from;
  const words: ReportWord[] = [];
  let after = before;
  for (let i = 0; i < Math.min(BLOCK, drafts.length); i++) {
    const { word, state } = decider.decide(after, drafts, i, drafts.length);
    words.push(word);
    after = state;
  }
  return { from, words, after };
}

/** Makes a function that decides the words of one text under any edits. It takes over each block of its last result that nothing has changed for. */
export function createRedecider(engine: Engine): (drafts: readonly Draft[], options: PunctuateOptions) => ReportWord[] {
  let known: Block[] = [];
  let lastSettings: unknown[] = [];

  return (drafts, options) => {
    const write = engine.createWriter(options);
    const { decider } = write;
    if (!decider) return drafts.map((_, i: number): ReportWord => write(drafts, i, drafts.length));
    const settings = [options.case, options.layout, options.houseStyle, options.explain];
    if (settings.some((setting: unknown, i: number): boolean => setting !== lastSettings[i])) known = [];
    const [blocks, words]: [Block[], ReportWord[]] = [[], []];
    for (let start = 0; start < drafts.length; start += BLOCK) {
      const from: Block["from"] = [
        blocks.at(-1)?.after ?? decider.start,
        drafts.slice(start, start + BLOCK + REACH + 1),
      ];
      const last = known.at(blocks.length);
      const block = last && isSame(last.from, from) ? last : decideBlock(decider, from);
      blocks.push(block);
      words.push(...block.words);
    }
    [known, lastSettings] = [blocks, settings];
    return words;
  };
}
