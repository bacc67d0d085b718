import type { Edit } from "@medpunct/report";
import { BREAKS, CASES, FINE_MARKS } from "@medpunct/tagger";
import type { LiveOptions } from "../live.js";
import type { PunctuatorParts } from "../punctuator.js";
import { HOUSE_STYLE, resolveHouseStyle } from "./house-style.js";
import { COUNT, checkFields, FLAG, FUNCTION, having, isObject, oneOf, type Rule, refuse, TEXT } from "./rules.js";

const MARK = oneOf(FINE_MARKS);
const SIGNAL = having("throwIfAborted", "an AbortSignal, such as a controller's `signal`");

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
  signal: SIGNAL,
};

const PARTS: Readonly<Record<string, Rule>> = {
  model: [(value) => isObject(value) && isObject(value.manifest), "a model. Await loadModel or fetchModel for one"],
  backend: having("load", "a backend. Call createBackend() for one"),
  tagger: having("tag", "a tagger, with a `tag` method"),
  language: having("createReader", "a language, such as a language package's loadLanguage gives"),
  style: [isObject, "an object. A house style, or its name, goes in houseStyle"],
  houseStyle: HOUSE_STYLE,
  signal: SIGNAL,
};

/** A call's options once they have been checked, with a style in place of its name. */
export function checkOptions<Options extends LiveOptions>(options: Options): Options {
  // `texts.map(punctuator.punctuate)` gives an index.
  if (typeof options === "number") return {} as Options;
  checkFields("The options", options, OPTIONS);
  for (const [start, edit] of options.edits ?? []) checkFields(`The edit at ${start}`, edit, EDIT);
  return "houseStyle" in options ? { ...options, houseStyle: resolveHouseStyle(options.houseStyle) } : options;
}

export function checkParts(parts: PunctuatorParts): void {
  checkFields("createPunctuator's argument", parts, PARTS);
  if (!("model" in parts ? parts.model : parts.tagger))
    refuse("createPunctuator needs { model, backend }, or { tagger }.");
}
