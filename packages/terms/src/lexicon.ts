import { readWords, type Word } from "@medpunct/normalize";
import type { Match } from "./matcher.js";
import { createMender, type Mender, type Mending } from "./mender.js";
import type { OwnTerm } from "./own-terms.js";
import type { HeardWord } from "./slots.js";
import { createSources } from "./sources.js";
import { keyOf } from "./spelling.js";
import { type Kind, openTerms, type StoredTerms } from "./stored.js";

/** The most words that one term is heard as: "a tor va statin". */
export const LONGEST_SPAN: number = 4;

export interface MendOptions {
  /** Words, names and phrases to add to the lexicon. */
  terms?: readonly OwnTerm[];
  /** The most words that one term may have been heard as, from 1 to 4 (the default). Fewer gives words back sooner. */
  longest?: number;
}

export interface Lexicon {
  /** What sort of word this is. Undefined for one that the lexicon lacks, or knows only as a real word. */
  kindOf(word: string): Kind | undefined;
  /** How the lexicon writes a word inside a sentence, if it is no name or abbreviation. */
  formOf(word: string): string | undefined;
  /** Whether it is a real word or a name. */
  has(word: string): boolean;
  /** The words and common pairs that sound like some words, whatever their context, best first. */
  soundsLike(heard: string): Pick<Match, "text" | "kind" | "cost">[];
  /** Mends a text. `findings` has what was changed or is in doubt, and its words have their offsets. */
  mend(text: string, options?: MendOptions): { text: string; findings: Mending<Word>[] };
  /** The same for words as they come. */
  createMender<W extends HeardWord>(options?: MendOptions): Mender<W>;
}

const LOOK_BACK = 40;
const opensAfter = (word?: Word): boolean => !word || word.mark === "PERIOD" || word.mark === "COLON";

/** The text with each mended span replaced. A capital that opens a sentence stays. */
function applyTo(text: string, findings: readonly Mending<Word>[]): string {
  let [mended, done] = ["", 0];
  for (const { from, text: written } of findings) {
    if (written === undefined) continue;
    mended += text.slice(done, from[0].start);
    const opensSentence = /^\p{Lu}/u.test(from[0].text) && opensAfter(readWords(mended.slice(-LOOK_BACK)).at(-1));
    mended += opensSentence ? written[0].toUpperCase() + written.slice(1) : written;
    done = from[from.length - 1].end;
  }
  return mended + text.slice(done);
}

/** Opens a lexicon that `medpunct train` saved. */
export function openLexicon(stored: StoredTerms): Lexicon {
  const model = openTerms(stored);
  const sourcesFor = createSources(model);
  const { vocabulary, searches } = sourcesFor();

  function menderFor<W extends HeardWord>({ terms, longest = LONGEST_SPAN }: MendOptions = {}): Mender<W> {
    return createMender(sourcesFor(terms), model.weights, Math.max(1, Math.min(LONGEST_SPAN, longest)));
  }

  return {
    kindOf: (word) => vocabulary.kindOf(vocabulary.idOf(keyOf(word))),
    formOf(word) {
      const id = vocabulary.idOf(keyOf(word));
      if ((vocabulary.kindOf(id) ?? "proper") === "proper") return undefined;
      return vocabulary.keys[id] === keyOf(word) ? model.tables.forms[id] : keyOf(word);
    },
    has(word) {
      const key = keyOf(word);
      return vocabulary.idOf(key) >= 0 || vocabulary.isRare(key) || vocabulary.isName(key);
    },
    soundsLike: (heard) =>
      searches
        .wide(heard.trim().split(/\s+/).map(keyOf).join(" "))
        .map(({ text, kind, cost }) => ({ text, kind, cost })),
    mend(text, options) {
      const words = readWords(text).map((word: Word) => ({ ...word, boundary: word.breakBefore === "PARAGRAPH" }));
      const findings = menderFor<Word>(options)(words, true).filter((one) => one.text !== undefined || one.doubt);
      return { text: applyTo(text, findings), findings };
    },
    createMender: menderFor,
  };
}

let shipped: Promise<Lexicon> | undefined;

/** The lexicon that comes with this package. It is read on the first call, and shared by later ones. */
export function loadLexicon(): Promise<Lexicon> {
  shipped ??= import("../model/lexicon.json").then((stored) => openLexicon(stored.default as StoredTerms));
  return shipped;
}
