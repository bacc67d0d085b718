import { REASONS } from "@medpunct/report";
import {
  accept,
  type Check,
  inOrder,
  type Reading,
  type Revision,
  readingsOf,
  useReading,
  wordAt,
} from "@medpunct/revision";
import { button, byId, counted, element, keepingFocus, onPress, onSinglePress, setText, setUsable } from "./dom.js";
import type { Player } from "./player.js";
import type { ReportEditor } from "./report-editor.js";
import { hadDoubts, showCheckList } from "./review-list.js";

const ADRIFT = "The dictation has changed here since you corrected the report. Your correction was kept.";

/** The walk through what to check, high risks first. */
export interface ReviewPanel {
  /** Shows the editor's checks. `isDrafted` is false while there is no report, or a newer one is due. */
  show(isDrafted: boolean): void;
  /** Forgets the place, for another dictation. */
  reset(): void;
  /** Goes to the next check, or with -1 the previous, and takes the focus. */
  step(direction: 1 | -1): void;
  /** Takes up the check at this offset of the report, if there is one. */
  pick(offset: number): void;
  /** Comes back from the report: to the check at the caret, or if that was typed over, to the next. */
  resume(): void;
}

const key = (name: string): HTMLElement => element("kbd", { "aria-hidden": "true" }, name);

const oneLine = (text: string): string => text.replace(/\s*\n\s*/g, " ↵ ");

function whyOf({ word, severity }: Check, readings: readonly Reading[]): (Node | string)[] {
  const { review = "doubt", spoken, removed = [], alternative } = word ?? {};
  const gone = removed.map(({ text }): string => text).join(" ");
  const other =
    alternative && !readings.some(({ text }) => text.toLowerCase().includes(alternative.text.toLowerCase()));
  const notes = [
    word ? REASONS[review] : ADRIFT,
    spoken !== undefined && review !== "doubt" && `${review === "mended" ? "It wrote" : "Dictated"}: “${spoken}”.`,
    review === "removal" && gone && `Removed: “${gone}”.`,
    other && severity === "high" && `Consider: “${alternative.text}”.`,
  ];
  return [severity === "high" ? element("strong", {}, "High risk. ") : "", notes.filter(Boolean).join(" ")];
}

