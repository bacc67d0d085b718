import { HOUSE_STYLES } from "@medpunct/english";
import { type HouseStyle, layerStyles } from "@medpunct/model";
import { warnOnce } from "@medpunct/tagger";
import { checkFields, entries, FLAG, isGiven, isObject, oneOf, type Rule, TABLE } from "./rules.js";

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

export const isShipped = (name: unknown): name is Name => typeof name === "string" && Object.hasOwn(HOUSE_STYLES, name);

export const HOUSE_STYLE: Rule = [
  (value) => isShipped(value) || (isObject(value) && !(value instanceof Promise)),
  `${Object.keys(HOUSE_STYLES).join(", ")} or a style. For a style file, give what parseStyle returns, or await loadStyle`,
];

/** All that an entry of `terms` or `headings` says. A program's own fields beside them need not be JSON. */
const ENTRY_FIELDS = ["write", "said", "misheard", "name", "subheadings"];

type Given = HouseStyle & { base?: unknown };

/** What a style says at this moment, as JSON. */
function contentOf(style: Given): string {
  const fields = (Object.keys(FIELDS) as (keyof HouseStyle)[])
    .filter((name): boolean => isGiven(style[name]))
    .map((name) => `"${name}":${JSON.stringify(style[name], Array.isArray(style[name]) ? ENTRY_FIELDS : null)}`);
  return `{${fields.join()}}`;
}

/** A checked copy that later changes to the style cannot reach, on top of its `base`, as in a style file. */
function copyOf({ base, ...style }: Given, content: string): HouseStyle {
  checkFields("The house style", style, FIELDS);
  const copy = { ...style, ...JSON.parse(content) };
  if (isShipped(base)) return layerStyles(HOUSE_STYLES[base], copy);
  if (isGiven(base)) warnOnce(`The house style: base is ignored. Write ${Object.keys(HOUSE_STYLES).join(" or ")}.`);
  return copy;
}

/** A clinic's style can hold thousands of terms, and comes again with every correction, so its copy is kept. */
const copies = new WeakMap<HouseStyle, { base: unknown; content: string; copy: HouseStyle }>();

/** A shipped style for its name, or the given one as it now stands. The same object comes back until that changes. */
export function resolveHouseStyle(style: Given | Name | undefined): HouseStyle | undefined {
  if (!style) return undefined;
  if (typeof style === "string") return HOUSE_STYLES[style];
  const [content, known] = [contentOf(style), copies.get(style)];
  if (known?.content === content && known.base === style.base) return known.copy;
  const copy = copyOf(style, content);
  copies.set(style, { base: style.base, content, copy });
  return copy;
}
