import { parseCorrections, type SavedCorrections, spaceOut } from "@medpunct/revision";
import { MedpunctError } from "@medpunct/tagger";
import { decodeStream, isRecording, streamTranscript } from "@medpunct/transcripts/streams";
import { describe } from "./notices.js";
import { createNote, type NamedStyle, type Note, type Phrase } from "./work.js";

const LARGEST_FILE = 50_000_000;
/** Notepad adds ".txt" to a name unless it is told not to. */
const STYLE_NAME = /\.ya?ml(?:\.txt)?$/i;

/** What a set of files held. */
export interface Opened {
  readonly dictations: Note[];
  readonly recordings: File[];
  style?: NamedStyle;
  /** The switches that a corrections file was saved with. */
  switches?: SavedCorrections["options"];
  /** For each file that could not be opened, its name and why. */
  readonly refusals: string[];
  /** What was left out of files that did open. */
  readonly remarks: string[];
}

const refusal = (message: string): MedpunctError => new MedpunctError("BAD_INPUT", message);

async function contentOf(file: File, onNotice: (notice: string) => void): Promise<string> {
  if (file.size > LARGEST_FILE) throw refusal("It is over 50 MB, which is too long for this page.");
  if (file.type.startsWith("image/")) throw refusal("It is a picture. Open a dictation, a recording or a style.");
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (/\.docx$/i.test(file.name) && bytes.includes(0) && String.fromCharCode(bytes[0], bytes[1]) !== "PK")
    throw refusal("This Word file is damaged, or has a password. Save it again from Word, with none.");
  let text = "";
  for await (const piece of decodeStream([bytes], undefined, onNotice)) text += piece;
  return text;
}

async function phrasesOf(content: string, name: string, onNotice: (notice: string) => void): Promise<Phrase[]> {
  const parts: Phrase[][] = [];
  for await (const event of streamTranscript([content], { name, onNotice }))
    parts.push("text" in event ? [event] : "segments" in event ? event.segments : []);
  if (!parts.flat().some(({ text }: Phrase): boolean => text.trim() !== "")) throw refusal("It has no words in it.");
  return spaceOut(parts.flat());
}

async function readInto(opened: Opened, file: File): Promise<void> {
  const { name, type, size } = file;
  if (/^(?:audio|video)\//.test(type) || isRecording(new Uint8Array(await file.slice(0, 16).arrayBuffer()), name)) {
    if (size === 0) throw refusal("The recording is empty.");
    opened.recordings.push(file);
    return;
  }
  const onNotice = (notice: string): void => void opened.remarks.push(`“${name}”: ${notice}`);
  const content = await contentOf(file, onNotice);
  if (STYLE_NAME.test(name)) {
    if (opened.style) throw refusal(`One style is used at a time, and “${opened.style.name}” came first.`);
    opened.style = { name, house: (await import("@medpunct/english/style")).parseStyle(content) };
    return;
  }
  const saved = parseCorrections(content);
  if (!saved) opened.dictations.push(createNote({ name, phrases: await phrasesOf(content, name, onNotice) }));
  for (const [i, one] of saved?.entries() ?? []) {
    const own = saved?.length === 1 ? name : `${name} (${i + 1})`;
    opened.dictations.push(createNote({ name: own, phrases: spaceOut([{ text: one.draft }]), saved: one }));
    opened.switches ??= one.options;
  }
}

/** Reads files in the order of their names. One that cannot be read is refused alone. */
export async function readFiles(files: readonly File[]): Promise<Opened> {
  const opened: Opened = { dictations: [], recordings: [], refusals: [], remarks: [] };
  for (const file of files.toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }))) {
    await readInto(opened, file).catch((error: unknown): void => {
      opened.refusals.push(`“${file.name}” was not opened. ${describe(error)}`);
    });
  }
  return opened;
}
