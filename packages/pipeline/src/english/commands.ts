import { numberValue } from "@medpunct/normalize";
import { COMMANDS, MedpunctError, type Tagger, type WindowOptions } from "@medpunct/tagger";
import { chooseMark } from "../decide.js";
import { type Draft, PEEK, type Stage } from "../draft.js";
import { createTaggingStage } from "../tagging.js";
import { COMMAND_PHRASES, type Command } from "./command-phrases.js";

/** Losing a word is worse than leaving a command in, so the bar is above a half. */
const THRESHOLD = 0.6;

/** The words from `i` to the closing bracket, if word `i` opens one. */
function bracketed(
  drafts: readonly Draft[],
  i: number,
  limit: number,
  open: string,
  close: string,
): Draft[] | undefined {
  if (drafts[i].lead !== open) return undefined;
  const words = drafts.slice(i, Math.min(limit, i + PEEK));
  const last = words.findIndex(({ trail }: Draft): boolean => trail !== "");
  return last >= 0 && words[last].trail.startsWith(close) ? words.slice(0, last + 1) : undefined;
}

const phraseOf = (words: readonly Draft[]): string =>
  words.map(({ token }: Draft): string => token?.text ?? "").join(" ");

/** The words of the command that starts at word `i`: one in braces, or one that the tagger takes for a command. */
function findCommand(drafts: readonly Draft[], i: number, limit: number): Draft[] | undefined {
  const braced = bracketed(drafts, i, limit, "{", "}");
  if (braced) return COMMAND_PHRASES.has(phraseOf(braced)) ? braced : undefined;
  for (let size = Math.min(2, limit - i); size > 0; size--) {
    const words = drafts.slice(i, i + size);
    if (!COMMAND_PHRASES.has(phraseOf(words)) || words.some(({ lead }: Draft): boolean => lead !== "")) continue;
    const belief = words.reduce(
      (sum, { rows, row }): number => sum + (rows?.commands[row * COMMANDS.length + 1] ?? 0),
      0,
    );
    if (belief / size > THRESHOLD) return words;
  }
  return undefined;
}

/** Obeys spoken commands and removes their words. It tags the words once with the commands still among them. */
export function createCommandStage(tagger: Tagger, options: WindowOptions): Stage {
  if (!tagger.outputs.commands) {
    throw new MedpunctError(
      "BAD_OPTION",
      "This model cannot tell commands from words. Use the clinical model, or one adapted from it.",
    );
  }
  let done: Draft[] = [];
  /** The last word is held back, since a command may yet close it. */
  let last: Draft | undefined;
  let pending: Pick<Draft, "lead" | "breakBefore" | "boundary"> = { lead: "", breakBefore: "NONE", boundary: false };
  let skip = 0;
  let listNumber = 0;
  let lastIsHeading = false;

  function keep(draft: Draft): void {
    draft.lead = pending.lead + draft.lead;
    draft.boundary ||= pending.boundary;
    if (pending.breakBefore !== "NONE" && draft.breakBefore !== "PARAGRAPH") draft.breakBefore = pending.breakBefore;
    pending = { lead: "", breakBefore: "NONE", boundary: false };
    if (last) done.push(last);
    last = draft;
    lastIsHeading = false;
  }

  function close(word: Draft, { close: text = "", mark }: Command): void {
    if (!mark) word.trail += text;
    else if (!lastIsHeading) {
      const trail = word.trail.replace(/[.,:;?!]+$/, "");
      word.trail = text === "." && !trail && word.text.endsWith(".") ? "" : trail + text;
      word.mark = mark;
    }
  }

  function obey(words: readonly Draft[]): void {
    const command = COMMAND_PHRASES.get(phraseOf(words)) as Command;
    const [first] = words;
    if (first.boundary) Object.assign(pending, { boundary: true, breakBefore: first.breakBefore });
    if (command.close && last) close(last, command);
    pending.lead += command.open ?? "";
    if (command.break && pending.breakBefore !== "PARAGRAPH")
      Object.assign(pending, { boundary: true, breakBefore: command.break });
    if (command.mark === "COLON") listNumber = 0;
    if (!command.nextNumber) return;
    const text = String(++listNumber);
    const { end, last: segment } = words[words.length - 1];
    keep({
      ...first,
      text,
      end,
      last: segment,
      lead: "",
      trail: ".",
      mark: "PERIOD",
      token: { text },
      spoken: phraseOf(words),
    });
  }

  function keepHeading(words: readonly Draft[]): void {
    Object.assign(words[0], { lead: "", boundary: true, breakBefore: "PARAGRAPH" });
    Object.assign(words[words.length - 1], { trail: ":", mark: "COLON" });
    for (const word of words) keep(word);
    lastIsHeading = true;
    listNumber = 0;
  }

  /** Follows the list numbers that are said outright, so that "next number" goes on from them. */
  function count(draft: Draft): void {
    const markOf = (word: Draft): string =>
      word.mark === "NONE" && word.rows ? chooseMark(word.rows.marks, word.row) : word.mark;
    const value = numberValue(draft.token?.text ?? "") ?? Number(draft.text);
    const opensItem =
      !last ||
      pending.boundary ||
      last.token?.text === "number" ||
      markOf(last) === "COLON" ||
      markOf(last) === "PERIOD";
    if (last && markOf(last) === "COLON") listNumber = 0;
    if (opensItem && (value === 1 || value === listNumber + 1)) listNumber = value;
  }

  const tag = createTaggingStage(tagger, options, (drafts, i, limit): void => {
    if (skip-- > 0) return;
    const heading = bracketed(drafts, i, limit, "[", "]");
    const isHeading = heading?.every(({ text }: Draft): boolean => /^[A-Z][A-Z/&'-]*$|^&$/.test(text));
    const words = isHeading ? heading : findCommand(drafts, i, limit);
    skip = (words?.length ?? 1) - 1;
    if (words) (isHeading ? keepHeading : obey)(words);
    else {
      count(drafts[i]);
      keep(drafts[i]);
    }
  });

  return async (drafts: Draft[], atEnd: boolean): Promise<Draft[]> => {
    await tag(drafts, atEnd);
    const finished = atEnd && last ? [...done, last] : done;
    done = [];
    return finished;
  };
}
