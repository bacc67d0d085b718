import { normalizeWord } from "@medpunct/normalize";
import { loadReducer, type ReducerData } from "@medpunct/reduce";
import { MARKS } from "@medpunct/tagger";
import { byId, element, percent } from "./dom.js";
import type { Drafted } from "./drafter.js";

const MOST_ROWS = 2000;

/** Shows each word on its way. The forms are shown only for a model that reads them, which is one with a reducer. */
export function showStages({ report: { words }, edits }: Drafted, reducerData?: ReducerData): void {
  const reducer = reducerData && loadReducer(reducerData);
  const rows = words.slice(0, MOST_ROWS).map(({ text, written, start, mark: chosen, probabilities }): HTMLElement => {
    const isOwn = edits.get(start)?.mark !== undefined;
    const forms = reducer ? [normalizeWord(text), reducer.reduceAll(normalizeWord(text)).pieces] : [];
    const shares = MARKS.map((mark) =>
      element(
        "td",
        { class: `share ${mark !== chosen ? "" : isOwn ? "corrected" : "chosen"}` },
        mark === chosen && isOwn ? "yours, " : "",
        percent(probabilities?.[mark]),
      ),
    );
    return element(
      "tr",
      {},
      element("td", {}, written),
      ...forms.map((form: string[]) => element("td", {}, form.join(" "))),
      ...shares,
    );
  });
  byId("stages").replaceChildren(...rows);
  for (const part of document.querySelectorAll<HTMLElement>(".forms")) part.hidden = !reducer;
  byId("stages-note").textContent = words.length > MOST_ROWS ? `The first ${MOST_ROWS} words are shown.` : "";
}
