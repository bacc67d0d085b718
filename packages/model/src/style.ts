import type { Mark } from "@medpunct/tagger";

/** How a model's probabilities become a written report. */
export interface Style {
  /** The probability at which each mark is written. Without one, a mark must be likelier than none. */
  thresholds?: Partial<Record<Mark, number>>;
  /** The probability, of a sentence's end and a break together, at which the break is written. Without one, a break must be likelier than none. */
  breakThreshold?: number;
  /** Names and terms that always take one form: `pH`, `Lasix`. */
  terms?: readonly string[];
  /** Ordinary words, which are upper-case only inside a heading. */
  plainWords?: readonly string[];
  /** Headings that always take one form: `Blood Pressure`. */
  headings?: readonly string[];
  /** False leaves the colon off upper-case headings, which then stand on a line of their own. */
  headingColon?: boolean;
  house?: HouseStyle;
}

/** A word or phrase as the clinic writes it, and what recognisers make of it. */
export interface Term {
  write: string;
  said?: readonly string[];
  /** What a recogniser is known to mishear it as. Only `tidy` mends these, and it lists a mended drug. */
  misheard?: readonly string[];
}

export interface Heading {
  name: string;
  subheadings?: readonly string[];
}

/** A clinic's own ways. It adds to a model's style, and what it leaves out stays as it was. */
export interface HouseStyle {
  terms?: readonly Term[];
  headings?: readonly Heading[];
  headingCase?: "upper" | "title" | "sentence";
  headingColon?: boolean;
  /** "Dr." or "Dr". */
  titleDot?: boolean;
  /** "b.i.d." or "bid". */
  latinDots?: boolean;
  dateOrder?: "month-first" | "day-first";
  /** `all` writes every number in digits, and `measures` spells out one to nine unless they measure something. */
  numerals?: "all" | "measures";
  serialComma?: boolean;
  /** Paragraphs by name: "insert normal chest" puts in the one named `normal chest`. */
  normals?: Readonly<Record<string, string>>;
  /** Flag the Joint Commission's "Do Not Use" abbreviations. */
  doNotUse?: boolean;
  /** More abbreviations to flag, each with what to write in its place. */
  flag?: Readonly<Record<string, string>>;
}

/** `over` on top of `under`: lists add up, and settings are replaced. */
export function layerStyles(under: HouseStyle = {}, over: HouseStyle = {}): HouseStyle {
  return {
    ...under,
    ...over,
    terms: [...(under.terms ?? []), ...(over.terms ?? [])],
    headings: [...(under.headings ?? []), ...(over.headings ?? [])],
    normals: { ...under.normals, ...over.normals },
    flag: { ...under.flag, ...over.flag },
  };
}
