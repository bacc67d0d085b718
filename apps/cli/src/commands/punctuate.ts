import { DEFAULT_LOOK_AHEAD, type Punctuator } from "@medpunct/pipeline";
import { type BatchOptions, type FileResult, punctuateFiles } from "@medpunct/pipeline/node";
import {
  checkTranscriptOptions,
  OUTPUT_FORMATS,
  punctuateTranscript,
  type TranscriptOptions,
} from "@medpunct/pipeline/transcripts";
import { FORMATS } from "@medpunct/transcripts";
import { type Command, defineCommand, usageError } from "../command.js";
import { forEachInput } from "../inputs.js";
import { findModel, loadPunctuator, MODEL_FLAGS } from "../load.js";
import { createProgressBar, print, say, sayOnce } from "../terminal.js";

async function toFolder(punctuator: Punctuator, paths: string[], outDir: string, options: BatchOptions): Promise<void> {
  const progress = createProgressBar("files");
  const onFile = ({ error }: FileResult, done: number, total: number): void => {
    if (error) say(error.message);
    progress(done, total);
  };
  const results = await punctuateFiles(punctuator, paths, outDir, { ...options, onFile });
  const count = (status: FileResult["status"]): number =>
    results.filter((result): boolean => result.status === status).length;
  say(`${count("written")} written, ${count("skipped")} skipped as already done, ${count("failed")} failed.`);
  if (count("failed") > 0) process.exitCode = 1;
}

async function toStandardOutput(punctuator: Punctuator, paths: string[], options: TranscriptOptions): Promise<void> {
  const showsTail = options.lookAhead !== undefined && process.stdout.isTTY && (options.to ?? "text") === "text";
  const display = showsTail ? (await import("../tail-display.js")).createTailDisplay(process.stdout) : undefined;
  let printed = false;
  await forEachInput(paths, async (chunks, name): Promise<void> => {
    let gap = printed && !options.lines && options.to !== "json" ? "\n" : "";
    for await (const piece of punctuateTranscript(punctuator, chunks, { ...options, name, onTail: display?.show })) {
      await (display?.write ?? print)(gap + piece);
      [gap, printed] = ["", true];
    }
  });
}

export const command: Command = defineCommand({
  usage: "medpunct [FILE...] [options]\n       medpunct COMMAND [--help]",
  about: `Punctuates dictation from files, folders or standard input. The result is a draft for a clinician to review.

Commands:
  adapt             learn a clinic's style from its past reports
  serve             run the HTTP and WebSocket server and the browser page
  info              show the model and the runtime in use
  normalize         show the normal forms of words
  reduce            reduce rare words to affix classes
  train             train a network or a CRF
  evaluate          score a model, or cross-validate a CRF
  export            write a model or a checkpoint as a model folder
  combine           make a vote or an interpolation of models
  agreement         compare several annotators' punctuation
  setup-tensorflow  set up native TensorFlow, for training networks`,
  flags: {
    ...MODEL_FLAGS,
    from: { choices: FORMATS, help: "the input's format (default: detected)" },
    to: { choices: OUTPUT_FORMATS, help: "the output's format (default: text)" },
    replace: { help: "discard the marks and capitals that the input has" },
    "no-case": { help: "leave letter case alone" },
    "no-layout": { help: "add no line or paragraph breaks" },
    review: { help: "list the marks to check, after the text or in the JSON" },
    commands: { help: 'obey spoken commands such as "new paragraph" (removes words)' },
    numbers: { help: "write spoken numbers and units in their usual form (rewrites words)" },
    lines: { help: "each line is a dictation of its own" },
    "out-dir": { value: "DIR", help: "write a file for each input, skipping those already done" },
    force: { help: "with --out-dir, do every file again" },
    stream: { help: "live: write each word as soon as it is final" },
    "look-ahead": { value: "N", help: `live: words until a word is final (default ${DEFAULT_LOOK_AHEAD})` },
  },
  examples: [
    'echo "chief complaint chest pain he denies fever or chills" | medpunct',
    "medpunct whisper.json --to srt > captions.srt",
    "medpunct dictations --out-dir reports",
    "medpunct note.txt --commands --numbers --review",
  ],
  async run(paths, flags): Promise<void> {
    const { from, to, replace, review, commands, numbers, lines, force, "out-dir": outDir } = flags;
    const options: TranscriptOptions = {
      ...{ from, to, replace, review, commands, numbers, lines },
      case: !flags["no-case"],
      layout: !flags["no-layout"],
      lookAhead: flags["look-ahead"] ?? (flags.stream ? DEFAULT_LOOK_AHEAD : undefined),
      onPunctuated: () =>
        sayOnce("The input is already punctuated, and its marks were kept. Add --replace to start afresh."),
    };
    checkTranscriptOptions(options);
    if (outDir && (paths.length === 0 || paths.includes("-")))
      throw usageError("--out-dir needs files or folders to read.");
    const model = await findModel(flags);
    options.refuseJapanese = !flags.lang && model.manifest.language === "en";
    const punctuator = await loadPunctuator(flags, model);
    await (outDir
      ? toFolder(punctuator, paths, outDir, { ...options, force })
      : toStandardOutput(punctuator, paths, options));
  },
});