export function createReviewPanel(editor: ReportEditor, player: Player): ReviewPanel {
  /** The check that was shown last. It keeps the place after it has been settled or typed over. */
  let place: Check | undefined;
  let shown: { check: Check; readings: readonly Reading[] } | undefined;
  let isDrafted = false;

  function currentCheck(): Check | undefined {
    const alike = editor.checks().filter(({ start, word }) => start === place?.start && !word === !place.word);
    return alike.find(({ index }: Check): boolean => index === place?.index) ?? alike[0];
  }

  function useButton(check: Check, reading: Reading, i: number): HTMLElement {
    const shortcut = i === 0 ? "U" : `${i + 1}`;
    const label = reading.text ? `Use “${oneLine(reading.text)}”` : "Take it out";
    const use = button({ class: "use", "aria-keyshortcuts": shortcut }, element("span", {}, label), key(shortcut));
    onSinglePress(use, () => settle(useReading(editor.revision(), check, reading)));
    return use;
  }

  function showItem(check: Check | undefined): void {
    if (check === shown?.check) return;
    shown = check && { check, readings: readingsOf(editor.revision(), check) };
    // The ring goes round the word's marks too, which it would otherwise cover.
    editor.ring(
      check && { ...check, to: Math.max(check.to, (check.word && wordAt(editor.revision(), check.to)?.to) ?? 0) },
    );
    byId("review-item").hidden = !shown;
    if (!check || !shown) return;
    byId("review-why").replaceChildren(...whyOf(check, shown.readings));
    const standing = shown.readings[0]?.insteadOf || editor.revision().text.slice(check.from, check.to);
    setText(byId("accept-label"), standing ? `Accept “${oneLine(standing)}”` : "Leave it out");
    byId("readings").replaceChildren(...shown.readings.map((reading, i) => useButton(check, reading, i)));
    byId("hear").hidden = !check.word || !player.has(check.word.start, check.word.end);
  }

  function countOf(checks: readonly Check[], check: Check | undefined): string {
    if (checks.length === 0)
      return isDrafted ? (hadDoubts(editor.revision()) ? "✓ All checked" : "Nothing to check") : "";
    const high = checks.filter(({ severity }: Check): boolean => severity === "high").length;
    const left = check ? `${checks.indexOf(check) + 1} of ${checks.length}` : `${checks.length} to check`;
    return high > 0 ? `${left}, ${counted(high, "high risk")}` : left;
  }

  function render(): void {
    const [checks, check] = [editor.checks(), currentCheck()];
    keepingFocus(
      (): void => {
        showItem(check);
        showCheckList(editor.revision(), checks, go);
      },
      () => byId(check ? "accept" : checks.length > 0 ? "next" : "copy"),
    );
    setText(byId("review-count"), countOf(checks, check));
    byId("review-count").classList.toggle("done", checks.length === 0);
    for (const id of ["previous", "next"]) setUsable(byId(id), checks.length > 0);
  }

  function go(check: Check): void {
    place = check;
    render();
    editor.select(check);
    editor.scrollTo(check.from);
  }

  function neighbour(direction: 1 | -1): Check | undefined {
    const [checks, check, from] = [editor.checks(), currentCheck(), place];
    if (check) return checks.at((checks.indexOf(check) + direction) % checks.length);
    if (direction > 0) return checks.find((other: Check) => from && inOrder(other, from) >= 0) ?? checks[0];
    return checks.findLast((other: Check) => from && inOrder(other, from) < 0) ?? checks.at(-1);
  }

  function step(direction: 1 | -1): void {
    const check = neighbour(direction);
    if (!check) return;
    if (!byId("review").contains(document.activeElement)) {
      // A short window hides the review for as long as the dictation has the focus.
      byId("input").blur();
      byId(direction > 0 ? "next" : "previous").focus({ preventScroll: true });
    }
    go(check);
  }

  function pick(offset: number): void {
    const check = editor.checks().find(({ from, to }: Check): boolean => from <= offset && offset <= to);
    if (!check) return;
    place = check;
    render();
    editor.scrollTo(offset);
  }

  function settle(revision: Revision): void {
    editor.commit(revision);
    const check = currentCheck() ?? neighbour(1);
    if (check) go(check);
    byId(check ? "accept" : "copy").focus({ preventScroll: true });
  }

  onPress(byId("next"), () => step(1));
  onPress(byId("previous"), () => step(-1));
  onSinglePress(byId("accept"), () => shown && settle(accept(editor.revision(), shown.check)));
  onSinglePress(byId("accept-rest"), () => settle(accept(editor.revision(), ...editor.checks())));
  onPress(byId("hear"), () => shown?.check.word && player.play(shown.check.word.start, shown.check.word.end, true));
  onSinglePress(byId("type-over"), (): void => {
    if (shown) go(shown.check);
    editor.focus();
  });
  onPress(byId("review-all"), (): void => {
    byId("review-all").ariaExpanded = `${byId("review-all").ariaExpanded !== "true"}`;
    render();
  });
  byId("review").addEventListener("keydown", (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || !/^\w$/.test(event.key)) return;
    const target = byId("review").querySelector<HTMLElement>(`[aria-keyshortcuts="${event.key.toUpperCase()}"]`);
    if (!target?.offsetParent) return;
    event.preventDefault();
    if (!event.repeat) target.click();
  });

  return {
    show(isNowDrafted): void {
      isDrafted = isNowDrafted;
      render();
    },
    reset(): void {
      place = undefined;
    },
    step,
    pick,
    resume(): void {
      pick(editor.selected().from);
      if (place && !currentCheck()) step(1);
      byId(editor.checks().length > 0 ? "next" : "copy").focus({ preventScroll: true });
    },
  };
}
