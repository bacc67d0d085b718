import { MARKS } from "@medpunct/tagger";
import { byId, element, percent } from "./dom.js";
import type { Result } from "./messages.js";

export function showStages({ words, stages, modelReduces }: Result): void {
  const rows = stages.map((forms: string[], i: number): HTMLElement => {
    const { written, mark: chosen, probabilities } = words[i];
    const shares = MARKS.map((mark) =>
      element("td", { class: mark === chosen ? "chosen" : "" }, percent(probabilities?.[mark])),
    );
    return element("tr", {}, ...[written, ...forms].map((text: string) => element("td", {}, text)), ...shares);
  });
  byId("stages").replaceChildren(...rows);
  byId("stages-note").textContent = [
    "Each word's forms, and the probability of each mark after it.",
    modelReduces ? "" : "This model reads the first and last letters of a rare word, not its reduced form.",
    words.length > stages.length ? `The first ${stages.length} words are shown.` : "",
  ].join(" ");
}
