import type { Language } from "@medpunct/language";
import type { Edit } from "@medpunct/report";
import { BREAKS, CASES, FINE_MARKS, type Signal, signalOf } from "@medpunct/tagger";
import type { LiveOptions } from "../live.js";
import type { PunctuatorParts } from "../punctuator.js";
import { HOUSE_STYLE, resolveHouseStyle } from "./house-style.js";
import { warnOfCallOptions, warnOfParts, withStyleInPlace } from "./misplaced.js";
import { COUNT, checkFields, FLAG, FUNCTION, having, isObject, oneOf, type Rule, refuse, TEXT } from "./rules.js";

const MARK = oneOf(FINE_MARKS);
const isSignal = having("throwIfAborted", "")[0];

const byStart = ([holds, wanted]: Rule): Rule => [
  (value) =>
    having("get", "")[0](value) &&
    [...(value as Map<unknown, unknown>)].every(([start, each]) => Number.isInteger(start) && holds(each)),
  `a Map from a word's start, as a number, to ${wanted}`,
];

const EDIT: Readonly<Partial<Record<keyof Edit, Rule>>> = {
  mark: MARK,
  case: oneOf(CASES),
  break: oneOf(BREAKS),
  text: TEXT,
  whole: FLAG,
  asSaid: FLAG,
};

const OPTIONS: Readonly<Partial<Record<keyof LiveOptions, Rule>>> = {
  case: FLAG,
  layout: FLAG,
  explain: FLAG,
  replace: FLAG,
  commands: FLAG,
  numbers: FLAG,
  spoken: FLAG,
  tidy: FLAG,
  corrections: byStart(MARK),
  edits: byStart([isObject, 'an edit such as { mark: "COMMA" }']),
  houseStyle: HOUSE_STYLE,
  window: COUNT,
  batch: COUNT,
  lookAhead: COUNT,
  idleFlush: [(value) => typeof value === "number" && value >= 0, "a number of milliseconds"],
  onIdle: FUNCTION,
};

const PARTS: Readonly<Record<string, Rule>> = {
  model: [(value) => isObject(value) && isObject(value.manifest), "a model. Await loadModel or fetchModel for one"],
  backend: having("load", "a backend. Call createBackend() for one"),
  tagger: having("tag", "a tagger, with a `tag` method"),
  language: having("createReader", "a language, such as a language package's loadLanguage gives"),
  style: [isObject, "an object. A house style, or its name, goes in houseStyle"],
  houseStyle: HOUSE_STYLE,
};

/** A call's options once they have been checked, with a style in place of its name. `language` is the punctuator's. */
export function checkOptions(given: LiveOptions, language?: Language): LiveOptions {
  // `texts.map(punctuator.punctuate)` gives an index.
  if (typeof given === "number") return {};
  if (isSignal(given)) return { signal: given as Signal };
  checkFields("The options", given, OPTIONS);
  for (const [start, edit] of given.edits ?? []) checkFields(`The edit at ${start}`, edit, EDIT);
  const options = withStyleInPlace(given);
  if (language) warnOfParts(options, language);
  if (!("signal" in options || "houseStyle" in options)) return options;
  return {
    ...options,
    ...("signal" in given && { signal: signalOf(given.signal) }),
    ...("houseStyle" in options && { houseStyle: resolveHouseStyle(options.houseStyle) }),
  };
}

/** `createPunctuator`'s argument once it has been checked. */
export function checkParts(given: PunctuatorParts): PunctuatorParts {
  const parts = withStyleInPlace(given);
  checkFields("createPunctuator's argument", parts, PARTS);
  if (!("model" in parts ? parts.model : parts.tagger))
    refuse("createPunctuator needs { model, backend }, or { tagger }.");
  const callOptions = Object.keys(OPTIONS).filter((name: string): boolean => !(name in PARTS));
  warnOfCallOptions(parts, callOptions);
  return parts;
}
