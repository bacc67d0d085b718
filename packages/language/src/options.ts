import type { HouseStyle } from "@medpunct/model";
import type { Edit } from "@medpunct/report";
import type { Mark, Segment, WindowOptions } from "@medpunct/tagger";

/** Text, or segments. Offsets then refer to the segments' texts run together, in English with a space after each. */
export type Input = string | readonly Segment[];

/** A style, or the name of a shipped one. A name is typed as a style too, so that code that reads the option still compiles. */
export type HouseStyleOrName = HouseStyle | (("us" | "uk") & HouseStyle);

/** The options that take effect after tagging, so that changing one needs no network. */
export interface DecideOptions {
  /** False leaves letter case alone. */
  case?: boolean;
  /** False adds no line or paragraph breaks. */
  layout?: boolean;
  /** @deprecated Use `edits`, where `{ mark }` does the same. */
  corrections?: ReadonlyMap<number, Mark>;
  /** A person's changes, by each word's `start`. They overrule everything, and capitals and breaks follow them. */
  edits?: ReadonlyMap<number, Edit>;
  /** Adds to the punctuator's style. A language is given the style itself, never its name. */
  houseStyle?: HouseStyleOrName;
  /** Give each word the probabilities of all marks. */
  explain?: boolean;
}

export interface PunctuateOptions extends WindowOptions, DecideOptions {
  /** Discard the marks and capitals that the input has. */
  replace?: boolean;
  /** Obey spoken commands such as "new paragraph". This removes words. */
  commands?: boolean;
  /** Write spoken numbers and units in their usual form. This rewrites words. */
  numbers?: boolean;
  /** Write what was said as a typist would: commands, numbers, letters, hyphens, titles, and no fillers. */
  spoken?: boolean;
  /** For a recogniser's cased and punctuated text: all of `spoken`, with misheard terms mended and its marks doubted. */
  tidy?: boolean;
}
