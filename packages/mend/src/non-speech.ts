import type { Draft } from "@medpunct/language";
import { wholeOf } from "./notes.js";
import type { Ahead, Finder } from "./removing.js";

const LONGEST_TAG = 7;
const OPENS_TAG = /^(?:[[(*♪♫]|<\||>>)/;
const WHOLE_TAG = /^(?:(?:\[[^\]]*\]|\([^)]*\)|\*+[^*]+\*+|<\|[^|]*\|>|[♪♫]+|>>) ?)+[.,]?$/;
/** Signs with no words in them, and a model's own tokens: "♪♪", ">>", "[_TT_150]", "<|endoftext|>". */
const MARKUP = /^(?:[♪♫ ]+|>>|\[_[A-Z]+_\d*\]|<\|.*\|>)[.,]?$/;
/** Sounds that no report speaks of in brackets: "[BLANK_AUDIO]", "(upbeat music)". */
const NEVER_CONTENT =
  /\b(?:blank audio|no (?:audio|sound)|silence|music|applause|laugh(?:s|ter|ing)?|chuckl\w+|beep\w*|static noise|background (?:noise|chatter|talking|voices)|typing|keyboard|mouse click\w*|phone \w+|door \w+|footsteps|papers? (?:rustl|shuffl)\w+|birds? chirp\w+|dogs? bark\w+|bell (?:ring|ding|chim)\w+|engine \w+|wind blow\w+|sirens?|clears? (?:\w+ )?throat|sighs?|end of (?:audio|recording))\b/;
/** Sounds that are also findings: "(coughing)", "(clicking)". */
const MAY_BE_CONTENT =
  /^(?:\w+ )?(?:cough|sneez|sniff|snor|yawn|breath|inhal|exhal|gasp|groan|grunt|cr(?:y|ies)|sigh|click|rustl|buzz|humm|whistl|whisper|tapp|knock|ring|thud|noise|sound|static|pause|no speech|silent|crosstalk|chatter)(?:e?s|e|ed|ing|ping)?(?: \w+ly)?$/;
/** Speech that the recogniser could not make out. The gap matters, so it stays in the report. */
const LOST_SPEECH = /\b(?:inaudible|unintelligible|indistinct|unclear|mumbl\w+|foreign language)\b/i;

/** What only a note of a sound says, even inside a sentence. */
const SOUND_VERB =
  /^(?:coughs|sneezes|sniffs|sniffles|yawns|gasps|groans|grunts|inhales|exhales|sighs|laughs|chuckles|clears throat)$/;

