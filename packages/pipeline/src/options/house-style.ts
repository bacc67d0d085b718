import { HOUSE_STYLES } from "@medpunct/english";
import type { HouseStyle } from "@medpunct/model";
import { checkFields, entries, FLAG, isObject, oneOf, type Rule, TABLE } from "./rules.js";

const FIELDS: Readonly<Partial<Record<keyof HouseStyle, Rule>>> = {
  terms: entries("write", "said"),
  headings: entries("name", "subheadings"),
  headingCase: oneOf(["upper", "title", "sentence"]),
  headingColon: FLAG,
  titleDot: FLAG,
  latinDots: FLAG,
  dateOrder: oneOf(["month-first", "day-first"]),
  numerals: oneOf(["all", "measures"]),
  serialComma: FLAG,
  normals: TABLE,
  doNotUse: FLAG,
  flag: TABLE,
};

type Name = keyof typeof HOUSE_STYLES;

const isShipped = (name: unknown): boolean => typeof name === "string" && Object.hasOwn(HOUSE_STYLES, name);

export const HOUSE_STYLE: Rule = [
  (value) => isShipped(value) || (isObject(value) && !(value instanceof Promise)),
  `${Object.keys(HOUSE_STYLES).join(", ")} or a style. For a style file, give what parseStyle returns, or await loadStyle`,
];

/** A clinic's style can hold thousands of terms, and comes again with every correction. */
const checked = new WeakSet<HouseStyle>();

/** A shipped style for its name, or the given one once it has been checked. */
export function resolveHouseStyle(style: HouseStyle | Name | undefined): HouseStyle | undefined {
  if (!style) return undefined;
  if (typeof style === "string") return HOUSE_STYLES[style];
  if (!checked.has(style)) checkFields("The house style", style, FIELDS);
  checked.add(style);
  return style;
}
