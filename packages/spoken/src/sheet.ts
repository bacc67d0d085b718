import type { Word } from "@medpunct/normalize";
import type { Command } from "./grammars/commands.js";
import type { Doubt, Removal, Written } from "./types.js";

/** What waits for the next word. */
interface Pending<W extends Word> extends Pick<Written<W>, "lead" | "breakBefore" | "removed" | "command" | "doubt"> {
  join?: string;
}

/** The words written so far, of which the last few can still change. */
export interface Sheet<W extends Word> {
  readonly held: readonly Written<W>[];
  /** No word has left it yet. */
  isFromStart(): boolean;
  /** Whether the next word will open a line. */
  opensLine(): boolean;
  put(word: Written<W>, join?: string): void;
  /** Takes the last words off. */
  takeBack(count: number): Written<W>[];
  amend(change: (last: Written<W>) => Partial<Written<W>>): void;
  /** Records removed words on the last word, or on the next one if `forward` or there is none. */
  note(removal: Removal<W>, doubt?: Doubt, forward?: boolean): void;
  /** Sets up what a command puts before the next word. */
  prepare(command: Command): void;
  /** Gives up all but the last `hold` words. With none held, the text has ended. */
  release(hold: number): Written<W>[];
}

export function createSheet<W extends Word>(): Sheet<W> {
  const nothing = (): Pending<W> => ({ lead: "", breakBefore: "NONE", removed: [] });
  const held: Written<W>[] = [];
  let pending = nothing();
  let isTouched = false;
  let released = 0;

  const sheet: Sheet<W> = {
    held,
    isFromStart: (): boolean => released === 0,
    opensLine: (): boolean => held.length === 0 || pending.breakBefore !== "NONE",
    put(given, hyphen): void {
      const word = isTouched
        ? {
            ...given,
            lead: pending.lead + given.lead,
            removed: [...pending.removed, ...given.removed],
            // A removal's other reading is all that was said, so it shows a doubtful number too.
            doubt: pending.doubt ?? given.doubt,
            ...(pending.breakBefore !== "NONE" && {
              command: given.command ?? pending.command,
              breakBefore: given.breakBefore === "PARAGRAPH" ? given.breakBefore : pending.breakBefore,
            }),
          }
        : given;
      const last = held[held.length - 1];
      const join = pending.join ?? (last?.trail || last?.removed.length || word.lead ? undefined : hyphen);
      if (
        join !== undefined &&
        last?.text &&
        word.text &&
        !word.command &&
        word.breakBefore !== "PARAGRAPH" &&
        last.from.length < 20
      ) {
        const { end, trail, mark } = word;
        const text =
          last.text +
          last.trail.replace(/[.,:;?!]/g, "") +
          join +
          word.lead +
          (pending.join && /^\p{Lu}\p{Ll}+$/u.test(word.text) && !/^\p{Lu}/u.test(last.text)
            ? word.text.toLowerCase()
            : word.text);
        held[held.length - 1] = {
          ...last,
          text,
          end,
          trail,
          mark,
          how: "rewritten",
          from: [...last.from, ...word.from],
          removed: [...last.removed, ...word.removed],
          doubt: last.doubt ?? word.doubt ?? undefined,
        };
        if (held[held.length - 1].doubt?.fits)
          sheet.amend(({ doubt }) => ({ doubt: { ...(doubt as Doubt), fits: false } }));
      } else held.push(pending.join ? { ...word, lead: pending.join + word.lead } : word);
      if (isTouched) [pending, isTouched] = [nothing(), false];
    },
    takeBack(count) {
      const taken = held.splice(held.length - count);
      pending = { ...pending, breakBefore: taken[0].breakBefore, command: taken[0].command && "break" };
      isTouched = true;
      return taken;
    },
    amend(change): void {
      const last = held.pop();
      if (last) held.push({ ...last, ...change(last) });
    },
    note(removal, doubt, forward): void {
      if (held.length > 0 && !forward && pending.removed.length === 0)
        sheet.amend((last) => ({ removed: [...last.removed, removal], doubt: last.doubt ?? doubt }));
      else
        [pending, isTouched] = [
          { ...pending, removed: [...pending.removed, removal], doubt: doubt ?? pending.doubt },
          true,
        ];
    },
    prepare({ open = "", join, break: gap, heading }): void {
      isTouched = true;
      pending = { ...pending, lead: pending.lead + open, join: join ?? pending.join };
      if (gap)
        pending = {
          ...pending,
          breakBefore: pending.breakBefore === "PARAGRAPH" ? "PARAGRAPH" : gap,
          command: heading || pending.command === "heading" ? "heading" : "break",
        };
    },
    release(hold) {
      const { removed, doubt } = pending;
      if (hold === 0 && removed.length > 0) {
        const [{ start }] = removed[0].words;
        // What was removed stays traceable even where no word is left to carry it.
        if (held.length === 0)
          held.push({
            text: "",
            start,
            end: start,
            lead: "",
            trail: "",
            mark: "NONE",
            breakBefore: "NONE",
            from: [],
            removed: [],
            how: "rewritten",
          });
        sheet.amend((last) => ({ removed: [...last.removed, ...removed], doubt: last.doubt ?? doubt }));
      }
      if (held.length <= hold) return [];
      released += held.length - hold;
      return held.splice(0, held.length - hold);
    },
  };
  return sheet;
}
