import type { Language, PunctuateOptions } from "@medpunct/language";
import { warnOnce } from "@medpunct/tagger";
import { withImplied } from "../engine.js";
import { isShipped } from "./house-style.js";
import { isGiven, isObject } from "./rules.js";

// A name that belongs to another call is never refused, since programs pass one object to several.

/** The command's flag is `--style`, so a shipped style's name under `style` is taken as the house style. */
export function withStyleInPlace<Fields>(fields: Fields): Fields {
  if (!isObject(fields) || !isShipped(fields.style)) return fields;
  const { style, ...rest } = fields;
  return { ...rest, houseStyle: rest.houseStyle ?? style } as Fields;
}

/** Warns of what a call was given that only `createPunctuator` can act on. */
export function warnOfParts(options: object, own: Language): void {
  const { style, language } = options as Record<string, unknown>;
  if (isGiven(style)) warnOnce("A call ignores style. Give a house style as houseStyle.");
  const code = isObject(language) ? language.code : language;
  if (typeof code === "string" && code.toLowerCase().split(/[-_]/)[0] !== own.code)
    warnOnce("A call ignores language. Give it to createPunctuator, with a model of that language.");
}

/** Warns of each of these options that `createPunctuator` was given. */
export function warnOfCallOptions(parts: object, names: readonly string[]): void {
  for (const [name, value] of Object.entries(parts)) {
    if (names.includes(name) && isGiven(value))
      warnOnce(`createPunctuator ignores ${name}. Give it to each call, as in punctuate(text, { ${name} }).`);
  }
}

const BEFORE_TAGGING = ["replace", "commands", "numbers", "spoken", "tidy"] as const;

/** Warns where a report is asked for other words than its analysis holds. */
export function warnOfRewriting(changes: PunctuateOptions, analysed: PunctuateOptions): void {
  const done = withImplied(analysed);
  for (const name of BEFORE_TAGGING) {
    const wasDone = done[name] ?? (Boolean(done.spoken) && (name === "commands" || name === "numbers"));
    if (isGiven(changes[name]) && changes[name] !== wasDone)
      warnOnce(`report cannot change ${name}, which acts before tagging. Give it to analyze.`);
  }
}
