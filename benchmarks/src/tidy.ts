import { createBackend } from "@medpunct/backend-onnx";
import { alignTokens, scoreEdits } from "@medpunct/evaluate";
import { readWords, spokenForm, type Word } from "@medpunct/normalize";
import { createPunctuator, type Pipeline, type PunctuateOptions, type ReportWord } from "@medpunct/pipeline";
import { type Lexicon, loadLexicon } from "@medpunct/terms";
import { readTextFile, readTexts } from "@medpunct/train";
import { type Benchmark, type Locate, share, shipped, show, thousands } from "./support.js";

const RECOGNISERS = ["whisper-small", "whisper-base"] as const;
const TYPED = ["dictation/dev", "visit-notes/dev", "letters/dev"];
const WAYS: Readonly<Record<string, PunctuateOptions>> = {
  "--spoken": { spoken: true },
  "--spoken --replace": { spoken: true, replace: true },
  "--tidy": { tidy: true },
};
const SHORTEST_TERM = 7;
const [WARM_REPORTS, WARM_PASSES] = [6, 12];

type Hearing = Record<"written" | (typeof RECOGNISERS)[number], string>;

const keysOf = (words: readonly { text: string }[]): string[] => words.map(({ text }) => spokenForm(text) || "_");

/** For each wanted word that `got` lacks, the range of `got` that stands in its place. */
function missesOf(got: readonly string[], wanted: readonly string[]): Map<number, [number, number]> {
  const misses = new Map<number, [number, number]>();
  let [i, j, from, open] = [0, 0, 0, [] as number[]];
  for (const [one, other] of [...alignTokens(got, wanted), ["", ""]]) {
    if (one === other) {
      for (const at of open) misses.set(at, [from, i]);
      [from, open] = [i + 1, []];
    } else if (other !== undefined) open.push(j);
    [i, j] = [i + Number(one !== undefined), j + Number(other !== undefined)];
  }
  return misses;
}

/** Long clinical words, names apart, that `--spoken` gets wrong, and how many of them `--tidy` mends, or lists a word in place of. */
function countTerms(written: string, spoken: ReportWord[], tidied: ReportWord[], lexicon: Lexicon): number[] {
  const words = readWords(written);
  const wanted = keysOf(words);
  const isTerm = (key: string, text: string): boolean =>
    (text === key || lexicon.formOf(key) !== undefined) &&
    /^[a-z]+$/.test(key) &&
    key.length >= SHORTEST_TERM &&
    ["drug", "clinical", undefined].includes(lexicon.kindOf(key));
  const misheard = [...missesOf(keysOf(spoken), wanted).keys()].filter((at: number): boolean =>
    isTerm(wanted[at], words[at].text),
  );
  const left = missesOf(keysOf(tidied), wanted);
  const isListed = (at: number): boolean =>
    left.has(at) &&
    tidied.slice(...(left.get(at) as [number, number])).some(({ review }) => review && review !== "doubt");
  return [misheard.length, misheard.filter((at) => !left.has(at)).length, misheard.filter(isListed).length];
}

async function showHeard(punctuator: Pipeline, hearings: readonly Hearing[], set: string): Promise<void> {
  const lexicon = await loadLexicon();
  const edits = [["heard by", "flags", "edits in 100 words", "words", "marks", "case", "breaks"]];
  const review = [["heard by", "long terms misheard", "mended", "mended or listed", "words listed", "as high risk"]];
  for (const name of RECOGNISERS) {
    const results: Record<string, { text: string; words: ReportWord[] }[]> = {};
    for (const [way, options] of Object.entries(WAYS)) {
      results[way] = await Promise.all(hearings.map((one: Hearing) => punctuator.punctuate(one[name], options)));
      const rates = scoreEdits(hearings.map(({ written }, i) => ({ draft: results[way][i].text, typed: written })));
      edits.push([name, way, ...Object.values(rates).map((rate: number): string => rate.toFixed(1))]);
    }
    const [terms, mended, listed] = hearings
      .map(({ written }, i) => countTerms(written, results["--spoken"][i].words, results["--tidy"][i].words, lexicon))
      .reduce((sums, counts) => sums.map((sum, k) => sum + counts[k]));
    const words = results["--tidy"].flatMap((report) => report.words);
    const shareOf = (test: (word: ReportWord) => unknown): string => share(words.filter(test).length, words.length);
    const [all, high] = [shareOf((word) => word.review), shareOf((word) => word.severity === "high")];
    review.push([name, `${terms}`, share(mended, terms), share(mended + listed, terms), all, high]);
  }
  show(`Edits on ${set}`, edits);
  show(`Misheard terms and the review list on ${set}`, review);
}

