import type { Block } from "./blocks.js";

const HIGHLIGHT = /<(u|b|font)\b[^<>]*>(\s*)(.*?)<\/\1>/i;

const plain = (line = ""): string => line.replace(/<[^<>]*>/g, "").trim();
const plainText = ({ lines }: Block): string => plain(lines.join(" ")).replace(/\s+/g, " ");
const highlightAt = ({ lines }: Block): number => lines.join(" ").search(HIGHLIGHT);

/** Automatic captions scroll: nearly every cue repeats the last one's final line. A speaker who says "no" twice does not. */
export function dropRollingRepeats(blocks: Block[]): Block[] {
  const repeats = blocks.map(
    ({ lines }, i): boolean => i > 0 && lines.length > 0 && plain(lines[0]) === plain(blocks[i - 1].lines.at(-1)),
  );
  const scrolls = blocks.filter(
    ({ lines, startTime, endTime }, i): boolean => repeats[i] && (lines.length > 1 || endTime - startTime < 0.05),
  );
  const isCertain = scrolls.some(
    (block: Block): boolean => block.endTime - block.startTime < 0.05 || plain(block.lines[0]).split(" ").length >= 4,
  );
  if (scrolls.length < (isCertain ? Math.max(1, blocks.length / 3) : Math.max(2, (blocks.length - 1) * 0.75)))
    return blocks;
  return blocks.map(
    (block: Block, i: number): Block => (repeats[i] ? { ...block, lines: block.lines.slice(1) } : block),
  );
}

/** Word-highlight subtitles show a line once for each of its words. Each such run becomes one cue, with word times. */
export function mergeHighlights(blocks: Block[]): Block[] {
  const runs: Block[][] = [];
  for (const block of blocks) {
    const run = runs.at(-1);
    const reached = Math.max(-1, ...(run ?? []).map(highlightAt));
    // Between two words the line shows with no highlight.
    const goesOn =
      run &&
      plainText(run[0]) === plainText(block) &&
      (highlightAt(block) < 0 ? highlightAt(run[run.length - 1]) >= 0 : highlightAt(block) > reached);
    if (goesOn) run.push(block);
    else runs.push([block]);
  }
  if (!runs.some((run: Block[]): boolean => run.filter((block: Block): boolean => highlightAt(block) >= 0).length > 1))
    return blocks;
  return runs.map((run: Block[]): Block => {
    let text = run[0].lines.join(" ").replace(HIGHLIGHT, "$2$3");
    for (const block of run.toReversed().filter((one: Block): boolean => highlightAt(one) > 0)) {
      const time = new Date(1000 * block.startTime).toISOString().slice(11, 23);
      const at = highlightAt(block) + (HIGHLIGHT.exec(block.lines.join(" "))?.[2].length ?? 0);
      text = `${text.slice(0, at)}<${time}>${text.slice(at)}`;
    }
    return { ...run[0], endTime: run[run.length - 1].endTime, lines: [text] };
  });
}
