import type { Word } from "@medpunct/normalize";
import type { Written } from "./types.js";

/** A changed copy. Unlike a spread it keeps the shape that all written words have, which keeps their readers fast. */
export function revised<W extends Word>(word: Written<W>, changes: Partial<Written<W>>): Written<W> {
  const { text, start, end, lead, trail, mark, breakBefore, from, removed, how, doubt } = word;
  const { holdsNext, isCased, isDictated, command } = word;
  return Object.assign(
    {
      text,
      start,
      end,
      lead,
      trail,
      mark,
      breakBefore,
      from,
      removed,
      how,
      doubt,
      holdsNext,
      isCased,
      isDictated,
      command,
    },
    changes,
  );
}
