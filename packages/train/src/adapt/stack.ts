import { saveCrf, trainCrf } from "@medpunct/crf";
import {
  createModel,
  createStackedFeatures,
  featureSettings,
  type Model,
  prefixFiles,
  type Style,
  type TaggerSpec,
} from "@medpunct/model";
import type { Orthography } from "@medpunct/normalize";
import { isFiller } from "@medpunct/pipeline";
import { BREAKS, MARKS, type Probabilities, type Tagger, tagAll } from "@medpunct/tagger";
import type { Document } from "../corpus/documents.js";
import { toExample } from "../examples.js";

const SETTINGS = featureSettings(["word", "bigram", "class"]);
/** The general model has done most of the work, so the CRFs need few iterations. */
const MARK_OPTIONS = { l2: 0.25, labels: MARKS, maxIterations: 100 };
const BREAK_OPTIONS = { l2: 0.5, labels: BREAKS, maxIterations: 100 };
const BREAK_ODDS = 1.8;

/** Reports read as one stream, so that the CRFs also learn how one leads to the next, with a general model's view of them. */
export interface Block {
  documents: readonly Document[];
  features: ReturnType<ReturnType<typeof createStackedFeatures>>;
  general: Probabilities;
}

const wordsOf = (documents: readonly Document[]): Document["words"] => documents.flatMap(({ words }) => words);

export async function toBlock(
  tagger: Tagger,
  documents: readonly Document[],
  orthography: Orthography,
): Promise<Block> {
  const { tokens } = toExample(wordsOf(documents));
  const general = await tagAll(tagger, tokens);
  return { documents, general, features: createStackedFeatures({ ...SETTINGS, orthography })(tokens, general) };
}

/** Layout also learns from where the general model might wrongly end a sentence, so that no break follows there. */
const mayEnd = ({ marks }: Probabilities, i: number): boolean =>
  marks[i * MARKS.length + MARKS.indexOf("PERIOD")] > 0.15;

/** The personal CRFs' files. Reports with no breaks inside them, as some tables are, teach no layout. */
export function trainStack(blocks: readonly Block[]): Record<"marks" | "breaks", Uint8Array | undefined> {
  const sequences = blocks.map(({ documents, features }) => {
    const { marks } = toExample(wordsOf(documents));
    return { labels: marks, features: marks.map((_, i: number) => features.marks(i)) };
  });
  const gaps = blocks.flatMap(({ documents, features, general }) =>
    wordsOf(documents)
      .filter(({ text }): boolean => !isFiller(text))
      .flatMap(({ mark, break: gap }, i) =>
        mark === "PERIOD" || mark === "COLON" || mayEnd(general, i)
          ? [{ labels: [gap], features: [features.breaks(i)] }]
          : [],
      ),
  );
  const hasLayout = blocks.some(({ documents }) =>
    documents.some(({ words, text }) => text !== undefined || words.slice(0, -1).some((word) => word.break !== "NONE")),
  );
  return {
    marks: saveCrf(trainCrf(sequences, MARK_OPTIONS)),
    breaks: hasLayout && gaps.length > 0 ? saveCrf(trainCrf(gaps, BREAK_OPTIONS)) : undefined,
  };
}

/** The general model under these CRFs. With weight 0 it places the marks alone. */
export function stackModel(
  general: Model,
  orthography: Orthography,
  crfs: ReturnType<typeof trainStack>,
  weight: number,
  name: string,
  style: Style,
  card: string = "",
): Promise<Model> {
  const { tagger: spec, files } = prefixFiles(general, "general-");
  const own = { ...(weight > 0 && crfs.marks && { marks: "marks.crf" }), ...(crfs.breaks && { breaks: "breaks.crf" }) };
  for (const [output, file] of Object.entries(own)) files.set(file, crfs[output as "marks" | "breaks"] as Uint8Array);
  const tagger: TaggerSpec = {
    kind: "stack",
    ...SETTINGS,
    orthography,
    weight,
    breakOdds: BREAK_ODDS,
    crfs: own,
    members: [spec],
  };
  return createModel({ name, language: general.manifest.language, tagger, style }, files, card);
}
