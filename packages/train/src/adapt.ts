import type { MarkScores } from "@medpunct/evaluate";
import { combineModels, createModel, loadTagger, type Model, type Style } from "@medpunct/pipeline";
import { type Backend, MedpunctError } from "@medpunct/tagger";
import { writeCard } from "./card.js";
import type { Document } from "./corpus/documents.js";
import { outOfFold, trainCrfModel } from "./crf/train-crf.js";
import { type Example, goldMarks, markProbabilities, toExample } from "./examples.js";
import { countCases, personalStyle, writesHeadingColons } from "./style.js";
import { bestWeight, mixRows, scoreProbabilities, tuneThresholds } from "./tuning.js";

const FOLDS = 5;
const FEWEST_WORDS = 100;
/** A smaller gain in F1 than this may be an accident of tuning. */
const LEAST_GAIN = 0.3;
/** A few reports are all there is, so the CRF is held back less than a general one. */
const CRF_OPTIONS = { l2: 0.3 };

export interface Adaptation {
  model: Model;
  /** Marks on held-out reports, from the general model and from the adapted one. */
  before: MarkScores;
  after: MarkScores;
  /** The personal CRF's share. 0 means that it did not help, and the general model places the marks alone. */
  weight: number;
}

/** Runs of whole reports, read as one stream so that the CRF also learns how one report leads to the next. */
function toBlocks(documents: readonly Document[]): Example[] {
  const units =
    documents.length >= FOLDS
      ? documents.map(({ words }) => words)
      : documents.flatMap(({ words }) => words.map((word) => [word]));
  const edge = (fold: number): number => Math.round((fold * units.length) / FOLDS);
  return Array.from(
    { length: FOLDS },
    (_, fold: number): Example => toExample(units.slice(edge(fold), edge(fold + 1)).flat()),
  );
}

/** Learns one author's or clinic's marks, capitals and headings from their past reports. */
export async function adaptModel(
  general: Model,
  documents: readonly Document[],
  backend?: Backend,
  name: string = "adapted",
): Promise<Adaptation> {
  const words = documents.flatMap((document: Document) => document.words);
  if (general.manifest.language !== "en")
    throw new MedpunctError("BAD_OPTION", "Only English models adapt. Train a CRF and combine it.");
  if (words.length < FEWEST_WORDS) {
    throw new MedpunctError(
      "BAD_INPUT",
      `The reports hold ${words.length} words, and adapting needs ${FEWEST_WORDS}. Give more reports.`,
    );
  }
  const blocks = toBlocks(documents);
  const gold = goldMarks(blocks);
  const personal = await trainCrfModel(
    documents.map((document) => toExample(document.words)),
    CRF_OPTIONS,
  );
  const tagger = await loadTagger(general, backend);
  const generalMarks = await markProbabilities(tagger, blocks);
  await tagger.dispose?.();
  const personalMarks = (await outOfFold(blocks, FOLDS, CRF_OPTIONS)).marks;
  const weight = bestWeight(gold, personalMarks, generalMarks);
  const mixed = mixRows(personalMarks, generalMarks, weight);
  const thresholds = tuneThresholds(gold, mixed);
  const before = scoreProbabilities(gold, generalMarks, general.manifest.style.thresholds);
  const tuned = scoreProbabilities(gold, mixed, thresholds);
  const helps = weight > 0 && tuned.overall.f1 >= before.overall.f1 + LEAST_GAIN;

  const base = helps ? await combineModels(name, { kind: "interpolate", weight }, [personal, general]) : general;
  const style: Style = {
    ...personalStyle(countCases(words), general.manifest.style),
    ...(helps && { thresholds }),
    headingColon: writesHeadingColons(documents.map(({ text }): string => text ?? "")),
  };
  const after = helps ? tuned : before;
  const description = `"${general.manifest.name}" adapted to ${documents.length} reports, with weight ${helps ? weight : 0} on a personal CRF.`;
  const card = `${writeCard(name, description, after)}\n${general.card.replace(/^#/gm, "##")}`;
  return {
    model: await createModel({ ...base.manifest, name, style }, base.files, card),
    before,
    after,
    weight: helps ? weight : 0,
  };
}
