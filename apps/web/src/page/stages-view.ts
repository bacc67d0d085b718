import { normalizeWord } from "@medpunct/normalize";
import type { ReportWord } from "@medpunct/pipeline";
import { loadReducer } from "@medpunct/reduce";
import { REASONS } from "@medpunct/report";
import type { Draft } from "@medpunct/revision";
import { MARKS } from "@medpunct/tagger";
import { byId, element, on, percent } from "./dom.js";
import { type Engine, modelFor } from "./engine.js";
import type { History } from "./history.js";
import type { PageModel } from "./models.js";
import { clearProblem, describe, showProblem } from "./notices.js";
import { type Note, type Settings, shownNote } from "./work.js";

const MOST_ROWS = 2000;
const BREAK_SIGNS = { NONE: "", LINE: " ↵", PARAGRAPH: " ¶" } as const;

const cell = (name: string, ...content: (Node | string)[]): HTMLElement => element("td", { class: name }, ...content);
const writtenOf = (word: ReportWord): string => word.written + BREAK_SIGNS[word.break];

/** What was dictated for a word, with what was removed beside it struck out. */
function dictatedCell({ input }: Draft, { start, end, removed = [], inserted }: ReportWord): HTMLElement {
  const parts = [
    ...removed.map(({ start: at, text }) => ({ at, node: element("s", {}, text) })),
    { at: start, node: element("span", {}, inserted ? "" : input.slice(start, end)) },
  ];
  return cell("", ...parts.sort((a, b) => a.at - b.at).flatMap(({ node }) => [node, " "]));
}

function rewrittenCell({ spoken, text, inserted, removed }: ReportWord): HTMLElement {
  const reasons = new Set(removed?.map(({ reason }): string => `${reason} removed`));
  const note = element("small", {}, [...(inserted ? ["inserted"] : []), ...reasons].join(", "));
  return cell("rewriting", spoken !== undefined || inserted ? `${text} ` : "", note);
}

function checkCell({ review, severity = "low" }: ReportWord): HTMLElement {
  const name = severity === "high" ? "high risk" : "uncertain";
  return cell("", review ? element("span", { class: severity, title: REASONS[review] }, name) : "");
}

function rowsOf(draft: Draft, unstyled: Draft, { reducer: reducerData }: PageModel): HTMLElement[] {
  const reducer = reducerData && loadReducer(reducerData);
  const plain = new Map(unstyled.words.map((word: ReportWord) => [word.start, word]));
  return draft.words.slice(0, MOST_ROWS).map((word: ReportWord): HTMLElement => {
    const normal = reducer ? normalizeWord(word.text) : [];
    const before = plain.get(word.start);
    const isStyled = draft !== unstyled && (!before || writtenOf(before) !== writtenOf(word));
    return element(
      "tr",
      {},
      dictatedCell(draft, word),
      rewrittenCell(word),
      ...(reducer ? [normal, reducer.reduceAll(normal).pieces].map((form) => cell("forms", form.join(" "))) : []),
      ...MARKS.map((mark) => cell(`share ${mark === word.mark ? "chosen" : ""}`, percent(word.probabilities?.[mark]))),
      cell("styling", isStyled ? `${before && !word.inserted ? writtenOf(before) : ""} → ${writtenOf(word)}` : ""),
      cell(word.heading ? "heading" : "", writtenOf(word)),
      checkCell(word),
    );
  });
}

/** Shows each word on its way through the chosen model. Returns a function to call when the view has been opened. */
export function connectStages(history: History, engine: Engine): () => void {
  const [view, choice] = [byId("stages-view"), byId<HTMLSelectElement>("stages-model")];
  let asked: readonly unknown[] = [];

  async function draw(note: Note, settings: Settings, question: readonly unknown[]): Promise<void> {
    const name = choice.value === "stages-model" ? "stages-model" : modelFor(settings);
    const [model, houseStyle] = [await engine.model(name), await engine.styleOf(settings)];
    const draft = await engine.draft(name, note, settings.switches, { houseStyle, explain: true });
    const unstyled = houseStyle ? await engine.draft(name, note, settings.switches) : draft;
    if (question !== asked) return;
    const rewrites = draft.words.some(({ spoken, removed, inserted }) => spoken !== undefined || removed || inserted);
    view.classList.toggle("no-rewriting", !rewrites);
    view.classList.toggle("no-forms", !model.reducer);
    view.classList.toggle("no-styling", !houseStyle);
    byId("stages").replaceChildren(...rowsOf(draft, unstyled, model));
    const cut = draft.words.length > MOST_ROWS ? ` The first ${MOST_ROWS} words are shown.` : "";
    byId("stages-note").textContent = `The draft by the model “${model.name}”, without your corrections.${cut}`;
  }

  function refresh(): void {
    const [note, { settings }] = [shownNote(history.now()), history.now()];
    // The paper's model is for English.
    byId<HTMLOptionElement>("paper").disabled = settings.language !== "en";
    if (settings.language !== "en") choice.value = "model";
    const question = [note.phrases, settings, choice.value];
    if (view.hidden) clearProblem("stages");
    if (view.hidden || question.every((part: unknown, i: number): boolean => part === asked[i])) return;
    asked = question;
    clearProblem("stages");
    byId("stages").replaceChildren();
    byId("stages-note").textContent = "Working…";
    draw(note, settings, question).catch((error: unknown): void => {
      if (question !== asked) return;
      asked = [];
      byId("stages-note").textContent = "";
      showProblem("stages", describe(error), refresh);
    });
  }

  on("stages-model", "change", refresh);
  history.watch(refresh);
  return refresh;
}
