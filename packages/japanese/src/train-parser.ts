import { type LabelledSequence, trainCrf } from "@medpunct/crf";
import { scoreCounts } from "@medpunct/evaluate";
import { analyze } from "./morphemes.js";
import { type Parser, parse, toBunsetsu } from "./parser.js";
import { chunkerFeatures, dependencyFeatures } from "./parser-features.js";
import type { TreebankText } from "./treebank.js";

const OPTIONS = { l1: 0.1, l2: 0.5, minCount: 2 };

/** The treebank's words are not IPADIC's, so labels are carried over by character offset. */
export function trainParser(treebank: readonly TreebankText[]): Parser {
  const chunking: LabelledSequence[] = [];
  const depending: LabelledSequence[] = [];
  for (const { text, ends } of treebank) {
    const morphemes = analyze(text);
    const chunks = toBunsetsu(morphemes, (i: number): boolean => ends.has(morphemes[i].end));
    chunking.push({
      features: chunkerFeatures(morphemes),
      labels: morphemes.map(({ end }) => (ends.has(end) ? "end" : "in")),
    });
    depending.push({
      features: dependencyFeatures(chunks),
      labels: chunks.map((chunk) => (ends.get(chunk[chunk.length - 1].end) ? "next" : "far")),
    });
  }
  return {
    bunsetsu: trainCrf(chunking, { ...OPTIONS, labels: ["in", "end"] }),
    dependency: trainCrf(depending, { ...OPTIONS, labels: ["far", "next"] }),
  };
}

/** In percent. */
export interface ParserScores {
  /** F1 of bunsetsu boundaries, by character offset. */
  boundaryF1: number;
  /** At the boundaries that were found: how often "depends on the next" is right, and how often the commoner answer is. */
  dependencyAccuracy: number;
  dependencyBaseline: number;
}

export function scoreParser(parser: Parser, treebank: readonly TreebankText[]): ParserScores {
  let [expected, predicted, found, right, adjacent] = [0, 0, 0, 0, 0];
  for (const { text, ends } of treebank) {
    expected += ends.size;
    for (const { end, dependsOnNext } of parse(parser, text)) {
      if (dependsOnNext === undefined) continue;
      predicted++;
      if (ends.has(end)) found++;
      if (ends.get(end)) adjacent++;
      if (ends.get(end) === dependsOnNext > 0.5) right++;
    }
  }
  return {
    boundaryF1: scoreCounts({ correct: found, expected, predicted }).f1,
    dependencyAccuracy: (100 * right) / found,
    dependencyBaseline: (100 * Math.max(adjacent, found - adjacent)) / found,
  };
}
