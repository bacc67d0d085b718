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

export const holdsCommand = (text: string): boolean => COMMAND.test(text);

/** How strongly a word, with the one before it, shows that the speaker dictates marks: from 0 to 1. */
export function signOfDictating(before: string, key: string): number {
  if (key === "comma" || key === "fullstop" || key === "full-stop" || (before === "full" && key === "stop")) return 1;
  return AMBIGUOUS.test(key) ? 0.5 : 0;
}
