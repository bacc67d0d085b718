/* biome-ignore-all lint/suspicious/noControlCharactersInRegex: a terminal's codes open with the escape character */

/** A colour or a cursor's movement, a title or a link, or a choice of character set. */
const CODE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[()][0-~]|[=>78M])/g;
/** The start of one, which the next chunk may finish. */
const UNFINISHED = /\x1b(?:\[[0-?]{0,64}[ -/]?|\][^\x07\x1b\n]{0,2048}\x1b?|[()])?$/;
/** A live recogniser wipes its line to show a better guess. */
const WIPE = /\x1b\[2K\r?|\r\x1b\[0?K/;

/** Makes a function that takes a terminal's codes out of chunks of text, and with them any line that they wipe. */
export function createCodeRemover(): (chunk: string, atEnd: boolean) => string {
  let held = "";
  let wipes = false;
  return (chunk, atEnd) => {
    const text = held + chunk;
    if (!wipes && !text.includes("\x1b")) return text;
    // Once lines are known to be wiped, none is final until it ends.
    wipes ||= WIPE.test(text);
    const end = atEnd
      ? text.length
      : wipes
        ? text.lastIndexOf("\n") + 1
        : (UNFINISHED.exec(text)?.index ?? text.length);
    held = text.slice(end);
    const lines = text.slice(0, end).split("\n");
    return lines.map((line: string) => (line.split(WIPE).at(-1) as string).replace(CODE, "")).join("\n");
  };
}
