import { formatReport, type ReportWord, toCsv, toFhir, toHtml, treeOf } from "@medpunct/report";
import { MedpunctError, untilAborted } from "@medpunct/tagger";
import { type Cue, sniff, splitLines } from "@medpunct/transcripts/streams";
import { createLanguageCheck } from "../other-language.js";
import type { Punctuator } from "../punctuator.js";
import { finalWords, isRead, type TranscriptSource } from "./final-words.js";
import { looksPunctuated } from "./hints.js";
import { createLiveListing } from "./live-listing.js";
import { checkTranscriptOptions, type RenderOptions, type TranscriptOptions } from "./options.js";

/** Words at the start of a text that tell whether it was punctuated already. */
const SAMPLE = 500;

async function renderWhole(
  words: ReportWord[],
  cues: readonly Cue[],
  options: RenderOptions,
  language?: string,
): Promise<string | Uint8Array> {
  const { to } = options;
  if (to === "srt" || to === "vtt")
    return words.length > 0 ? (await import("@medpunct/transcripts/subtitles")).writeSubtitles(words, to, cues) : "";
  if (to === "csv") return toCsv(words);
  const report = { words, tree: treeOf(words) };
  if (to === "docx") return (await import("@medpunct/report/docx")).toDocx(report, options);
  return to === "html"
    ? toHtml(report, { ...options, language })
    : `${JSON.stringify(toFhir(report, options), null, 2)}\n`;
}

async function* renderOne(
  punctuator: Punctuator,
  source: TranscriptSource,
  options: RenderOptions,
): AsyncGenerator<string | Uint8Array> {
  const { to = "text", review } = options;
  const cues: Cue[] = [];
  const sample: ReportWord[] = [];
  const checkLanguage = createLanguageCheck(punctuator.language?.code, options.onNotice);
  const listRisks = createLiveListing(options, to);
  const batches = (async function* (): AsyncGenerator<ReportWord[]> {
    for await (const words of finalWords(punctuator, source, options, cues)) {
      sample.push(...words.slice(0, SAMPLE - sample.length));
      checkLanguage(sample, false);
      options.onWords?.(words);
      listRisks(words);
      yield words;
    }
    checkLanguage(sample, true);
  })();
  if (to === "text" || to === "json" || to === "tsv") yield* formatReport(batches, to, { review });
  else {
    const all: ReportWord[][] = [];
    for await (const words of batches) all.push(words);
    const whole = await renderWhole(all.flat(), cues, options, punctuator.language?.code);
    if (whole.length > 0) yield whole;
  }
  // Spoken commands give marks too, and those are no sign of it.
  if (!options.commands && !options.spoken && looksPunctuated(sample)) options.onPunctuated?.();
}

async function* renderLines(
  punctuator: Punctuator,
  input: TranscriptSource,
  options: RenderOptions,
): AsyncGenerator<string> {
  if (isRead(input)) throw new MedpunctError("BAD_OPTION", "A recording has no lines. Leave out --lines.");
  const { to = "text" } = options;
  const { kind, chunks } = await sniff(untilAborted(input, options.signal), {
    format: options.from,
    name: options.name,
  });
  if (kind !== "text" && kind !== "json")
    throw new MedpunctError(
      "BAD_INPUT",
      `The input is ${kind}, whose lines are no dictations of their own. Leave out --lines, or add --from text.`,
    );
  const known = kind === "text" ? ({ from: "text" } as const) : { name: "lines.jsonl" };
  const own = {
    ...options,
    ...known,
    layout: to !== "text" && options.layout !== false,
    onTail: undefined,
    idleFlush: undefined,
  };
  let number = 0;
  for await (const line of splitLines(chunks)) {
    number++;
    let output = "";
    try {
      for await (const piece of renderOne(punctuator, [line], own)) output += piece;
    } catch (error) {
      throw error instanceof MedpunctError
        ? new MedpunctError(error.code, `In line ${number}: ${error.message}`, number)
        : error;
    }
    yield `${to === "tsv" ? output : output.trimEnd().replace(/\n+/g, to === "text" ? " " : "")}\n`;
  }
}

/** From a transcript in any known format to a report in any output format, piece by piece. Only Word comes as bytes. */
export function renderTranscript(
  punctuator: Punctuator,
  source: TranscriptSource,
  options: RenderOptions = {},
): AsyncGenerator<string | Uint8Array> {
  checkTranscriptOptions(options);
  return (options.lines ? renderLines : renderOne)(punctuator, source, options);
}

/** The same for the formats that are always text. */
export function punctuateTranscript(
  punctuator: Punctuator,
  source: TranscriptSource,
  options: TranscriptOptions = {},
): AsyncGenerator<string> {
  return renderTranscript(punctuator, source, options) as AsyncGenerator<string>;
}
