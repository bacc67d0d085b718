import { readFile } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import { type LabelledWord, readLabels } from "@medpunct/normalize";
import { listFiles, withPath } from "@medpunct/pipeline/node";
import { MedpunctError } from "@medpunct/tagger";
import { decodeText } from "@medpunct/transcripts";
import { docxText } from "./docx.js";
import { parseTable } from "./tables.js";
import { unwrap } from "./unwrap.js";

/** One punctuated report. */
export interface Document<Row extends LabelledWord = LabelledWord> {
  words: Row[];
  /** The report as written, unless it came from a table. */
  text?: string;
}

const LARGEST_UNZIPPED = 500 * 2 ** 20;

function gunzip(bytes: Uint8Array): Uint8Array {
  try {
    return gunzipSync(bytes, { maxOutputLength: LARGEST_UNZIPPED });
  } catch {
    throw new MedpunctError("BAD_INPUT", "The gzip file is damaged or holds over 500 MB. Copy it again, or split it.");
  }
}

/** The text of a plain, gzipped or Word file. */
export function readTextFile(path: string): Promise<string> {
  return withPath(path, async (): Promise<string> => {
    let bytes: Uint8Array = await readFile(path);
    if (bytes[0] === 0x1f && bytes[1] === 0x8b) bytes = gunzip(bytes);
    const isZip = bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;
    return isZip || /\.docx?$/i.test(path) ? docxText(bytes) : decodeText(bytes);
  });
}

function parseJsonLines(text: string): string[] {
  return text.split(/\r\n|\r|\n/).flatMap((line: string, i: number): string[] => {
    if (!line.trim()) return [];
    try {
      const report: unknown = JSON.parse(line).text;
      if (typeof report === "string") return [report];
    } catch {
      // The parser's own message would quote the line.
    }
    throw new MedpunctError(
      "BAD_INPUT",
      `Line ${i + 1} is not a JSON object with a "text" string. Give one report a line.`,
      i + 1,
    );
  });
}

const isTable = (path: string, text: string): boolean =>
  /\.tsv(?:\.gz)?$/i.test(path) || /^(?:.*\r?\n)?.*\t(?:NONE|COLON|COMMA|PERIOD)\b/.test(text);

/**
 * Reads punctuated reports from files and folders: text or Word files with a report each, JSONL
 * with a `text` on each line, or gold tables, any of them gzipped. `label` reads marks off text.
 */
export async function readDocuments(
  paths: readonly string[],
  label: (text: string) => LabelledWord[] = readLabels,
): Promise<Document[]> {
  const documents: Document[] = [];
  for (const root of paths) {
    for (const path of await listFiles(root)) {
      const content = await readTextFile(path);
      await withPath(path, (): void => {
        if (isTable(path, content)) {
          for (const words of parseTable(content)) documents.push({ words });
          return;
        }
        const isJson = /\.(?:jsonl?|ndjson)(?:\.gz)?$/i.test(path) || /^\s*\{\s*"/.test(content);
        for (const text of isJson ? parseJsonLines(content) : [unwrap(content)])
          documents.push({ words: label(text), text });
      });
    }
  }
  const filled = documents.filter((document: Document): boolean => document.words.length > 0);
  if (filled.length === 0) {
    throw new MedpunctError(
      "BAD_INPUT",
      `No reports found in ${paths.join(", ")}. Give text, Word, JSONL or TSV files.`,
    );
  }
  return filled;
}

/** The same files as whole texts, for a language that reads its own marks. */
export async function readTexts(paths: readonly string[]): Promise<string[]> {
  const texts = (await readDocuments(paths)).map(({ text }: Document) => text);
  if (texts.every((text) => text !== undefined)) return texts;
  throw new MedpunctError("BAD_INPUT", "Tables hold English words. Give text, Word or JSONL files.");
}
