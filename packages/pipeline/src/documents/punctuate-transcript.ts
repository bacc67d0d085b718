import { MedpunctError } from "@medpunct/tagger";
import {
  type Cue,
  type Format,
  splitLines,
  streamTranscript,
  type TranscriptEvent,
  writeSubtitles,
} from "@medpunct/transcripts";
import { formatReport } from "../formats.js";
import type { Punctuator } from "../punctuator.js";
import type { Input, PunctuateOptions, ReportWord } from "../types.js";
import { looksJapanese, looksPunctuated } from "./hints.js";

export const OUTPUT_FORMATS = ["text", "json", "tsv", "srt", "vtt"] as const;
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

export interface TranscriptOptions extends PunctuateOptions {
  /** The input's format. Default: detected. */
  from?: Format;
  /** The input's file name, which helps detection. */
  name?: string;
  /** Default `text`. */
  to?: OutputFormat;
  /** Each line is a dictation of its own, and gives one line of text or JSON. */
  lines?: boolean;
  /** List the marks to check after the text, or under `review` in JSON. */
  review?: boolean;
  /** Throw on Japanese text. Set it where English was assumed, not chosen. */
  refuseJapanese?: boolean;
  /** Called after the last piece if the input seems to be punctuated already. */
  onPunctuated?: () => void;
  /** Makes the run live. Called with the provisional tail, after the final words before it have been yielded. */
  onTail?: (tail: ReportWord[]) => void;
}

type Chunks = AsyncIterable<string> | Iterable<string>;

/** Characters, or words, at the start of a text that the hints are drawn from. */
const SAMPLE = 500;

const inputOf = (event: TranscriptEvent): Input =>
  "text" in event ? event.text : "segments" in event ? event.segments : "";

async function* readEvents(chunks: Chunks, options: TranscriptOptions, cues: Cue[]): AsyncGenerator<TranscriptEvent> {
  let sample = "";
  for await (const event of streamTranscript(chunks, { format: options.from, name: options.name })) {
    if ("segments" in event) for (const cue of event.cues ?? []) cues.push(cue);
    if (options.refuseJapanese && sample.length < SAMPLE) {
      const input = inputOf(event);
      sample +=
        typeof input === "string"
          ? input
          : input
              .slice(0, SAMPLE)
              .map(({ text }): string => text)
              .join("");
      if (looksJapanese(sample.slice(0, SAMPLE))) {
        throw new MedpunctError("BAD_INPUT", "This text looks Japanese. Add --lang ja, or --lang en if it is not.");
      }
    }
    yield event;
  }
}

async function* finalWords(
  punctuator: Punctuator,
  events: AsyncIterable<TranscriptEvent>,
  options: TranscriptOptions,
): AsyncGenerator<ReportWord[]> {
  if (!options.onTail) {
    const inputs = async function* (): AsyncGenerator<Input> {
      for await (const event of events) yield inputOf(event);
    };
    return yield* punctuator.stream(inputs(), options);
  }
  const live = punctuator.live(options);
  for await (const event of events) {
    const { final, tail } = await ("partial" in event
      ? live.revise(event.partial)
      : "text" in event
        ? live.write(event.text)
        : live.push(event.segments));
    yield final;
    options.onTail(tail);
  }
  options.onTail([]);
  yield (await live.flush()).final;
}

/** Passes words on, and keeps the first of them in `sample`. */
async function* sampling(batches: AsyncIterable<ReportWord[]>, sample: ReportWord[]): AsyncGenerator<ReportWord[]> {
  for await (const words of batches) {
    sample.push(...words.slice(0, SAMPLE - sample.length));
    yield words;
  }
}

async function* punctuateOne(
  punctuator: Punctuator,
  chunks: Chunks,
  options: TranscriptOptions,
): AsyncGenerator<string> {
  const { to = "text", review } = options;
  const cues: Cue[] = [];
  const sample: ReportWord[] = [];
  const batches = sampling(finalWords(punctuator, readEvents(chunks, options, cues), options), sample);
  if (to === "srt" || to === "vtt") {
    const all: ReportWord[][] = [];
    for await (const words of batches) all.push(words);
    if (all.length > 0) yield writeSubtitles(all.flat(), to, cues);
  } else yield* formatReport(batches, to, { review });
  // Spoken commands give marks too, and those are no sign of it.
  if (!options.commands && looksPunctuated(sample)) options.onPunctuated?.();
}

async function* punctuateLines(
  punctuator: Punctuator,
  chunks: Chunks,
  options: TranscriptOptions,
): AsyncGenerator<string> {
  const { to = "text" } = options;
  let number = 0;
  for await (const line of splitLines(chunks)) {
    number++;
    let output = "";
    try {
      const own = { ...options, layout: to !== "text" && options.layout !== false, onTail: undefined };
      for await (const piece of punctuateOne(punctuator, [line], own)) output += piece;
    } catch (error) {
      throw error instanceof MedpunctError
        ? new MedpunctError(error.code, `In line ${number}: ${error.message}`, number)
        : error;
    }
    yield `${to === "tsv" ? output : output.trimEnd().replace(/\n+/g, to === "text" ? " " : "")}\n`;
  }
}

/** Throws if the options contradict each other, so that a caller can find out before any work. */
export function checkTranscriptOptions({ to = "text", lines, review }: TranscriptOptions): void {
  const refuse = (message: string): never => {
    throw new MedpunctError("BAD_OPTION", message);
  };
  if (!OUTPUT_FORMATS.includes(to)) refuse(`The output format must be one of ${OUTPUT_FORMATS.join(", ")}.`);
  if (lines && (to === "srt" || to === "vtt")) refuse("Separate lines make no subtitles. Write text, json or tsv.");
  if (review && to !== "json" && (to !== "text" || lines))
    refuse("This output has no room for a review list. Write json, or whole texts.");
}

/** From a transcript in any known format to a report in any output format, piece by piece. */
export function punctuateTranscript(
  punctuator: Punctuator,
  chunks: Chunks,
  options: TranscriptOptions = {},
): AsyncGenerator<string> {
  checkTranscriptOptions(options);
  return (options.lines ? punctuateLines : punctuateOne)(punctuator, chunks, options);
}
