import { type Draft, type Notes, withChanges } from "@medpunct/language";
import { isAnyUnit, spokenForm } from "@medpunct/normalize";
import { type Lexicon, stakeOf } from "@medpunct/terms";
import { mergeReports, saidOf } from "./notes.js";

/** Below this, a word's own confidence is low. */
const LOW_FOR_WORD = 0.5;
/** The same for a whole phrase: Whisper itself tries again below an `avg_logprob` of -1. */
const LOW_FOR_PHRASE = Math.exp(-1);
const NO_SPEECH = 0.6;

const sourcesOf = (draft: Draft): readonly Draft[] => draft.notes?.said ?? [draft];

/** The report fields that mending noted on a word's sources, and what was heard for it, after rewriting. */
export function withMendsSettled(draft: Draft): Draft {
  const sources = sourcesOf(draft);
  if (!sources.some((source: Draft): boolean => source.notes?.mend !== undefined)) return draft;
  const isOwn = ({ start }: Draft): boolean => start >= draft.start && start < draft.end;
  const own = sources.filter(isOwn);
  const heardAs = (source: Draft): string => source.notes?.mend?.spoken ?? source.text;
  const heardIn = (some: readonly Draft[]): string | undefined =>
    some.some((source: Draft) => source.notes?.mend?.spoken !== undefined)
      ? some
          .map(heardAs)
          .filter((text, i, all) => text !== all[i - 1] || !some[i].notes?.mend)
          .join(" ")
      : undefined;
  const removed = draft.notes?.report?.removed?.map((gone) => {
    const text = heardIn(sources.filter(({ start }): boolean => start >= gone.start && start < gone.end));
    return text === undefined ? gone : { ...gone, text };
  });
  const mends = sources.map((source: Draft): Notes["report"] => {
    const report = source.notes?.mend?.report;
    if (!report?.review || (source.start === draft.start && source.text === draft.text)) return report;
    // Its word was obeyed as a command or written with others, so its edits no longer fit.
    if (!isOwn(source) && report.review !== "removal") return { removed: report.removed };
    return {
      ...report,
      alternative: { text: sources.map(heardAs).join(" "), edits: [[draft.start, { asSaid: true }]] },
    };
  });
  const report = mends.reduce(mergeReports, { ...draft.notes?.report, removed });
  const isName = own.some((source: Draft) => source.notes?.mend?.isName);
  const isWritten =
    own.length === 1 && own[0].notes?.mend?.spoken !== undefined && draft.text !== draft.text.toLowerCase();
  const notes: Notes = {
    ...draft.notes,
    report,
    said: sources.flatMap(saidOf),
    mend: { isName, spoken: own.length === 1 ? own[0].notes?.mend?.spoken : undefined },
    cased: draft.notes?.cased || isWritten,
  };
  // A person may be called what is otherwise an abbreviation: Mrs. Lasik.
  if (isName && own.length === 1 && /^\p{Lu}/u.test(own[0].text) && own[0].text.toUpperCase() === draft.text)
    return withChanges(draft, { text: own[0].text, spoken: heardIn(own), notes });
  return withChanges(draft, { spoken: heardIn(own) ?? draft.spoken, notes });
}

function isDoubted({ first }: Draft): boolean {
  if (first?.confidence === undefined) return false;
  return (
    first.confidence <
    (first.confidence === first.phraseConfidence || /\S\s+\S/.test(first.text) ? LOW_FOR_PHRASE : LOW_FOR_WORD)
  );
}

const isOverSilence = ({ first }: Draft): boolean =>
  (first?.noSpeech ?? 0) > NO_SPEECH && (first?.phraseConfidence ?? 0) < LOW_FOR_PHRASE;

/** Makes a function that lists a drug, a number, a side or a negation that the recogniser doubted, and where words over silence start. */
export function createConfidenceCheck(lexicon: Lexicon, ownTerms: ReadonlySet<string>): (draft: Draft) => Draft {
  let [wasSilence, wasNumber] = [false, false];

  function matters(text: string): boolean {
    const key = spokenForm(text);
    const isDrug = lexicon.kindOf(key) === "drug" || (ownTerms.has(key) && !lexicon.has(key));
    return isDrug || stakeOf(key) !== undefined || (wasNumber && isAnyUnit(key));
  }

  return (draft: Draft): Draft => {
    if (!draft.first || !draft.text) return draft;
    const own = sourcesOf(draft).filter(({ start, end }): boolean => start < draft.end && end > draft.start);
    const isSilence = isOverSilence(draft);
    const isListed = (isSilence && !wasSilence) || (own.some(isDoubted) && draft.text.split(" ").some(matters));
    [wasSilence, wasNumber] = [isSilence, /\d$/.test(draft.text)];
    if (!isListed) return draft;
    const report = mergeReports(draft.notes?.report, { review: "confidence", severity: "high" });
    return withChanges(draft, { notes: { ...draft.notes, report } });
  };
}