/** The marks of a typed report that `--tidy` drops, changes or adds, and how many it had. */
function countMarks(given: readonly Word[], tidied: readonly ReportWord[]): [number, number] {
  const marks = new Map(tidied.map(({ end, mark }: ReportWord) => [end, mark]));
  const changed = given.filter(({ end, mark }: Word): boolean => (marks.get(end) ?? mark) !== mark);
  return [changed.length, given.filter(({ mark }: Word): boolean => mark !== "NONE").length];
}

/** A change to a word that the lexicon lacks may mend a typing error, so those are counted apart. */
async function showTyped(punctuator: Pipeline, locate: Locate): Promise<void> {
  const lexicon = await loadLexicon();
  const table = [["set", "words", "real words changed", "drugs changed", "other words changed", "marks changed"]];
  for (const set of TYPED) {
    const texts = await readTexts([locate(`${set}.jsonl.gz`)]);
    const changed = texts.flatMap((text) => lexicon.mend(text).findings.filter((one) => one.text !== undefined));
    const real = changed.filter(({ from }) => from.every(({ text }): boolean => lexicon.has(text)));
    const drugs = changed.filter(({ from }) => from.some(({ text }): boolean => lexicon.kindOf(text) === "drug"));
    let [words, changedMarks, marks] = [0, 0, 0];
    for (const text of texts) {
      const given = readWords(text);
      const counts = countMarks(given, (await punctuator.punctuate(text, { tidy: true })).words);
      [words, changedMarks, marks] = [words + given.length, changedMarks + counts[0], marks + counts[1]];
    }
    const counts = [words, real.length, drugs.length, changed.length - real.length];
    table.push([set, ...counts.map(String), share(changedMarks, marks)]);
  }
  show("Typed reports", table);
}

/** Words a second of processor time, on text that is new to the lexicon's caches, once `warm` has had the code compiled. */
async function showSpeed(punctuator: Pipeline, warm: string[], texts: Readonly<Record<string, string>>): Promise<void> {
  async function rateOf(text: string, options: PunctuateOptions): Promise<number> {
    const before = process.cpuUsage();
    const { words } = await punctuator.punctuate(text, options);
    const { user, system } = process.cpuUsage(before);
    return words.length / ((user + system) / 1e6);
  }
  for (const text of warm) for (const options of [{}, { tidy: true }]) await rateOf(text, options);
  const table = [["text", "plain", "--tidy", "share"]];
  for (const [name, text] of Object.entries(texts)) {
    const [plain, tidy] = [await rateOf(text, {}), await rateOf(text, { tidy: true })];
    table.push([name, thousands(plain), thousands(tidy), `${Math.round((100 * tidy) / plain)}%`]);
  }
  show("Words a second", table);
}

const tidyOn =
  (set: "dev" | "test"): Benchmark =>
  async (locate) => {
    const punctuator = await createPunctuator({ model: await shipped("clinical"), backend: createBackend() });
    const lines = (await readTextFile(locate(`heard/${set}.jsonl.gz`))).trim().split("\n");
    const hearings: Hearing[] = lines.map((line: string) => JSON.parse(line));
    const typed = await readTexts([locate("dictation/train.jsonl.gz")]);
    const heardIn = (some: Hearing[]): string =>
      RECOGNISERS.flatMap((name) => some.map((one: Hearing) => one[name])).join("\n\n");
    const warm = [
      typed.slice(0, 100).join("\n\n"),
      ...Array(WARM_PASSES).fill(heardIn(hearings.slice(0, WARM_REPORTS))),
    ];
    await showSpeed(punctuator, warm, {
      "typed reports": (await readTexts([locate(`dictation/${set}.jsonl.gz`)])).join("\n\n"),
      "Whisper's text": heardIn(hearings.slice(WARM_REPORTS)),
    });
    await showHeard(punctuator, hearings, `heard/${set}`);
    await showTyped(punctuator, locate);
  };

export const tidy: Benchmark = tidyOn("test");
/** The same on the set that settings are chosen on. */
export const tidyDev: Benchmark = tidyOn("dev");
