import { type Crf, loadCrf, marginals, saveCrf, viterbi } from "@medpunct/crf";
import { MedpunctError } from "@medpunct/tagger";
import { analyze, type Morpheme } from "./morphemes.js";
import { type Bunsetsu, chunkerFeatures, dependencyFeatures } from "./parser-features.js";

/** The two classifiers. Both are trained on text without punctuation. */
export interface Parser {
  /** Labels each morpheme `in` or `end`. */
  bunsetsu: Crf;
  /** Labels each bunsetsu `next` or `far`. */
  dependency: Crf;
}

export interface ParsedMorpheme extends Morpheme {
  /** Set on the last morpheme of a bunsetsu: the probability that it depends on the next bunsetsu. */
  dependsOnNext?: number;
}

export function toBunsetsu(morphemes: readonly Morpheme[], ends: (i: number) => boolean): Bunsetsu[] {
  const chunks: Morpheme[][] = [];
  morphemes.forEach((morpheme: Morpheme, i: number): void => {
    if (i === 0 || ends(i - 1)) chunks.push([]);
    chunks[chunks.length - 1].push(morpheme);
  });
  return chunks;
}

/** Finds the morphemes of unpunctuated text, its bunsetsu, and which of them depend on the next. */
export function parse({ bunsetsu, dependency }: Parser, text: string): ParsedMorpheme[] {
  const morphemes: ParsedMorpheme[] = analyze(text);
  const labels = viterbi(bunsetsu, chunkerFeatures(morphemes));
  const chunks = toBunsetsu(morphemes, (i: number): boolean => labels[i] === "end");
  const beliefs = marginals(dependency, dependencyFeatures(chunks));
  chunks.forEach((chunk: readonly ParsedMorpheme[], i: number): void => {
    chunk[chunk.length - 1].dependsOnNext = beliefs[i * dependency.labels.length + dependency.labels.indexOf("next")];
  });
  return morphemes;
}

/** The parser as files of a model. */
export function saveParser(parser: Parser): Map<string, Uint8Array> {
  return new Map(Object.entries(parser).map(([name, crf]): [string, Uint8Array] => [`${name}.crf`, saveCrf(crf)]));
}

/** The parser among a Japanese model's files. */
export function loadParser(files: ReadonlyMap<string, Uint8Array>): Parser {
  const [bunsetsu, dependency] = [files.get("bunsetsu.crf"), files.get("dependency.crf")];
  if (bunsetsu && dependency) return { bunsetsu: loadCrf(bunsetsu), dependency: loadCrf(dependency) };
  throw new MedpunctError(
    "BAD_MODEL",
    "This model has no Japanese parser. Choose a Japanese model, or leave out the language.",
  );
}