/** Whether a word that was kept may be a recogniser's note all the same. */
export const mayBeTag = ({ lead, text, trail }: Draft): boolean =>
  /[[(]/.test(lead) && (LOST_SPEECH.test(text) || (trail.startsWith(")") && MAY_BE_CONTENT.test(text.toLowerCase())));

const opensSentence = ({ words, at, kept }: Ahead): boolean => {
  const [word, before] = [words[at], kept.at(-1)];
  return !before || before.mark === "PERIOD" || word.breakBefore !== "NONE" || word.first !== before.last;
};

function judgeTag(tag: string, standsAlone: boolean): { isListed: boolean } | undefined {
  const words = tag
    .toLowerCase()
    .replace(/[^a-z]+/g, " ")
    .trim();
  if (MARKUP.test(tag)) return { isListed: false };
  // Round brackets inside a sentence are the author's, unless they hold only what is never content.
  const isTag = standsAlone || tag[0] !== "(" || SOUND_VERB.test(words);
  if (
    NEVER_CONTENT.test(words) &&
    words.split(" ").length <= (isTag ? 4 : 2) &&
    (isTag || /music|silence|audio/.test(words))
  )
    return { isListed: false };
  return isTag && MAY_BE_CONTENT.test(words) ? { isListed: tag[0] === "(" } : undefined;
}

/** Finds a recogniser's note of a sound, or of none. */
export const findTag: Finder = (ahead) => {
  const { words, at, atEnd } = ahead;
  if (!OPENS_TAG.test(words[at].lead || words[at].text || words[at].trail)) return undefined;
  for (let length = 1, tag = ""; length <= LONGEST_TAG; length++) {
    if (at + length > words.length) return atEnd ? undefined : "wait";
    tag += (tag ? " " : "") + wholeOf(words[at + length - 1]);
    if (!WHOLE_TAG.test(tag)) continue;
    const verdict = judgeTag(tag, opensSentence(ahead));
    return verdict && { length, reason: "noise", ...verdict };
  }
  return undefined;
};

const LONGEST_STOCK_PHRASE = 20;
const OPENS_STOCK_PHRASE =
  /^(?:thanks?|please|don't|like|subscribe|see|i'll|we'll|subtitle[sd]|caption(?:s|ing|ed)|transcri(?:bed|ption)|translated|bye(?:-bye)?|goodbye|you|okay|so|the)$/;
const SIGN_OFFS: readonly string[] = [
  "(?:thank you|thanks)(?: (?:so|very) much| all| guys)? for watching(?: (?:this|my|the) video)?(?: (?:and )?(?:i'll |we'll )?see you next time)?",
  "(?:please |don't forget to |(?=like )|(?=subscribe to (?:my|our|the) channel))(?:like (?:comment |share )?(?:and )?)?subscribe(?: to (?:my|our|the) channel)?",
  "(?:i'll |we'll |i will )?see you in the next (?:video|episode)",
];
const CREDITS: readonly string[] = [
  "(?:subtitle[sd]|caption(?:s|ing|ed)) (?:\\w+ )?by .+",
  "(?:transcri(?:bed|ption)|translated) by .*(?:\\.(?:com|org|ai|net)|castingwords|eso\\b).*",
];
/** What Whisper learnt from videos, and writes over silence. */
const OF_VIDEOS = new RegExp(
  `^(?:${SIGN_OFFS.join("|")})(?: (?:and )?(?:${SIGN_OFFS.join("|")}|bye))*$|^(?:${CREDITS.join("|")})$`,
);
/** What it also writes there, and a speaker may really say. */
const OF_ANY_TALK =
  /^(?:thank you(?: (?:so|very) much)?(?: for (?:listening|your attention))?|thanks(?: for listening)?|bye(?:[- ]bye)?|goodbye|you|okay|so|the end|(?:i'll |we'll )?see you (?:next time|soon|later))$/;
/** The words that those are made of, after the first. A credit may go on with any. */
const IN_STOCK_PHRASE =
  /^(?:you|so|very|much|all|guys|for|watching|this|my|our|the|video|episode|and|please|subscribe|i'll|i|will|see|next|time|in|one|don't|we'll|share|forget|to|like|comment|channel|by|listening|your|attention|bye|end|soon|later)$/;
const CREDIT = /^(?:subtitle|caption|transcri|translated)\w* (?:\w+ )?by\b/;

/** Above this `noSpeech`, or below this confidence, a phrase may have been written over silence. */
const NO_SPEECH = 0.6;
const LEAST_CONFIDENCE = 0.3;

const mayBeSilence = ({ first }: Draft): boolean =>
  (first?.noSpeech ?? 0) > NO_SPEECH || (first?.confidence ?? 1) < LEAST_CONFIDENCE;

/** Finds a whole sentence that recognisers are known to make up. */
export const findStockPhrase: Finder = (ahead) => {
  const { words, at, atEnd } = ahead;
  const keyAt = (i: number): string => words[i].token?.text ?? "";
  if (!OPENS_STOCK_PHRASE.test(keyAt(at)) || !(opensSentence(ahead) || /^\p{Lu}/u.test(words[at].text)))
    return undefined;
  for (let end = at + 1, phrase = keyAt(at); end <= at + LONGEST_STOCK_PHRASE; phrase += ` ${keyAt(end++)}`) {
    const next = words.at(end);
    if (!next && !atEnd && words[end - 1].mark !== "PERIOD") return "wait";
    if (!next || words[end - 1].mark === "PERIOD" || next.breakBefore !== "NONE") {
      if (OF_VIDEOS.test(phrase)) return { length: end - at, reason: "invented", isListed: false };
      const isInvented =
        OF_ANY_TALK.test(phrase) &&
        opensSentence(ahead) &&
        (phrase === "you" || words.slice(at, end).every(mayBeSilence));
      return isInvented ? { length: end - at, reason: "invented", isListed: true } : undefined;
    }
    if (!IN_STOCK_PHRASE.test(keyAt(end)) && !CREDIT.test(phrase)) return undefined;
  }
  return undefined;
};
