import type { PartSpec } from "./manifest.js";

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

/** A part of a model of the given version, as the current version stores it. */
export function migrate(part: PartSpec, version: number): PartSpec {
  return version === 1 && part.kind === "network" ? { ...part, tags: unnamedTags(part.shape.outputs) } : part;
}
