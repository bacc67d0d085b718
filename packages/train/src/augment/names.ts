import type { Random } from "../random.js";
import { opensSentence, plainRow, type Row, respell } from "./row.js";

const GIVEN =
  `James Mary Robert Patricia John Jennifer Michael Linda David Elizabeth William Barbara Richard Susan Joseph
  Jessica Thomas Sarah Charles Karen Daniel Lisa Matthew Nancy Anthony Sandra Steven Ashley Andrew Emily Kevin Michelle
  Brian Amanda George Melissa Edward Rebecca Jason Laura Ryan Amy Jacob Angela Eric Anna Peter Emma Henry Rachel Maria
  Jose Carlos Priya Wei Ahmed Fatima Olivia Hannah Julie Paul Mark Diane Helen Samuel Ruth Victor Grace`.split(/\s+/);
const FAMILY =
  `Smith Johnson Williams Brown Jones Garcia Miller Davis Rodriguez Martinez Hernandez Lopez Gonzalez Wilson
  Anderson Taylor Moore Jackson Martin Lee Perez Thompson White Harris Sanchez Clark Ramirez Lewis Robinson Walker Young
  Allen King Wright Scott Torres Nguyen Hill Flores Green Adams Nelson Baker Hall Rivera Campbell Mitchell Carter Roberts
  Patel Shah Kim Chen Wang Singh Khan Cohen Murphy Kelly Cook Rogers Morgan Cooper Reed Bailey Bell Ward Cox Wood Gupta
  Kumar Li Park Ali Okafor Schmidt Meyer Rossi Tanaka Novak O'Brien Goldberg Stein Foster Long Price Stone`.split(
    /\s+/,
  );
const STARTS = "Al Bar Cas Dor El Fen Gar Hal Iva Jor Kow Lin Mar Nak Ol Pet Ram Sul Tor Van Wes Yam Zim".split(" ");
const MIDDLES = ["", "", "a", "e", "i", "o", "en", "ar", "il"];
const ENDS = "son ski berg man ez ton ley ov ini ura stein ford well sen ian etti ani er wood ly".split(" ");

/** A common surname, or an invented one, which the model will not have in its vocabulary. */
function surname(random: Random): string {
  return random.chance(0.5) ? random.pick(FAMILY) : random.pick(STARTS) + random.pick(MIDDLES) + random.pick(ENDS);
}

/** Puts names in place of the placeholders of de-identified reports, and of some uses of "The patient". */
export function varyNames(rows: readonly Row[], random: Random): Row[] {
  const varied: Row[] = [];
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    if (/^(?:[A-Z]|ABCD?|XYZ|Xyz|Abc|X+)$/.test(row.text) && /^(?:Dr|Mr|Mrs|Ms)\.$/.test(rows[i - 1]?.text ?? "")) {
      varied.push(...respell(row, [...(random.chance(0.2) ? [random.pick(GIVEN)] : []), surname(random)]));
    } else if (row.text === "The" && rows[i + 1]?.text === "patient" && opensSentence(rows, i) && random.chance(0.06)) {
      const given = random.pick(GIVEN);
      const name = random.pick([
        [given],
        [given, surname(random)],
        [random.pick(["Mr.", "Ms.", "Mrs."]), surname(random)],
      ]);
      varied.push(...name.map(plainRow));
      i++;
    } else varied.push(row);
  }
  return varied;
}
