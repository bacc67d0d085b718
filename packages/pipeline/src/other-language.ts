import { joinWords, type ReportWord } from "@medpunct/report";
import { looksJapanese } from "./documents/hints.js";

/**
 * Each language's commonest words. Trigram detectors always name some language, and misname a list
 * of drugs; these words give no answer unless there is prose to go by.
 */
const COMMON_WORDS: Readonly<Record<string, string>> = {
  en: "the and of with is was has for to in no he she her his patient denies are were on at from that not any or",
  es: "el la los las de del y con sin por para que se un una en es al no su paciente dolor años desde hace refiere presenta niega",
  fr: "le la les de des du et avec sans pour que un une en est au aux il elle pas à dans sur patient patiente douleur ans depuis présente",
  de: "der die das und mit ist von den dem ein eine keine kein nicht bei im zur seit sich wurde in patient patientin",
  it: "il lo la gli le di del della e con senza per che un una è non nel da in si paziente dolore anni presenta",
  pt: "o os do da dos das de e com sem por para que se um uma em é não no na ao há paciente dor anos desde refere apresenta",
  nl: "de het een en van met is geen niet op bij voor naar sinds heeft er in patiënt",
};
const WORDS = new Map(Object.entries(COMMON_WORDS).map(([code, words]) => [code, new Set(words.split(" "))]));

/** Words at the start of a text that its language is told by. */
const LANGUAGE_SAMPLE = 100;
const WITH_MODELS = ["en", "es", "fr", "ja"];
const FEWEST_SIGNS = 3;
const LEAST_SHARE = 0.1;

/** The words that are common in the one language and not in the other. */
const signsOf = (words: readonly string[], one: Set<string>, other?: Set<string>): string[] =>
  words.filter((word: string): boolean => one.has(word) && !other?.has(word));

/** The code of the language that a text is plainly in, if that is not `code`. It says nothing of a language that it does not know. */
export function otherLanguageOf(report: readonly ReportWord[], code: string): string | undefined {
  const sample = joinWords(report.slice(0, LANGUAGE_SAMPLE));
  if (looksJapanese(sample)) return code === "ja" ? undefined : "ja";
  const own = WORDS.get(code);
  if (!own && code !== "ja") return undefined;
  const words =
    sample
      .toLowerCase()
      .normalize("NFC")
      .match(/\p{L}+/gu) ?? [];
  const [[best, common]] = [...WORDS].sort(([, a], [, b]) => signsOf(words, b).length - signsOf(words, a).length);
  const [signs, against] = [signsOf(words, common, own), own ? signsOf(words, own, common) : []];
  const isPlain =
    new Set(signs).size >= FEWEST_SIGNS && signs.length >= Math.max(LEAST_SHARE * words.length, 4 * against.length);
  return isPlain ? best : undefined;
}

const nameOf = (code: string): string => new Intl.DisplayNames(["en"], { type: "language" }).of(code) ?? code;

/** Makes a function that is given a report's first words as they come, and warns once if they are in another language. */
export function createLanguageCheck(
  code: string | undefined,
  warn: ((notice: string) => void) | undefined,
): (words: readonly ReportWord[], atEnd: boolean) => void {
  let isDone = false;
  return (words, atEnd): void => {
    if (isDone || !code || !warn || (words.length < LANGUAGE_SAMPLE && !atEnd)) return;
    isDone = true;
    const other = otherLanguageOf(words, code);
    if (!other) return;
    const remedy = WITH_MODELS.includes(other) ? `Use --lang ${other}.` : "Expect poor results.";
    warn(`Warning: this text looks ${nameOf(other)}, and the model is for ${nameOf(code)}. ${remedy}`);
  };
}

/** The same for one live text after another: it is given only the new words, and returns the warning when one is due. */
export function createLanguageWatch(
  code: string | undefined,
): (words: readonly ReportWord[], atEnd: boolean) => string | undefined {
  let opening: ReportWord[] = [];
  return (words, atEnd): string | undefined => {
    let notice: string | undefined;
    if (opening.length < LANGUAGE_SAMPLE) {
      opening = opening.concat(words.slice(0, LANGUAGE_SAMPLE));
      createLanguageCheck(code, (text: string): void => {
        notice = text;
      })(opening, atEnd);
    }
    if (atEnd) opening = [];
    return notice;
  };
}
