/** How each mark and break is dictated, in America and in Britain. The lexicon's pairs include these. */
export const DICTATED: Readonly<Record<string, readonly string[]>> = {
  ".": ["period", "full stop"],
  ",": ["comma"],
  ":": ["colon"],
  "\n": ["new line"],
  "\n\n": ["new paragraph"],
};

const PHRASES = Object.values(DICTATED).flat();
const COMMAND = new RegExp(`(?:^| )(?:${[...PHRASES, "paragraph", "semicolon"].join("|")})(?: |$)`);
/** These are also parts of the body and of the month, so they do not show that a speaker dictates marks. */
const AMBIGUOUS = /^(?:colon|period)$/;

/** Above this, the speaker is taken to dictate marks. */
export const DICTATING: number = 0.45;

/** A command at the end of a word, as Whisper spells it there. */
const FUSED = /^(.*?)-?(?:(comm[ae]r?|comer)|(period)|(full-?stop))$/i;

/** What Whisper writes for a "comma" that stands alone. */
const FOR_COMMA = /^(?:comm?[ae]r|comr|[ck]amm?a)$/;

export const isMisspeltComma = (before: string | undefined, key: string): boolean =>
  FOR_COMMA.test(key) && !/^(?:new|late)$/.test(before ?? "");

/** A word and the command that was run into its end, with a space between. */
export function splitCommand(word: string): string | undefined {
  const [, stem, comma, period, fullStop] = FUSED.exec(word) ?? [];
  const command = (comma && "comma") ?? (period && "period") ?? (fullStop && "full stop");
  if (stem === "") return fullStop ? command : undefined;
  return command && stem.length >= 3 ? `${stem} ${command}` : undefined;
}

/** Whether two words are one command, such as "new paragraph". */
export const makeCommand = (first: string, second: string = ""): boolean => PHRASES.includes(`${first} ${second}`);

export const holdsCommand = (text: string): boolean => COMMAND.test(text);

/** How strongly a word, with the one before it, shows that the speaker dictates marks: from 0 to 1. */
export function signOfDictating(before: string, key: string): number {
  if (key === "comma" || key === "fullstop" || key === "full-stop" || (before === "full" && key === "stop")) return 1;
  if (AMBIGUOUS.test(key)) return 0.5;
  // Either may come from a speaker who dictates no marks, but seldom both.
  return isMisspeltComma(before, key) || (before === "new" && key === "paragraph") ? 0.3 : 0;
}
