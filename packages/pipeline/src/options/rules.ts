import { MedpunctError, warnOfSlips } from "@medpunct/tagger";

/** What a value must be: a test, and the words that finish "It must be …". */
export type Rule = readonly [holds: (value: unknown) => boolean, wanted: string];

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isText = (value: unknown): boolean => typeof value === "string";
export const isGiven = (value: unknown): boolean => value !== undefined && value !== null;

export const FLAG: Rule = [(value) => typeof value === "boolean", "true or false"];
export const TEXT: Rule = [isText, "a string"];
export const FUNCTION: Rule = [(value) => typeof value === "function", "a function"];
export const TEXTS: Rule = [(value) => Array.isArray(value) && value.every(isText), "a list of strings"];
export const TABLE: Rule = [(value) => isObject(value) && Object.values(value).every(isText), "an object of strings"];
export const COUNT: Rule = [(value) => Number.isInteger(value) && Number(value) >= 1, "a whole number of at least 1"];

export const oneOf = (names: readonly string[]): Rule => [
  (value) => names.includes(value as string),
  `one of ${names.join(", ")}`,
];

/** An object with a method of this name. */
export const having = (method: string, wanted: string): Rule => [
  (value) => isObject(value) && typeof value[method] === "function",
  wanted,
];

/** A list of objects that each have a string under `name`, and may have a list of strings under `list`. */
export const entries = (name: string, list: string): Rule => [
  (value) => Array.isArray(value) && value.every((entry) => isText(entry?.[name]) && TEXTS[0](entry[list] ?? [])),
  `a list of { ${name}: string, ${list}?: string[] }`,
];

export function refuse(message: string): never {
  throw new MedpunctError("BAD_OPTION", message);
}

/** Throws unless each value keeps its rule, and warns of a misspelt name. No message quotes a value. */
export function checkFields(what: string, given: unknown, rules: Readonly<Record<string, Rule>>): void {
  if (!isObject(given)) refuse(`${what} must be an object.`);
  for (const [name, value] of Object.entries(given)) {
    if (isGiven(value) && Object.hasOwn(rules, name) && !rules[name][0](value))
      refuse(`${what}: ${name} must be ${rules[name][1]}.`);
  }
  warnOfSlips(what, given, Object.keys(rules), (name, value): boolean => rules[name][0](value));
}
