import { outlineOf } from "./outline.js";
import { createReviewer } from "./review.js";
import { createSpool } from "./spool.js";
import { createStructurer } from "./structure.js";
import type { ReportTree } from "./tree.js";
import { joinWords, type ReportWord } from "./word.js";

export type Batches = AsyncIterable<readonly ReportWord[]> | Iterable<readonly ReportWord[]>;

/** A list or a string as JSON, without its brackets or quotes. */
const inner = (value: string | readonly object[]): string => JSON.stringify(value).slice(1, -1);

/** A report as JSON, piece by piece: `words` as they come, then `text`, `sentences`, `sections`, `tree` and any `review`. */
export async function* jsonPieces(batches: Batches, review?: boolean): AsyncGenerator<string> {
  const structure = createStructurer();
  const findItems = createReviewer();
  const [text, sentences, sections, nodes, items] = ["", ",", ",", ",", ","].map(createSpool);

  /** Moves the tree's first `count` nodes to the spools. */
  async function setAside(tree: ReportTree, count: number): Promise<void> {
    const children = tree.children.splice(0, count);
    const outline = outlineOf({ ...tree, children });
    await sentences.add(inner(outline.sentences));
    await sections.add(inner(outline.sections));
    await nodes.add(inner(children));
  }

  let opening = '{"words":[';
  for await (const words of batches) {
    if (words.length === 0) continue;
    yield `${opening || ","}\n${words.map((word: ReportWord): string => JSON.stringify(word)).join(",\n")}`;
    opening = "";
    if (review) await items.add(inner(findItems(words, false)));
    await text.add(inner(joinWords(words)));
    const tree = structure(words);
    // All that stands before the open section is final.
    if (tree.children.at(-1)?.type === "section") await setAside(tree, tree.children.length - 1);
  }
  const { children, ...root } = structure([]);
  await setAside(structure([]), children.length);
  yield `${opening}\n],"text":"`;
  yield* text.read();
  yield '","sentences":[';
  yield* sentences.read();
  yield '],"sections":[';
  yield* sections.read();
  yield `],"tree":${JSON.stringify(root).slice(0, -1)},"children":[`;
  yield* nodes.read();
  if (review) {
    await items.add(inner(findItems([], true)));
    yield ']},"review":[';
    yield* items.read();
  }
  yield review ? "]}\n" : "]}}\n";
}
