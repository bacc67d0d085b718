import { spokenForm, type Word } from "@medpunct/normalize";
import { COMMAND_PHRASES, commandOf } from "./grammars/commands.js";
import { cardinal, isNumeral } from "./grammars/numerals.js";
import { formsOf, type Said, type Span, type SpokenOptions } from "./types.js";

/** The most words between a pair of braces or brackets. */
export const LONGEST_TOKEN: number = 10;
/** A word of a heading as MedASR writes it: `[FINDINGS]`. */
const HEADING_WORD = /^[A-Z][A-Z/&'-]*$|^&$/;
/** Tokens that stand for nothing in a report. */
const SILENT = /^(?:end|start|begin|stop)\b.*\b(?:dictation|report|note|recording)$/;

/** Commands whose words are never content. */
const CERTAIN = [...COMMAND_PHRASES].filter(([phrase]): boolean => /square bracket$|^semi-?colon$/.test(phrase));

/** Phrases that need no tagger: those commands, MedASR's tokens, signed grades, "o clock", and the clinic's terms and normals. */
export interface SetPhrases {
  /** Whether one could go on past this word. */
  mayGoOn(form: string): boolean;
  at<W extends Word>(run: readonly Said<W>[], from: number): Span<W> | undefined;
}

function token<W extends Word>(run: readonly Said<W>[], from: number): Span<W> | undefined {
  const close = { "{": "}", "[": "]" }[run[from].word.lead];
  const last = close ? run.findIndex(({ word }, i): boolean => i >= from && word.trail !== "") : -1;
  if (!close || !run[last]?.word.trail.startsWith(close)) return undefined;
  const said = run.slice(from, last + 1);
  const base = { said, text: "", hyphen: false, belief: 1 };
  if (close === "]")
    return said.every(({ word }): boolean => HEADING_WORD.test(word.text)) ? { ...base, kind: "heading" } : undefined;
  const phrase = formsOf(said).join(" ").replaceAll("_", " ");
  const command = commandOf(phrase);
  return { ...base, kind: "command", command: command ?? {}, belief: command || SILENT.test(phrase) ? 1 : 0 };
}

/** A grade of strength, of a reflex or of a murmur, with its sign: 4+/5. */
function signedGrade<W extends Word>(run: readonly Said<W>[], from: number): Span<W> | undefined {
  const sign = run[from + 1]?.form;
  if (sign !== "plus" && sign !== "minus") return undefined;
  const said = run.slice(from, from + 5);
  const [grade, , out, of, top = ""] = formsOf(said);
  const [own, most] = [cardinal([grade]), cardinal([top])];
  const isPart = [run[from - 1]?.form, run[from + 5]?.form].some((form) => isNumeral(form) || form === "to");
  if (!own || !most || own > most || most > 6 || `${out} ${of}` !== "out of" || isPart) return undefined;
  return { kind: "ratio", said, text: `${own}${sign === "plus" ? "+" : "-"}/${most}`, hyphen: false, belief: 1 };
}

export function createSetPhrases({ numbers, commands, forms, terms = {}, normals = {} }: SpokenOptions): SetPhrases {
  const keyOf = (phrase: string): string => phrase.trim().split(/\s+/).map(spokenForm).join(" ");
  const phrases = new Map<string, Pick<Span, "kind" | "text" | "command">>([
    ...(commands ? CERTAIN : []).map(([phrase, command]) => [phrase, { kind: "command", text: "", command }] as const),
    // Its "o" is neither a zero nor a letter of a code.
    ...(numbers ? [["o clock", { kind: "word", text: "o'clock" }] as const] : []),
    ...Object.entries(forms ? terms : {}).map(([said, text]) => [keyOf(said), { kind: "term", text }] as const),
    ...Object.entries(forms ? normals : {}).map(
      ([name, text]) => [keyOf(`insert ${name}`), { kind: "normal", text: text.trim().replace(/\s+/g, " ") }] as const,
    ),
  ]);
  const inner = new Set([...phrases.keys()].flatMap((phrase: string): string[] => phrase.split(" ").slice(0, -1)));
  const openers = new Set([...phrases.keys()].map((phrase: string): string => phrase.split(" ")[0]));
  return {
    mayGoOn: (form: string): boolean => inner.has(form),
    at(run, from) {
      const found =
        (commands && run[from].word.lead ? token(run, from) : undefined) ??
        (numbers ? signedGrade(run, from) : undefined);
      for (let end = run.length; !found && openers.has(run[from].form) && end > from; end--) {
        const said = run.slice(from, end);
        const phrase = phrases.get(formsOf(said).join(" "));
        if (phrase) return { ...phrase, said, hyphen: false, belief: 1 };
      }
      return found;
    },
  };
}
