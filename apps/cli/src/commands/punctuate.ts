import { DEFAULT_LOOK_AHEAD, type Punctuator } from "@medpunct/pipeline";
import { type BatchOptions, checkBatch, type FileResult, listFiles, punctuateFiles } from "@medpunct/pipeline/node";
import {
  ALL_FORMATS,
  checkTemplateOptions,
  checkTranscriptOptions,
  DOCUMENT_FORMATS,
  renderTranscript,
} from "@medpunct/pipeline/transcripts";
import { FORMATS } from "@medpunct/transcripts/streams";
import { type Command, defineCommand, usageError } from "../command.js";
import { keepHeapSmall } from "../heap.js";
import { ENCODING_FLAG, forEachStream, noticesOf } from "../inputs.js";
import { LETTER_FLAGS, letterOptions } from "../letter.js";
import { findModel, loadPunctuator, MODEL_FLAGS, STYLE_FLAG } from "../load.js";
import { createRecordings, listenerOptions, RECOGNIZER_FLAG, type Recordings } from "../recordings.js";
import { checkStandardOutput, sourcesOf } from "../sources.js";
import { createProgressBar, print, say, sayOnce } from "../terminal.js";

const PUNCTUATED =
  "The input is already punctuated, and its marks were kept. Add --tidy if a recogniser wrote it, or --replace to start afresh.";

async function toFolder(punctuator: Punctuator, paths: string[], outDir: string, options: BatchOptions): Promise<void> {
  const progress = createProgressBar("files");
  const onFile = ({ error, notices, replaced, input, output }: FileResult, done: number, total: number): void => {
    if (error) say(error.message);
    for (const notice of notices ?? []) say(`${input}: ${notice}`);
    if (replaced) say(`${input} has changed, so ${output} was written again.`);
    progress(done, total);
  };
  const results = await punctuateFiles(punctuator, paths, outDir, { ...options, onFile });
  const count = (status: FileResult["status"]): number =>
    results.filter((result): boolean => result.status === status).length;
  say(`${count("written")} written, ${count("skipped")} skipped as already done, ${count("failed")} failed.`);
  if (count("failed") > 0) process.exitCode = 1;
}

async function toStandardOutput(
  punctuator: Punctuator,
  paths: string[],
  options: BatchOptions,
  recordings: Recordings,
): Promise<void> {
  if (DOCUMENT_FORMATS.some((format): boolean => format === options.to)) {
    const files = await Promise.all(paths.map((path: string) => (path === "-" ? [path] : listFiles(path))));
    if (files.flat().length > 1) throw usageError("A document holds one report. For several, add --out-dir.");
  }
  if (options.to === "docx" && process.stdout.isTTY)
    throw usageError("A Word file cannot be shown here. Add > report.docx, or --out-dir.");
  const showsTail = options.lookAhead !== undefined && process.stdout.isTTY && (options.to ?? "text") === "text";
  const display = showsTail ? (await import("../tail-display.js")).createTailDisplay(process.stdout) : undefined;
  let printed = false;
  await forEachStream(paths, async (bytes, name): Promise<void> => {
    const { input, options: own } = await recordings.openStream(bytes, name, options.encoding);
    let gap = printed && !options.lines && options.to !== "json" ? "\n" : "";
    for await (const piece of renderTranscript(punctuator, input, {
      ...options,
      ...own,
      name,
      onNotice: noticesOf(name),
      onTail: display?.show,
    })) {
      await (typeof piece === "string" ? (display?.write ?? print)(gap + piece) : print(piece));
      [gap, printed] = ["", true];
    }
  });
}

