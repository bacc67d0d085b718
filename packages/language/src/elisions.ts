import type { Word, WordReader } from "@medpunct/normalize";
import { joining } from "./joining.js";

const APOSTROPHE = /^['’]$/;
/** Only a vowel or an h calls for an elision. */
const OPEN_SOUND = /^[aeiouyhœæ]/i;

/** A reader that closes up an elision which a recogniser wrote apart: "l' examen" is one word. */
export function withWholeElisions(reader: WordReader, elisions: readonly string[]): WordReader {
  // In "'d' isolé" the apostrophe closes a quotation.
  const isElided = ({ lead, text, trail }: Word): boolean =>
    APOSTROPHE.test(trail) && !/['‘]/.test(lead) && elisions.includes(`${text.toLowerCase()}'`);

  function join(first: Word, second: Word): Word | undefined {
    if (!isElided(first) || second.lead || second.breakBefore === "PARAGRAPH") return undefined;
    if (!OPEN_SOUND.test(second.text.normalize("NFD"))) return undefined;
    const { text, end, trail, mark } = second;
    return { ...first, text: first.text + first.trail + text, end, trail, mark };
  }

  return joining(reader, join, { waits: isElided });
}
