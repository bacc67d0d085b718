import { createBackend } from "@medpunct/backend-onnx";
import { spokenForm } from "@medpunct/normalize";
import { COMMAND_PHRASES, createPunctuator, type Pipeline, type ReportWord } from "@medpunct/pipeline";
import { evaluateEdits, readDocuments, readTextFile } from "@medpunct/train";
import { type Benchmark, dictate, type Locate, readRows, seconds, share, shipped, show } from "./support.js";

/** A dictation with each of its numbers' spans and values. */
interface Pair {
  spoken: string;
  numbers: [start: number, end: number, values: number[] | "any"][];
}

/** A written number is wrong if it holds a value that its words did not. */
function isWrong({ text, start, end }: ReportWord, { numbers }: Pair): boolean {
  const allowed = numbers.flatMap(([from, to, values]): (number | "any")[] =>
    from < end && start < to ? [values].flat() : [],
  );
  const values =
    text
      .replace(/^q\./, "")
      .replace(/,(?=\d{3})/g, "")
      .match(/\d*\.?\d+/g) ?? [];
  return !allowed.includes("any") && values.some((value: string): boolean => !allowed.includes(Number(value)));
}

async function numbers(punctuator: Pipeline, path: string): Promise<(string | number)[][]> {
  const written: { isListed: boolean; isWrong: boolean }[] = [];
  for (const pair of (await readTextFile(path))
    .trim()
    .split("\n")
    .map((line: string): Pair => JSON.parse(line))) {
    const { words } = await punctuator.punctuate(pair.spoken, { spoken: true });
    for (const word of words.filter(({ text }) => /\d/.test(text)))
      written.push({ isListed: word.review !== undefined, isWrong: isWrong(word, pair) });
  }
  return [
    ["numbers written", written.length],
    ["of those, listed", share(written.filter(({ isListed }) => isListed).length, written.length)],
    ["wrong", written.filter((number) => number.isWrong).length],
    ["wrong and not listed", written.filter((number) => number.isWrong && !number.isListed).length],
  ];
}

/** Whether a command left what it should, in the text around the place where it was said. */
function isWritten(
  phrase: string,
  before: ReportWord | undefined,
  own: ReportWord | undefined,
  after: ReportWord | undefined,
): boolean {
  const { close, open, join, break: gap, nextNumber, bullet, heading, scratch } = COMMAND_PHRASES.get(phrase) ?? {};
  if (scratch) return after?.removed?.some(({ reason }) => reason === "scratched") === true;
  if (nextNumber || bullet) return own?.role === "item";
  if (join) return own?.text.includes(join) === true;
  if (own) return false;
  if (open) return after?.written.startsWith(open) === true;
  return close
    ? before?.written.replace(/[.,]$/, close.match(/[.,]/) ? "$&" : "").endsWith(close) === true
    : before?.break === gap && (!heading || after?.heading === true);
}

async function obeys(
  punctuator: Pipeline,
  text: string,
  commands: readonly { phrase: string; at: number }[],
): Promise<boolean[]> {
  const { words } = await punctuator.punctuate(text, { commands: true });
  let i = 0;
  return commands.map(({ phrase, at }): boolean => {
    while (i < words.length && words[i].end <= at) i++;
    const own = words[i]?.start <= at ? words[i] : undefined;
    return isWritten(phrase, words[i - 1], own, words[own ? i + 1 : i]);
  });
}

async function commands(punctuator: Pipeline, locate: Locate): Promise<string[][]> {
  const rows = (await readTextFile(locate("dictation/test-commands.tsv.gz")))
    .split("\n")
    .filter(Boolean)
    .map((line: string): string[] => line.split("\t"));
  const forms = rows.map(([text]): string => spokenForm(text));
  const [said, literal]: { phrase: string; at: number }[][] = [[], []];
  for (let i = 0, at = 0; i < rows.length; at += forms[i++].length + 1) {
    const phrase = forms[i] === "new" ? `new ${forms[i + 1]}` : forms[i];
    if (COMMAND_PHRASES.has(phrase)) (rows[i][3] === "COMMAND" ? said : literal).push({ phrase, at });
  }
  const count = (results: boolean[]): string => share(results.filter(Boolean).length, results.length);
  const table = [
    ["in the test set: commands written", count(await obeys(punctuator, forms.join(" "), said))],
    [
      "in the test set: literal uses kept",
      count((await obeys(punctuator, forms.join(" "), literal)).map((went) => !went)),
    ],
  ];

  // The set says only a few phrases, so each is also said at fifty of its sentence ends.
  const gold = await readRows(locate("dictation/test.tsv.gz"));
  const ends = gold
    .flatMap(({ mark, text }, i) => (mark === "PERIOD" && i > 20 && /^[a-z]+$/.test(text) ? [i + 1] : []))
    .filter((_, k) => k % 100 === 0)
    .slice(0, 50);
  for (const phrase of COMMAND_PHRASES.keys()) {
    const results: boolean[] = [];
    for (const end of ends) {
      const head = dictate(gold.slice(end - 8, end));
      results.push(
        ...(await obeys(punctuator, `${head} ${phrase} ${dictate(gold.slice(end, end + 8))}`, [
          { phrase, at: head.length + 1 },
        ])),
      );
    }
    table.push([phrase, count(results)]);
  }
  return table;
}

/** Typed reports hold no commands and no fillers, so every word that goes from one was content. */
async function removals(punctuator: Pipeline, locate: Locate): Promise<(string | number)[][]> {
  const words: ReportWord[] = [];
  for (const set of ["dictation", "visit-notes", "letters"]) {
    const text = dictate(await readRows(locate(`${set}/dev.tsv.gz`)));
    for (const word of (await punctuator.punctuate(text, { spoken: true })).words) words.push(word);
  }
  const beside = words.filter(({ removed }): boolean => removed !== undefined);
  return [
    ["typed dev reports: words", words.length],
    ["removals", beside.length],
    ["of those, not listed", beside.filter(({ review }) => review === undefined).length],
  ];
}

/** The speed of `--spoken` as a share of the plain speed, on the same text, by the quickest of a few runs of each. */
async function speed(punctuator: Pipeline, path: string): Promise<string[]> {
  const lines = (await readTextFile(path)).trim().split("\n");
  const text = lines.map((line: string): string => (JSON.parse(line) as Pair).spoken).join("\n\n");
  const times = { plain: [] as number[], spoken: [] as number[] };
  for (let run = 0; run < 4; run++) {
    times.plain.push(await seconds(() => punctuator.punctuate(text)));
    times.spoken.push(await seconds(() => punctuator.punctuate(text, { spoken: true })));
  }
  return ["speed against plain", `${Math.round((100 * Math.min(...times.plain)) / Math.min(...times.spoken))}%`];
}

export const spoken: Benchmark = async (locate) => {
  const punctuator = await createPunctuator({ model: await shipped("clinical"), backend: createBackend() });
  const path = locate("dictated/test.jsonl.gz");
  const rates = await evaluateEdits(punctuator, await readDocuments([path]), { spoken: true });
  show("--spoken", [
    ["measure", "result"],
    ...Object.entries(rates).map(([kind, rate]) => [`edits for each 100 words: ${kind}`, rate.toFixed(1)]),
    ...(await numbers(punctuator, path)),
    ...(await removals(punctuator, locate)),
    await speed(punctuator, path),
  ]);
  show("--commands", [["command", "result"], ...(await commands(punctuator, locate))]);
};
