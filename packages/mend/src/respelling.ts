import type { Draft } from "@medpunct/language";
import type { Lexicon } from "@medpunct/terms";
import { mended } from "./terms.js";

/** What to write in place of the first `length` words. `wait`: it takes more words to tell. */
export type Found = { length: number; text: string; isListed?: boolean } | "wait" | undefined;
export type Rule = (words: readonly Draft[], at: number, before: readonly Draft[]) => Found;

const LOOK_BACK = 2;
/** Every rule starts at such a word. */
const WORTH_TRYING = /\d|^(?:[Nn]o|[Nn]umber|OK|MC?G|[MC]M|ML|KG)$|^[A-Z][.-][A-Z]/;

/** Makes the stage that puts right what a recogniser wrote in a way of its own. It ends at a typist's layout. */
export function createRespeller(
  lexicon: Lexicon,
  rules: readonly Rule[],
): (drafts: readonly Draft[], atEnd: boolean) => Draft[] {
  let [held, before]: Draft[][] = [[], []];
  let isTyped = false;
  return (drafts, atEnd) => {
    const [words, out]: Draft[][] = [held.concat(drafts), []];
    let at = 0;
    while (at < words.length) {
      isTyped ||= words[at].mark === "COLON";
      let found: Found;
      if (!isTyped && WORTH_TRYING.test(words[at].text)) for (const rule of rules) found ??= rule(words, at, before);
      if (found === "wait" && !atEnd) break;
      if (!found || found === "wait") out.push(words[at++]);
      else {
        const doubt = found.isListed ? ({ reason: "mended", severity: "high" } as const) : undefined;
        out.push(...mended({ from: words.slice(at, at + found.length), text: found.text, doubt }, lexicon));
        at += found.length;
      }
      before = [...before.slice(1 - LOOK_BACK), words[at - 1]];
    }
    held = words.slice(at);
    return out;
  };
}
