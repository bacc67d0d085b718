import { existsSync } from "node:fs";
import { formatTable } from "@medpunct/evaluate";
import { accessOf } from "@medpunct/files";
import { normalize, normalizeWord } from "@medpunct/normalize";
import { writeAtomically } from "@medpunct/pipeline/node";
import { fitReducer, learnAffixes, loadReducer, type Reducer, reductionStatistics } from "@medpunct/reduce";
import { fitReducerRecipe, readDocuments, readTextFile } from "@medpunct/train";
import { splitLines } from "@medpunct/transcripts/streams";
import { type Command, defineCommand, usageError } from "../command.js";
import { forEachInput } from "../inputs.js";
import { print, say } from "../terminal.js";

async function formsIn(paths: string[]): Promise<string[]> {
  return (await readDocuments(paths)).flatMap(({ words }) => words.flatMap(({ text }) => normalizeWord(text)));
}

/** The reducer that --medical, --load or --recipe names, each of which brings its own settings. */
async function readyMade(choice: {
  medical?: boolean;
  load?: string;
  recipe?: string;
  data?: string;
}): Promise<Reducer> {
  if (choice.load) return loadReducer(await readTextFile(choice.load));
  if (choice.recipe) return fitReducerRecipe(choice.recipe, choice.data);
  return (await import("@medpunct/reduce/medical")).medicalReducer;
}

export const command: Command = defineCommand({
  usage: "medpunct reduce [FILE...] [options]",
  about:
    "Normalises text and replaces rare words with affix classes. With no corpus or reducer, every word counts as unseen.",
  flags: {
    medical: { help: "use the reducer that was fitted on public medical text" },
    fit: { value: "CORPUS", multiple: true, help: "keep the words that are frequent in these reports (repeatable)" },
    "learn-affixes": { help: "with --fit, learn the affix lists too" },
    "rare-at-most": { value: "N", help: "a word seen this often or less is rare (default 20)" },
    "affix-below": { value: "N", help: "a word seen less often becomes its affixes (default 100)" },
    recipe: { value: "FILE", help: "fit on the sources that a recipe names" },
    data: { value: "DIR", help: "with --recipe, the folder that holds its sources" },
    save: { value: "FILE", help: "save the reducer" },
    load: { value: "FILE", help: "use a saved reducer" },
    stats: { help: "print types and tokens before and after, for the corpus and each FILE" },
  },
  examples: [
    'echo "no pain from the excoriations" | medpunct reduce --medical',
    "medpunct reduce --fit reports --save reducer.json --stats",
  ],
  async run(paths, { fit, save, load, medical, recipe, data, stats, ...flags }): Promise<void> {
    const named = [medical, load, recipe].filter(Boolean).length;
    if (named > 1 || (named > 0 && (fit || Object.keys(flags).length > 0)))
      throw usageError("--medical, --load and --recipe each bring their own settings. Use one alone, or --fit.");
    if (data && !recipe) throw usageError("--data says where a recipe's sources are. Add --recipe.");
    if (!fit && (flags["learn-affixes"] || (stats && paths.length === 0)))
      throw usageError("Give a corpus with --fit.");
    if (save && existsSync(save)) throw usageError(`${save} exists already. Choose another name, or delete it.`);
    const corpus = fit ? await formsIn(fit) : [];
    const thresholds = { rareAtMost: flags["rare-at-most"], affixBelow: flags["affix-below"] };
    const reducer = named
      ? await readyMade({ medical, load, recipe, data })
      : fitReducer(corpus, { ...thresholds, ...(flags["learn-affixes"] && learnAffixes(corpus, thresholds)) });
    if (save) {
      await writeAtomically(save, `${JSON.stringify(reducer)}\n`, await accessOf(fit ?? (data ? [data] : [])));
      say(`Saved ${save}. It holds words from the corpus.`);
    }
    if (stats) {
      const rows = [];
      for (const path of [...(fit ? [undefined] : []), ...paths]) {
        const { normalized, reduced } = reductionStatistics(
          reducer,
          path ? await formsIn([path]) : corpus,
          path && fit ? corpus : undefined,
        );
        rows.push([
          path ?? "corpus",
          normalized.types,
          normalized.unseenTypes ?? "",
          normalized.tokens,
          reduced.types,
          reduced.tokens,
        ]);
      }
      return print(
        formatTable([["text", "types", "unseen types", "tokens", "reduced types", "reduced tokens"], ...rows]),
      );
    }
    if (save && paths.length === 0) return;
    await forEachInput(paths, async (chunks): Promise<void> => {
      for await (const line of splitLines(chunks))
        await print(`${reducer.reduceAll(normalize(line).flatMap(({ forms }) => forms)).pieces.join(" ")}\n`);
    });
  },
});
