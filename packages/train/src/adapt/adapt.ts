import type { ReportScores } from "@medpunct/evaluate";
import { type HouseStyle, layerStyles, loadTagger, type Model, type Style } from "@medpunct/model";
import { createPunctuator, type Language } from "@medpunct/pipeline";
import {
  type Abortable,
  alignTags,
  type Backend,
  createAbortCheck,
  KNOWN_OUTPUTS,
  MedpunctError,
} from "@medpunct/tagger";
import { loadLexicon } from "@medpunct/terms";
import { writeCard } from "../card.js";
import type { Document } from "../corpus/documents.js";
import { evaluateEnglish } from "../evaluate-model.js";
import { DEFAULT } from "../language.js";
import { learnMishearings } from "../tidy/mishearings.js";
import { learnHouseStyle } from "./house-style.js";
import { type Block, stackModel, toBlock, trainStack } from "./stack.js";

const PARTS = 5;
const FEWEST_WORDS = 100;
/** The personal CRF's share, where it helps. It has the general model's probabilities among its features. */
const WEIGHT = 0.9;
/** A smaller gain in F1 than this may be an accident. */
const LEAST_GAIN = 0.1;
/** A fall in F1 of this much on other kinds of report makes a model narrow. */
const NARROW = 5;

export interface Adaptation {
  model: Model;
  /** Scores of the general model and of an adapted one, on reports that played no part in training or tuning it. */
  before: ReportScores;
  after: ReportScores;
  /** The personal CRF's share. 0 means that it did not help, and the general model places the marks alone. */
  weight: number;
  /** What the reports showed of the clinic's ways. The model holds it too. */
  house: HouseStyle;
  /** F1 on marks for a small sample of other kinds of report, and whether it fell far. */
  elsewhere: { before: number; after: number; isNarrow: boolean };
}

/** Runs of whole reports, or of words where the reports are few. */
function partsOf(documents: readonly Document[]): Document[][] {
  const cut = <T>(items: readonly T[], part: number): T[] =>
    items.slice(Math.round((part * items.length) / PARTS), Math.round(((part + 1) * items.length) / PARTS));
  const words = documents.flatMap((document: Document) => document.words);
  return Array.from({ length: PARTS }, (_, part: number): Document[] =>
    documents.length >= PARTS ? cut(documents, part) : [{ words: cut(words, part) }],
  );
}

/** Learns one author's or clinic's marks, layout, capitals, headings and terms from their past reports. */
export async function adaptModel(
  general: Model,
  documents: readonly Document[],
  backend?: Backend,
  name: string = "adapted",
  language: Language = DEFAULT,
  { signal }: Abortable = {},
): Promise<Adaptation> {
  const size = documents.reduce((sum: number, { words }): number => sum + words.length, 0);
  const { orthography, readLabels, samples = [] } = language;
  if (general.manifest.language !== language.code)
    throw new MedpunctError("BAD_OPTION", `The model is for "${general.manifest.language}". Give that language too.`);
  if (!orthography || !readLabels)
    throw new MedpunctError("BAD_OPTION", "Models of this language do not adapt. Train a CRF and combine it.");
  if (size < FEWEST_WORDS)
    throw new MedpunctError(
      "BAD_INPUT",
      `The reports hold ${size} words, and adapting needs ${FEWEST_WORDS}. Give more reports.`,
    );

  const lexicon = language.code === "en" ? await loadLexicon() : undefined;
  const tagger = alignTags(await loadTagger(general, backend, { signal }), KNOWN_OUTPUTS);
  const checkAbort = createAbortCheck(signal);
  const blocks: Block[] = [];
  try {
    for (const part of partsOf(documents)) {
      blocks.push(await toBlock(tagger, part, orthography));
      await checkAbort();
    }
  } finally {
    await tagger.dispose?.();
  }

  async function score(model: Model, reports: readonly Document[]): Promise<ReportScores> {
    await checkAbort();
    const punctuator = await createPunctuator({ model, backend, language });
    return evaluateEnglish(punctuator, reports, { signal }).finally(() => punctuator.dispose());
  }

  function styleOf(reports: readonly Document[], weight: number): Style {
    const base = general.manifest.style;
    const { house, labels } = learnHouseStyle(reports, general, lexicon);
    const thresholds = weight > 0 ? { COLON: 0.45, COMMA: 0.42, PERIOD: 0.33 } : base.thresholds;
    return {
      ...base,
      thresholds,
      // The personal CRF has learnt from false ends too.
      breakThreshold: undefined,
      headings: [...(base.headings ?? []), ...labels],
      house: layerStyles(base.house, house),
    };
  }

  const reportsOf = (some: readonly Block[]): Document[] => some.flatMap((block: Block) => block.documents);
  const modelOf = (some: readonly Block[], weight: number, crfs = trainStack(some)): Promise<Model> =>
    stackModel(general, orthography, crfs, weight, name, styleOf(reportsOf(some), weight));

  // The last part only ever scores, and the one before it settles whether the personal marks help.
  const [training, tuning, test] = [blocks.slice(0, -2), blocks[PARTS - 2].documents, blocks[PARTS - 1].documents];
  const trial = trainStack(training);
  const [withOwn, without] = [
    await score(await modelOf(training, WEIGHT, trial), tuning),
    await score(await modelOf(training, 0, trial), tuning),
  ];
  const weight = withOwn.overall.f1 >= without.overall.f1 + LEAST_GAIN ? WEIGHT : 0;
  const [before, after] = [await score(general, test), await score(await modelOf(blocks.slice(0, -1), weight), test)];

  const description = `"${general.manifest.name}" adapted to ${documents.length} reports, with weight ${weight} on a personal CRF.`;
  const card = `${writeCard(name, description, after, "reports that it had not seen")}\n${general.card.replace(/^#/gm, "##")}`;
  const style = styleOf(documents, weight);
  const misheard = lexicon ? learnMishearings(documents, lexicon) : [];
  const model = await stackModel(
    general,
    orthography,
    trainStack(blocks),
    weight,
    name,
    { ...style, house: layerStyles(style.house, { terms: misheard }) },
    card,
  );
  const sample = samples.map((text: string): Document => ({ text, words: readLabels(text) }));
  const [wide, own] = [(await score(general, sample)).overall.f1, (await score(model, sample)).overall.f1];
  return {
    model,
    before,
    after,
    weight,
    house: model.manifest.style.house ?? {},
    elsewhere: { before: wide, after: own, isNarrow: own < wide - NARROW },
  };
}
