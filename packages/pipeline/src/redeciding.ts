import { type Draft, type PunctuateOptions, REACH, type Writer } from "@medpunct/language";
import type { ReportWord } from "@medpunct/report";
import type { Engine } from "./engine.js";

/** Words that are decided again together. */
const BLOCK = 256;

interface Block {
  words: ReportWord[];
  /** The writer's memory after them, as JSON. */
  memory: string;
}

/**
 * Makes a function that decides the words of one text under any edits. It keeps the last result in
 * blocks, and takes one over if the same memory leads into it and the same edits lie within its reach.
 */
export function createRedecider(engine: Engine): (drafts: readonly Draft[], options: PunctuateOptions) => ReportWord[] {
  let known = new Map<string, Block>();
  let lastSettings: unknown[] = [];

  return (drafts, options) => {
    const settings = [options.case, options.layout, options.houseStyle, options.explain];
    if (settings.some((setting: unknown, i: number): boolean => setting !== lastSettings[i])) known.clear();
    const changes = [...(options.corrections ?? []), ...(options.edits ?? [])];
    const [blocks, words] = [new Map<string, Block>(), [] as ReportWord[]];
    let write: Writer | undefined = engine.createWriter(options);
    const canResume = write.memory !== undefined;
    let memory = "{}";
    for (let from = 0; from < drafts.length; from += BLOCK) {
      const [first, last] = [drafts[from - 1]?.start ?? 0, drafts[from + BLOCK + REACH]?.start ?? Infinity];
      const near = changes.filter(([start]): boolean => start >= first && start <= last);
      const key = JSON.stringify([from, first, near]) + memory;
      let block = canResume ? known.get(key) : undefined;
      if (block) write = undefined;
      else {
        if (!write) {
          write = engine.createWriter(options);
          Object.assign(write.memory as object, JSON.parse(memory));
        }
        const own: ReportWord[] = [];
        for (let i = from; i < Math.min(from + BLOCK, drafts.length); i++) own.push(write(drafts, i, drafts.length));
        block = { words: own, memory: JSON.stringify(write.memory) };
      }
      blocks.set(key, block);
      words.push(...block.words);
      memory = block.memory;
    }
    [known, lastSettings] = [blocks, settings];
    return words;
  };
}
