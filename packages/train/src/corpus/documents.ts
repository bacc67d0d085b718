import { readFile } from "node:fs/promises";
import { parse, relative } from "node:path";
import { gunzipSync } from "node:zlib";
import { listFiles, withPath } from "@medpunct/files";
import { type LabelledWord, readLabels } from "@medpunct/normalize";
import { type Abortable, MedpunctError } from "@medpunct/tagger";
import { decodeStream, readTranscript } from "@medpunct/transcripts";
import { isTable, parseTable } from "./tables.js";
import { unwrap } from "./unwrap.js";

/** One punctuated report. */
export interface Document<Row extends LabelledWord = LabelledWord> {
  words: Row[];
  /** The report as written, unless it came from a table. */
  text?: string;
  /** What was said, or drafted, before a person made the report of it. */
  draft?: string;
}

export interface CorpusOptions extends Abortable {
  /** The files' encoding. Default: detected. */
  encoding?: string;
  /** Called for a file that cannot be read, which is then skipped. Without it, that file ends the reading. */
  onSkip?: (error: MedpunctError) => void;
  /** A folder with a draft for some of the reports, under the same name. */
  drafts?: string;
}

const LARGEST_UNZIPPED = 500 * 2 ** 20;

function gunzip(bytes: Uint8Array): Uint8Array {
  try {
    return gunzipSync(bytes, { maxOutputLength: LARGEST_UNZIPPED });
  } catch {
    throw new MedpunctError("BAD_INPUT", "The gzip file is damaged or holds over 500 MB. Copy it again, or split it.");
  }
}

/** The text of a plain, gzipped, RTF or Word file. */
export function readTextFile(path: string, { encoding }: CorpusOptions = {}): Promise<string> {
  return withPath(path, async (): Promise<string> => {
    const bytes = await readFile(path);
    let text = "";
    for await (const piece of decodeStream([bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzip(bytes) : bytes], encoding))
      text += piece;
    return text.startsWith("{\\rtf") ? (readTranscript(text).segments[0]?.text ?? "") : text;
  });
}

function parseJsonLines(content: string): Pick<Document, "text" | "draft">[] {
  return content.split(/\r\n|\r|\n/).flatMap((line: string, i: number) => {
    if (!line.trim()) return [];
    try {
      const row = JSON.parse(line);
      const [text, draft] = [row.corrected ?? row.text ?? row.written, row.draft ?? row.spoken];
      if (typeof text === "string") return [{ text, ...(typeof draft === "string" && { draft }) }];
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

function parseDocuments(path: string, content: string, label: (text: string) => LabelledWord[]): Document[] {
  if (isTable(path, content)) return parseTable(content).map((words) => ({ words }));
  const isJson = /\.(?:jsonl?|ndjson)(?:\.gz)?$/i.test(path) || /^\s*\{\s*"/.test(content);
  return (isJson ? parseJsonLines(content) : [{ text: unwrap(content) }]).map((report) => ({
    words: label(report.text ?? ""),
    ...report,
  }));
}

function stemOf(root: string, path: string): string {
  const { dir, name } = parse(relative(root, path) || parse(path).base);
  return `${dir}/${name}`;
}

/**
 * Reads punctuated reports from files and folders: text, RTF or Word files with a report each, JSONL
 * with a `text` on each line, or gold tables, any of them gzipped. `label` reads marks off text.
 */
export async function readDocuments(
  paths: readonly string[],
  label: (text: string) => LabelledWord[] = readLabels,
  options: CorpusOptions = {},
): Promise<Document[]> {
  const { drafts: folder } = options;
  const drafts = new Map(folder ? (await listFiles(folder)).map((path: string) => [stemOf(folder, path), path]) : []);
  const documents: Document[] = [];
  const failures: MedpunctError[] = [];
  for (const root of paths) {
    for (const path of await listFiles(root)) {
      options.signal?.throwIfAborted();
      try {
        const content = await readTextFile(path, options);
        const found = await withPath(path, (): Document[] => parseDocuments(path, content, label));
        const draftPath = drafts.get(stemOf(root, path));
        if (draftPath && found.length === 1)
          found[0].draft = readTranscript(await readTextFile(draftPath, options))
            .segments.map(({ text }) => text)
            .join(" ");
        for (const document of found) if (document.words.length > 0) documents.push(document);
      } catch (error) {
        if (!options.onSkip || !(error instanceof MedpunctError) || error.code === "BAD_OPTION") throw error;
        failures.push(error);
      }
    }
  }
  if (documents.length === 0)
    throw (
      failures[0] ??
      new MedpunctError("BAD_INPUT", `No reports found in ${paths.join(", ")}. Give text, Word, JSONL or TSV files.`)
    );
  for (const failure of failures) options.onSkip?.(failure);
  if (folder && !documents.some(({ draft }) => draft !== undefined))
    throw new MedpunctError(
      "BAD_INPUT",
      `No file in ${folder} is named like a report. Give each draft its report's name.`,
    );
  return documents;
}

/** The same files as whole texts, for a language that reads its own marks. */
export async function readTexts(paths: readonly string[], options?: CorpusOptions): Promise<string[]> {
  const texts = (await readDocuments(paths, undefined, options)).map(({ text }: Document) => text);
  if (texts.every((text) => text !== undefined)) return texts;
  throw new MedpunctError("BAD_INPUT", "Tables hold English words. Give text, Word or JSONL files.");
}
