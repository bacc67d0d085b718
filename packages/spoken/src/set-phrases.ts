import { spokenForm, type Word } from "@medpunct/normalize";
import { COMMAND_PHRASES, commandOf } from "./grammars/commands.js";
import { normalsByCall, unhyphenated } from "./normals.js";
import { formsOf, PLAIN, REMOVAL, type Said, type Span, type SpokenOptions } from "./types.js";

/** The most words between a pair of braces or brackets. */
export const LONGEST_TOKEN: number = 10;
/** A word of a heading as MedASR writes it: `[FINDINGS]`. */
const HEADING_WORD = /^[A-Z][A-Z/&'-]*$|^&$/;
const CLOSERS = new Map(Object.entries({ "{": "}", "[": "]" }));
/** Tokens that stand for nothing in a report. */
const SILENT = /^(?:end|start|begin|stop)\b.*\b(?:dictation|report|note|recording)$/;

/** Commands whose words are never content. */
const CERTAIN = [...COMMAND_PHRASES].filter(([phrase]): boolean => /square bracket$|^semi-?colon$/.test(phrase));

/** Phrases that a typist never writes as they are said. */
const SHORTENED = Object.entries({
  "et cetera": "etc.",
  "and or": "and/or",
  "four by fours": "4 x 4s",
  "two by twos": "2 x 2s",
});

/** Phrases that need no tagger: those commands, MedASR's tokens, fixed forms, and the clinic's terms and normals. */
export interface SetPhrases {
  /** Whether one could open with this word. */
  mayOpen(said: Said): boolean;
  /** Whether one could go on past this word. */
  mayGoOn(form: string): boolean;
  at<W extends Word>(run: readonly Said<W>[], from: number): Span<W> | undefined;
}

function token<W extends Word>(run: readonly Said<W>[], from: number): Span<W> | undefined {
  const close = CLOSERS.get(run[from].word.lead);
  const last = close ? run.findIndex(({ word }, i): boolean => i >= from && word.trail !== "") : -1;
  if (!close || !run[last]?.word.trail.startsWith(close)) return undefined;
  const said = run.slice(from, last + 1);
  const base = { said, text: "", hyphen: false, value: PLAIN };
  if (close === "]")
    return said.every(({ word }): boolean => HEADING_WORD.test(word.text)) ? { ...base, kind: "heading" } : undefined;
  const phrase = formsOf(said).join(" ").replaceAll("_", " ");
  const command = commandOf(phrase);
  return {
    ...base,
    kind: "command",
    command: command ?? {},
    doubt: command || SILENT.test(phrase) ? undefined : REMOVAL,
  };
}

export function createSetPhrases({ numbers, commands, forms, terms = {}, normals = {} }: SpokenOptions): SetPhrases {
  const keyOf = (phrase: string): string => phrase.trim().split(/\s+/).map(spokenForm).join(" ");
  const phrases = new Map<string, Pick<Span, "kind" | "text" | "command">>([
    ...(commands ? CERTAIN : []).map(([phrase, command]) => [phrase, { kind: "command", text: "", command }] as const),
    // Its "o" is neither a zero nor a letter of a code.
    ...(numbers ? [["o clock", { kind: "word", text: "o'clock" }] as const] : []),
    ...(forms ? SHORTENED : []).map(([said, text]) => [said, { kind: "word", text }] as const),
    ...Object.entries(forms ? terms : {}).map(([said, text]) => [keyOf(said), { kind: "term", text }] as const),
  ]);
  const calls = normalsByCall(forms ? normals : {});
  const keys = [...phrases.keys(), ...calls.keys()];
  const inner = new Set(keys.flatMap((phrase: string): string[] => phrase.split(" ").slice(0, -1)));
  const openers = new Set(keys.map((phrase: string): string => phrase.split(" ")[0]));
  return {
    mayOpen: ({ form, word }: Said): boolean => word.lead !== "" || openers.has(form),
    mayGoOn: (form: string): boolean =>
      inner.has(form) || (calls.size > 0 && inner.has(form.slice(form.lastIndexOf("-") + 1))),
    at(run, from) {
      const found = commands && run[from].word.lead ? token(run, from) : undefined;
      for (let end = run.length; !found && openers.has(run[from].form) && end > from; end--) {
        const said = run.slice(from, end);
        const key = formsOf(said).join(" ");
        if (calls.has(unhyphenated(key))) {
          const text = calls.get(unhyphenated(key));
          return text === undefined ? undefined : { kind: "normal", text, said, hyphen: false, value: PLAIN };
        }
        const phrase = phrases.get(key);
        if (phrase) return { ...phrase, said, hyphen: false, value: PLAIN };
      }
      return found;
    },
  };
}
