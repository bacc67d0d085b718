import { MedpunctError } from "@medpunct/tagger";
import { NARROW_MARK, WIDE_MARK } from "./scanner.js";

/** A treebank's text with its punctuation removed, and the gold bunsetsu by character offset. */
export interface TreebankText {
  text: string;
  /** For the end offset of each bunsetsu: whether it depends on the next one. */
  ends: Map<number, boolean>;
}

interface GoldBunsetsu {
  text: string;
  /** The index in its sentence of the bunsetsu that it depends on, or -1. */
  head: number;
}

/** Sentences are run together, as in dictation, so that nothing is learnt from where they end. */
const SENTENCES_PER_TEXT = 10;
const NOT_TEXT = new RegExp(`${WIDE_MARK}|\\s|${NARROW_MARK}(?!\\d)`, "g");

function joinSentences(sentences: readonly GoldBunsetsu[][]): TreebankText[] {
  const texts: TreebankText[] = [];
  sentences.forEach((sentence: GoldBunsetsu[], n: number): void => {
    if (n % SENTENCES_PER_TEXT === 0) texts.push({ text: "", ends: new Map() });
    const current = texts[texts.length - 1];
    sentence.forEach(({ text, head }: GoldBunsetsu, i: number): void => {
      const bare = text.replace(NOT_TEXT, "");
      current.text += bare;
      if (bare) current.ends.set(current.text.length, head === i + 1);
    });
  });
  return texts;
}

function knpSentence(lines: readonly string[]): GoldBunsetsu[] {
  const sentence: GoldBunsetsu[] = [];
  for (const line of lines) {
    const head = /^\* (-?\d+)[A-Z]/.exec(line);
    if (head) sentence.push({ text: "", head: Number(head[1]) });
    else if (sentence.length > 0 && !/^\+ -?\d+[A-Z]/.test(line))
      sentence[sentence.length - 1].text += line.split(" ")[0];
  }
  return sentence;
}

/** A bunsetsu depends on the one that holds the head of its own topmost word. */
function conlluSentence(lines: readonly string[]): GoldBunsetsu[] {
  const rows = lines
    .filter((line: string): boolean => /^\d+\t/.test(line))
    .map((line: string): string[] => line.split("\t"));
  const sentence: GoldBunsetsu[] = [];
  const owners = rows.map((row: string[], i: number): number => {
    if (i === 0 || row[9]?.includes("BunsetuBILabel=B")) sentence.push({ text: "", head: -1 });
    sentence[sentence.length - 1].text += row[1];
    return sentence.length - 1;
  });
  rows.forEach((row: string[], i: number): void => {
    const owner = owners[Number(row[6]) - 1] ?? -1;
    if (owner !== owners[i] && row[3] !== "PUNCT") sentence[owners[i]].head = owner;
  });
  return sentence;
}

/** Reads a treebank in KNP format, or in CoNLL-U with `BunsetuBILabel`. */
export function readTreebank(content: string): TreebankText[] {
  const isConllu = content.includes("BunsetuBILabel");
  const blocks = content
    .split(isConllu ? /\r?\n\r?\n/ : /^EOS\r?$/m)
    .map((block: string): string[] => block.split(/\r?\n/));
  const sentences = blocks
    .map(isConllu ? conlluSentence : knpSentence)
    .filter((sentence): boolean => sentence.length > 0);
  if (sentences.length === 0)
    throw new MedpunctError("BAD_INPUT", "This treebank has no bunsetsu. Give KNP, or CoNLL-U with BunsetuBILabel.");
  return joinSentences(sentences);
}