export const command: Command = defineCommand({
  usage: "medpunct [FILE...] [options]\n       medpunct COMMAND [--help]",
  about: `Punctuates dictation, as text or audio, from files, folders or standard input.
The result is a draft for a clinician to review.

Commands:
  adapt             learn a clinic's style from its past reports
  style             print a style file to edit, or check one
  serve             run the HTTP and WebSocket server and the browser page
  info              show the model and the runtime in use
  normalize         show the normal forms of words
  reduce            reduce rare words to affix classes
  train             train a network or a CRF
  evaluate          score a model, or cross-validate a CRF
  export            write a model or a checkpoint as a model folder
  import            make a model of a Hugging Face token classifier
  combine           make a vote or an interpolation of models
  agreement         compare several annotators' punctuation
  setup-tensorflow  set up native TensorFlow, for training networks`,
  flags: {
    ...MODEL_FLAGS,
    ...STYLE_FLAG,
    ...ENCODING_FLAG,
    ...RECOGNIZER_FLAG,
    from: { choices: FORMATS, help: "the input's format (default: detected)" },
    to: { choices: ALL_FORMATS, help: "the output's format (default: text)" },
    replace: { help: "discard the marks and capitals that the input has" },
    "no-case": { help: "leave letter case alone" },
    "no-layout": { help: "add no line or paragraph breaks" },
    review: { help: "list what to check: after the text, in the JSON, or as comments in Word" },
    commands: { help: 'obey spoken commands such as "new paragraph" (removes words)' },
    numbers: { help: "write spoken numbers and units in their usual form (rewrites words)" },
    spoken: { help: "write what was said as a typist would: both of those, letters, hyphens and more" },
    tidy: { help: "for Whisper's text: all of --spoken, and mend misheard terms, stray marks and repeats" },
    "no-tidy": { help: "for audio: keep the recogniser's words, which are otherwise tidied" },
    lines: { help: "each line is a dictation of its own" },
    "out-dir": { value: "DIR", help: "write a file for each input, skipping those already done" },
    force: { help: "with --out-dir, write every file again, whatever is there" },
    "review-page": { value: "FILE", help: "with --out-dir, one HTML page of what to check, riskiest first" },
    ...LETTER_FLAGS,
    "idle-flush": { value: "N", help: "live: after N milliseconds of silence, write the waiting words" },
    stream: { help: "live: write each word as soon as it is final" },
    "look-ahead": { value: "N", help: `live: words until a word is final (default ${DEFAULT_LOOK_AHEAD})` },
  },
  examples: [
    'echo "chief complaint chest pain he denies fever or chills" | medpunct',
    "medpunct note.m4a --review",
    "medpunct whisper.json --tidy --review",
    "medpunct whisper.json --to srt > captions.srt",
    "medpunct dictations --out-dir reports",
    "medpunct note.txt --spoken --style uk --review --to docx > note.docx",
  ],
  async run(paths, flags): Promise<void> {
    const {
      encoding,
      from,
      to,
      replace,
      review,
      commands,
      numbers,
      spoken,
      tidy,
      lines,
      force,
      "out-dir": outDir,
    } = flags;
    const options: BatchOptions = {
      ...{ from, to, replace, review, commands, numbers, spoken, tidy, lines },
      ...{ encoding, idleFlush: flags["idle-flush"], reviewPage: flags["review-page"] },
      ...(await letterOptions(flags)),
      case: !flags["no-case"],
      layout: !flags["no-layout"],
      lookAhead: flags["look-ahead"] ?? (flags.stream || flags["idle-flush"] ? DEFAULT_LOOK_AHEAD : undefined),
      onPunctuated: tidy ? undefined : () => sayOnce(PUNCTUATED),
    };
    checkTranscriptOptions(options);
    await checkTemplateOptions(options, say);
    if (outDir && (paths.length === 0 || paths.includes("-")))
      throw usageError("--out-dir needs files or folders to read.");
    if (options.reviewPage && !outDir)
      throw usageError("--review-page is for batches. Add --out-dir, or use --review.");
    await (outDir ? checkBatch(paths, outDir, options, await sourcesOf(flags)) : checkStandardOutput(paths, flags));
    keepHeapSmall();
    const model = await findModel(flags);
    options.refuseJapanese = !flags.lang && model.manifest.language === "en";
    const punctuator = await loadPunctuator(flags, model);
    const recordings = createRecordings({
      ...(await listenerOptions(flags, model)),
      tidy: !flags["no-tidy"],
      written: punctuator.language,
      output: outDir ? "folder" : options.lookAhead === undefined ? "whole" : "live",
    });
    await (outDir
      ? toFolder(punctuator, paths, outDir, { ...options, force, open: recordings.openFile })
      : toStandardOutput(punctuator, paths, options, recordings));
  },
});
