import { normalizeWord, spokenForm } from "@medpunct/normalize";
import { reductionStatistics } from "@medpunct/reduce";
import { medicalReducer } from "@medpunct/reduce/medical";
import { type Benchmark, readRows, show } from "./support.js";

/** None of these is in the reducer's recipe. */
const HELD_OUT = ["dictation/test", "visit-notes/dev", "letters/dev", "conversation/consultations-dev"];

function shareKept(words: readonly string[]): string {
  const kept = words.filter((word: string): boolean => medicalReducer.reduce(word)[0] === word);
  return `${((100 * kept.length) / words.length).toFixed(1)}%`;
}

export const reducerCoverage: Benchmark = async (locate) => {
  const rows = [];
  for (const name of HELD_OUT) {
    const written = (await readRows(locate(`${name}.tsv.gz`))).map(({ text }): string => text);
    const [lower, forms] = [written.map(spokenForm), written.flatMap(normalizeWord)];
    const { normalized: before, reduced: after } = reductionStatistics(medicalReducer, lower);
    rows.push([name, lower.length, shareKept(lower), shareKept(forms), before.types, after.types]);
  }
  show(`medicalReducer keeps ${medicalReducer.toJSON().kept.length} words`, [
    ["text", "words", "kept, in lower case", "kept, normalised", "types", "types after reduction"],
    ...rows,
  ]);
};
