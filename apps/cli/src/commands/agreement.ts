import { agreementHtml, formatAgreement, measureAgreement } from "@medpunct/evaluate";
import { readAnnotations } from "@medpunct/train";
import { type Command, defineCommand, required } from "../command.js";
import { LANGUAGE_CODES, LANGUAGES } from "../languages.js";
import { print, printJson } from "../terminal.js";

export const command: Command = defineCommand({
  usage: "medpunct agreement FILE... [--to text|json] [--html]",
  about: `Compares annotators' marks on the same words. Give a file for each annotator, or one table whose
header has "word", a column for each annotator, and optionally "pause" and "recording".`,
  flags: {
    to: { choices: ["text", "json", "html"], help: "the output's format" },
    html: { help: "the same as --to html: one self-contained page with diagrams" },
    lang: { choices: LANGUAGE_CODES, help: "the language of separate files (default en)" },
  },
  examples: [
    "medpunct agreement first.txt second.txt third.txt",
    "medpunct agreement annotators.tsv --html > agreement.html",
  ],
  async run(paths, { to, html, lang }): Promise<void> {
    required(paths[0], "the annotators' files");
    const agreement = measureAgreement(await readAnnotations(paths, (await LANGUAGES[lang ?? "en"].load()).readLabels));
    if (html || to === "html") return print(agreementHtml(agreement));
    await (to === "json" ? printJson(agreement) : print(formatAgreement(agreement)));
  },
});
