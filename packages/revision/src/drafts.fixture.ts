import { createPunctuator } from "@medpunct/pipeline";
import { scriptedTagger } from "../../pipeline/src/taggers.fixture.js";
import { createRevision, draftOf, redraft, revise } from "./index.js";

const tagger = scriptedTagger({ plan: "COLON UPPER", weeks: "PERIOD", months: "PERIOD", no: "PERIOD", fever: "COMMA" });
const punctuator = await createPunctuator({ tagger });

export const drafted = async (input, options) => draftOf(input, await punctuator.analyze(input, options));
export const opened = async (input, options) => createRevision(await drafted(input, options));
export const again = async (revision, input, options, replaced) =>
  redraft(revision, await drafted(input, options), replaced).revision;

/** Makes the change that a pattern such as "take [1>2] tablet" shows. */
export function typed(revision, pattern) {
  const [, before, old, text, after] = /^(.*)\[(.*)>(.*)\](.*)$/s.exec(pattern);
  const at = revision.text.indexOf(before + old + after);
  if (at < 0) throw new Error(`"${revision.text}" lacks "${pattern}"`);
  return revise(revision, { from: at + before.length, to: at + before.length + old.length, text });
}
