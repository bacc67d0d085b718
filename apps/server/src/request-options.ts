import type { TranscriptOptions } from "@medpunct/pipeline/transcripts";
import { MedpunctError } from "@medpunct/tagger";

/** The options that a client may set, with what each does. */
export const SWITCHES = {
  replace: "Discard the marks and capitals that the input has.",
  case: "False leaves letter case alone.",
  layout: "False adds no line or paragraph breaks.",
  commands: "Obey spoken commands. This removes words.",
  numbers: "Write spoken numbers and units in their usual form. This rewrites words.",
  explain: "Give each word the probabilities of all marks.",
  review: "List the marks to check.",
} as const;

export const LONGEST_LOOK_AHEAD: number = 100;

export const OPTION_NAMES: readonly string[] = [...Object.keys(SWITCHES), "from", "to", "lookAhead"];

function readOption(name: string, value: unknown): unknown {
  const refuse = (rule: string): never => {
    throw new MedpunctError("BAD_OPTION", rule);
  };
  if (!OPTION_NAMES.includes(name)) refuse(`An option is unknown. Use ${OPTION_NAMES.join(", ")}.`);
  if (name === "from" || name === "to") return value;
  if (name === "lookAhead")
    return Number(value) <= LONGEST_LOOK_AHEAD
      ? Number(value)
      : refuse(`lookAhead must be from 1 to ${LONGEST_LOOK_AHEAD}.`);
  if ([true, "true", "1", ""].includes(value as string)) return true;
  return [false, "false", "0"].includes(value as string) ? false : refuse(`${name} must be true or false.`);
}

/** Reads options from a query string or a JSON body. */
export function readOptions(given: Readonly<Record<string, unknown>>): TranscriptOptions {
  return Object.fromEntries(Object.entries(given).map(([name, value]) => [name, readOption(name, value)]));
}
