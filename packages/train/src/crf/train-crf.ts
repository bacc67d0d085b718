import { type Crf, type CrfTrainingOptions, type LabelledSequence, pruneCrf, saveCrf, trainCrf } from "@medpunct/crf";
import { type MarkScores, splitFolds } from "@medpunct/evaluate";
import type { Orthography } from "@medpunct/normalize";
import {
  type CrfFeatureSettings,
  createCrfTagger,
  createFeatureExtractor,
  createModel,
  featureSettings,
  type Model,
} from "@medpunct/pipeline";
import { createAbortCheck, joinRows, MedpunctError, type Tagger, type Token } from "@medpunct/tagger";
import { writeCard } from "../card.js";
import { type Example, goldMarks, markProbabilities } from "../examples.js";
import { DEFAULT_LANGUAGE } from "../language.js";
import { createRandom } from "../random.js";
import { scoreProbabilities, tuneThresholds } from "../tuning.js";

const CRF_FILE = "marks.crf";
/** Runs of this many words lose their pauses one time in five, so that the model also works with none. */
const PAUSE_RUN = 50;

export interface CrfOptions extends Omit<CrfTrainingOptions, "labels"> {
  /** Feature groups. Default: words, bigrams and pauses, with the analyser's groups where there are any, and else classes. */
  groups?: readonly string[];
  /** Weights no larger than this are dropped. Default 0. */
  prune?: number;
  /** How the examples' language spells. Default: as English does. */
  orthography?: Orthography;
}

function settingsFor(examples: readonly Example[], { groups, orthography }: CrfOptions): CrfFeatureSettings {
  const isAnalysed = examples.some(({ tokens }) => tokens[0]?.features);
  const settings = featureSettings(
    groups ?? ["word", "bigram", "pause", ...(isAnalysed ? ["pos", "bunsetsu", "dependency"] : ["class"])],
  );
  return { ...settings, ...(orthography && { orthography }) };
}

function* sequencesOf(examples: readonly Example[], settings: CrfFeatureSettings): Generator<LabelledSequence> {
  const extract = createFeatureExtractor(settings);
  const random = createRandom(1);
  for (const { tokens, marks } of examples) {
    let untimed = false;
    const heard = tokens.map((token: Token, i: number): Token => {
      if (i % PAUSE_RUN === 0) untimed = random.chance(0.2);
      return untimed ? { ...token, pause: undefined } : token;
    });
    yield { features: extract(heard), labels: marks };
  }
}

function fitCrf(examples: readonly Example[], settings: CrfFeatureSettings, options: CrfOptions): Crf {
  const crf = trainCrf(sequencesOf(examples, settings), { ...options, labels: ["NONE"] });
  return options.prune ? pruneCrf(crf, options.prune) : crf;
}

export function trainCrfTagger(examples: readonly Example[], options: CrfOptions = {}): Tagger {
  const settings = settingsFor(examples, options);
  return createCrfTagger(fitCrf(examples, settings, options), settings);
}

export interface CrfModelOptions extends CrfOptions {
  name?: string;
  /** Default `en`. */
  language?: string;
  /** Files that the language needs, such as a parser's. */
  languageFiles?: ReadonlyMap<string, Uint8Array>;
  /** Held-out examples, on which each mark's threshold is tuned. */
  dev?: readonly Example[];
}

export async function trainCrfModel(examples: readonly Example[], options: CrfModelOptions = {}): Promise<Model> {
  const { name = "custom", language = DEFAULT_LANGUAGE, languageFiles = [], dev } = options;
  const gold = goldMarks(examples);
  if (gold.filter((mark): boolean => mark !== "NONE").length <= examples.length && gold.length > 50 * examples.length) {
    throw new MedpunctError("BAD_INPUT", "This text has no marks to learn from. Give punctuated text.");
  }
  const settings = settingsFor(examples, options);
  const crf = fitCrf(examples, settings, options);
  const marks = dev && (await markProbabilities(createCrfTagger(crf, settings), dev));
  const thresholds = dev && marks && tuneThresholds({ gold: goldMarks(dev), marks });
  const description = `A CRF over the feature groups ${settings.groups.join(", ")}, trained on ${gold.length} words.`;
  return createModel(
    { name, language, tagger: { kind: "crf", file: CRF_FILE, ...settings }, style: { thresholds } },
    new Map([[CRF_FILE, saveCrf(crf)], ...languageFiles]),
    writeCard(name, description, dev && marks && scoreProbabilities(goldMarks(dev), marks, thresholds)),
  );
}

/** Each example's probabilities from a CRF that never saw its document, in the order of `examples` returned. */
async function outOfFold(
  examples: readonly Example[],
  folds: number,
  options: CrfOptions = {},
): Promise<{ examples: Example[]; marks: Float32Array }> {
  const split = splitFolds(examples, folds, ({ recording }) => recording);
  const parts: Float32Array[] = [];
  const checkAbort = createAbortCheck(options.signal);
  for (const { train, test } of split) {
    parts.push(await markProbabilities(trainCrfTagger(train, options), test));
    await checkAbort();
  }
  return { examples: split.flatMap(({ test }) => test), marks: joinRows(parts) };
}

/** Cross-validates a CRF by document, with the counts of all folds pooled. */
export async function crossValidate(
  examples: readonly Example[],
  folds: number,
  options?: CrfOptions,
): Promise<MarkScores> {
  const held = await outOfFold(examples, folds, options);
  return scoreProbabilities(goldMarks(held.examples), held.marks);
}
