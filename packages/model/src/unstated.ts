import { createNormalizer, DEFAULT_ORTHOGRAPHY, type Normalizer, type Orthography } from "@medpunct/normalize";

/** Version 1 stored only how many tags an output had. These were their names, whatever the lists have since become. */
const VERSION_1_TAGS: Readonly<Record<string, readonly string[]>> = {
  marks: ["NONE", "COLON", "COMMA", "PERIOD"],
  case: ["LOWER", "CAPITAL", "UPPER", "MIXED"],
  breaks: ["NONE", "LINE", "PARAGRAPH"],
  commands: ["WORD", "COMMAND"],
};

/** The tags of a network that does not name its own. */
export const unnamedTags = (outputs: Readonly<Record<string, number>>): Record<string, readonly string[]> =>
  Object.fromEntries(Object.keys(outputs).map((output: string) => [output, VERSION_1_TAGS[output]]));

/** The normaliser that a tagger was trained with. Versions 1 and 2 stored no orthography, since there was only one. */
export const normalizerOf = ({ orthography = DEFAULT_ORTHOGRAPHY }: { orthography?: Orthography }): Normalizer =>
  createNormalizer(orthography);
