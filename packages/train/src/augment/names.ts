import { isTitle, spokenForm } from "@medpunct/normalize";
import type { Random } from "../random.js";
import { type Lists, pickByRank } from "./lists.js";
import { opensSentence, plainRow, type Row, respell } from "./row.js";

/** What de-identified reports put for a name: `ABC`, `Xyz`, `XXX's`. A lone letter is one only after a title. */
const PLACEHOLDER = /^(?:ABCD?|XYZ|Xyz|Abcd?|X[Xx]+)('s)?$/;
const LONE_LETTER = /^[A-Z]('s)?$/;
const PLACE = /^(?:Hospital|General|Clinic|Medical|Company|School|University)$/;

/** Puts names in place of the placeholders of de-identified reports, and of some uses of "The patient". */
export function varyNames(rows: readonly Row[], lists: Lists, random: Random): Row[] {
  const given = (): string => pickByRank(lists.given, random);
  const family = (): string => pickByRank(lists.family, random);
  const varied: Row[] = [];
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    const afterTitle = i > 0 && rows[i - 1].text.endsWith(".") && isTitle(spokenForm(rows[i - 1].text));
    const placeholder = PLACEHOLDER.exec(row.text) ?? (afterTitle ? LONE_LETTER.exec(row.text) : null);
    if (placeholder) {
      const isFamily = afterTitle || PLACE.test(rows[i + 1]?.text ?? "");
      const name = (isFamily ? family() : given()) + (placeholder[1] ?? "");
      varied.push(...respell(row, afterTitle && random.chance(0.2) ? [given(), name] : [name]));
    } else if (row.text === "The" && rows[i + 1]?.text === "patient" && opensSentence(rows, i) && random.chance(0.06)) {
      const title = random.pick(["Mr.", "Ms.", "Mrs."]);
      const name = random.pick([[given()], [given(), family()], [title, family()], [title, given(), family()]]);
      varied.push(...name.slice(0, -1).map(plainRow), ...respell(rows[++i], name.slice(-1)));
    } else varied.push(row);
  }
  return varied;
}

/** Makes a function that swaps each generic drug for another, and each brand for another. */
export function createDrugVarier({ generic, brand }: Lists): (rows: readonly Row[], random: Random) => Row[] {
  const [generics, brands] = [new Set(generic), new Set(brand)];
  return (rows, random) =>
    rows.map((row: Row, i: number): Row => {
      if (generics.has(row.text)) return { ...row, text: random.pick(generic) };
      return brands.has(row.text) && !opensSentence(rows, i) ? { ...row, text: random.pick(brand) } : row;
    });
}
