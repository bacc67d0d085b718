import type { Orthography } from "@medpunct/normalize";
import { createReducer, loadReducer, type ReducerData } from "@medpunct/reduce";
import { MedpunctError, memoize, type Token } from "@medpunct/tagger";
import { normalizerOf } from "../unstated.js";

/** The paper's five groups, then the two that stand in for its analyser where a language has none. */
export const FEATURE_GROUPS = ["word", "pos", "bunsetsu", "dependency", "pause", "bigram", "class"] as const;
export type FeatureGroup = (typeof FEATURE_GROUPS)[number];

export interface CrfFeatureSettings {
  groups: readonly FeatureGroup[];
  /** Gives the `class` group its classes. */
  reducer?: ReducerData;
  /** How its language spells, which gives words their normal forms. */
  orthography?: Orthography;
}

/** Seconds of silence that count as a pause. */
const PAUSE = 0.2;
const REACH = 3;

/** Settings for these groups, with the default reducer if `class` is among them. */
export function featureSettings(groups: readonly string[]): CrfFeatureSettings {
  if (groups.length === 0 || !groups.every((group) => FEATURE_GROUPS.includes(group as FeatureGroup))) {
    throw new MedpunctError("BAD_OPTION", `Feature groups must be among ${FEATURE_GROUPS.join(", ")}.`);
  }
  return { groups: groups as FeatureGroup[], ...(groups.includes("class") && { reducer: createReducer().toJSON() }) };
}

/** A feature: the values of some groups at some offsets, joined. */
type Template = readonly (readonly [FeatureGroup, number])[];

/** `word0 pos1` is this word together with the next one's part of speech. */
const parseTemplates = (text: string): Template[] =>
  text
    .split(/,\s*/)
    .map(
      (template: string): Template =>
        template
          .split(" ")
          .map((part: string) => [part.replace(/-?\d/, "") as FeatureGroup, Number(/-?\d/.exec(part))]),
    );

/** The `bigram` group: conjunctions, each used when its own groups are on. */
const CONJUNCTIONS: Template[] = parseTemplates(`word-2 word-1, word-1 word0, word0 word1, word1 word2, class0 class1,
  word0 class1, class0 word1, word0 pause0, word1 pause0, pos-2 pos-1, pos-1 pos0, pos0 pos1, pos1 pos2,
  pos-1 pos0 pos1, pos0 pos1 pos2, word0 pos0, word1 pos1, word0 pos1, pos0 word1, pos-1 word0, word0 pos0 dependency0,
  pos0 pos1 dependency0, pos0 bunsetsu0, word0 bunsetsu0, word-1 word0 bunsetsu0, word-2 word-1 word0 bunsetsu0,
  word-1 word0 pos1, pos0 pos1 bunsetsu0`);

function templatesFor(groups: readonly FeatureGroup[]): Template[] {
  const templates: Template[] = [];
  for (const group of groups) {
    if (group !== "bigram") for (let offset = -REACH; offset <= REACH; offset++) templates.push([[group, offset]]);
  }
  if (!groups.includes("bigram")) return templates;
  return [...templates, ...CONJUNCTIONS.filter((template) => template.every(([group]) => groups.includes(group)))];
}

/** Makes a function from words to each word's CRF features, such as `word-1=denies`. */
export function createFeatureExtractor(settings: CrfFeatureSettings): (tokens: readonly Token[]) => string[][] {
  const reducer = settings.reducer && loadReducer(settings.reducer);
  const { normalizeWord } = normalizerOf(settings);
  const formOf = memoize((word: string): string => normalizeWord(word).join(""));
  const classOf = memoize((word: string): string => reducer?.reduce(formOf(word)).join("") ?? "");
  const read = (group: FeatureGroup, token: Token): string | undefined => {
    if (group === "word") return formOf(token.text);
    if (group === "class") return classOf(token.text);
    if (group === "pause") return token.pause === undefined ? undefined : token.pause >= PAUSE ? "yes" : "no";
    return token.features?.[group];
  };
  const groups = settings.groups.filter((group: FeatureGroup): boolean => group !== "bigram");
  const templates = templatesFor(settings.groups).map((template: Template) => ({
    name: `${template.map(([group, offset]): string => `${group}${offset}`).join(" ")}=`,
    columns: template.map(([group]): number => groups.indexOf(group)),
    offsets: template.map(([, offset]): number => offset + REACH),
  }));

  return (tokens: readonly Token[]): string[][] => {
    const table = groups.map((group: FeatureGroup): (string | undefined)[] => {
      const edge = (name: string): (string | undefined)[] => Array(REACH).fill(group === "word" ? name : undefined);
      return [...edge("<start>"), ...tokens.map((token: Token) => read(group, token)), ...edge("<end>")];
    });
    return tokens.map((_: Token, i: number): string[] => {
      const features = ["bias"];
      for (const { name, columns, offsets } of templates) {
        let feature: string | undefined = name;
        for (let k = 0; k < columns.length && feature; k++) {
          const value = table[columns[k]][i + offsets[k]];
          feature = value === undefined ? undefined : k === 0 ? feature + value : `${feature} ${value}`;
        }
        if (feature) features.push(feature);
      }
      return features;
    });
  };
}
