import type { HouseStyle, Style } from "@medpunct/model";
import { createFlagger } from "./abbreviations.js";
import { type Casing, createCasing } from "./casing.js";
import { createHeadings, type Headings } from "./headings.js";

/** A style, ready for use. */
export interface Rules {
  style: Style;
  house: HouseStyle;
  casing: Casing;
  headings: Headings;
  flag: ReturnType<typeof createFlagger>;
}

export function prepareStyle(style: Style): Rules {
  const { house = {} } = style;
  return { style, house, casing: createCasing(style), headings: createHeadings(house), flag: createFlagger(house) };
}
