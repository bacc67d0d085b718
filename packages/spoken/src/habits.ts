import { HOMONYMS } from "./tables/homonyms.js";
import { phraseOf, type Span } from "./types.js";

/** What the speaker has done so far. */
export interface Habits {
  /** The number of the last item of the current list, or 0. */
  listNumber: number;
  /** Spans for which a bare number may yet open the next item, as in "two hypertension". */
  bareItems: number;
  /** Grows with each mark that was dictated, by two for one whose words are never content. */
  commands: number;
}

const LONGEST_ITEM = 40;
export const NO_HABITS: Habits = { listNumber: 0, bareItems: 0, commands: 0 };

function weightOf(span: Span): number {
  const phrase = phraseOf(span);
  return !span.doubt && (!HOMONYMS.has(phrase) || phrase === "comma" || phrase === "full stop") ? 2 : 1;
}

export function habitsAfter(habits: Habits, span: Span): Habits {
  const { command, value, kind } = span;
  if (value.type === "item")
    return { ...habits, listNumber: value.number, bareItems: value.isNamed ? 0 : LONGEST_ITEM };
  if (kind === "heading" || command?.heading) return { ...habits, listNumber: 0, bareItems: 0 };
  if (command?.nextNumber) return { ...habits, listNumber: habits.listNumber + 1 };
  if (command?.mark || command?.break) return { ...habits, commands: habits.commands + weightOf(span) };
  return habits.bareItems > 0 ? { ...habits, bareItems: habits.bareItems - 1 } : habits;
}
