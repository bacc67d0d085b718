import type { DecideOptions, Language, PunctuateOptions, Writer } from "@medpunct/language";
import { type HouseStyle, layerStyles, type Style } from "@medpunct/model";
import type { Tagger } from "@medpunct/tagger";

/** What every pass over a text shares. */
export interface Engine {
  tagger: Tagger;
  language: Language;
  /** The style with the options' house style on top. */
  styleFor(options: DecideOptions): Style;
  createWriter(options: PunctuateOptions): Writer;
}

/** The options with those that they imply. */
export const withImplied = (options: PunctuateOptions): PunctuateOptions =>
  options.tidy ? { ...options, spoken: true } : options;

const NO_HOUSE: HouseStyle = {};

/** All of an engine that needs no tagger, and so can be made while a runtime starts. */
export function prepareEngine(language: Language, base: Style): Omit<Engine, "tagger"> {
  // Preparing a style means indexing its lexicon, which is too slow to do for each correction.
  const prepared = new WeakMap<HouseStyle, { style: Style; createWriter: Engine["createWriter"] }>();

  function prepare({ houseStyle = NO_HOUSE }: DecideOptions): { style: Style; createWriter: Engine["createWriter"] } {
    const known = prepared.get(houseStyle);
    if (known) return known;
    const style = houseStyle === NO_HOUSE ? base : { ...base, house: layerStyles(base.house, houseStyle) };
    const made = { style, createWriter: language.useStyle(style) };
    prepared.set(houseStyle, made);
    return made;
  }

  prepare({});
  return {
    language,
    styleFor: (options) => prepare(options).style,
    createWriter: (options) => prepare(options).createWriter(withImplied(options)),
  };
}
