import { formatStyle, styleSchema } from "@medpunct/english/style";
import { loadStyle } from "@medpunct/pipeline/node";
import { type Command, defineCommand } from "../command.js";
import { print, printJson } from "../terminal.js";

export const command: Command = defineCommand({
  usage: "medpunct style [us|uk|FILE] [--schema]",
  about: "Prints a style as a file to edit, with every setting explained. Given a file, it checks it.",
  flags: { schema: { help: "print the JSON Schema of style files, for editors" } },
  examples: ["medpunct style uk > clinic.yaml", "medpunct note.txt --spoken --style clinic.yaml"],
  run: async ([name], { schema }) =>
    schema ? printJson(styleSchema()) : print(formatStyle(name ? await loadStyle(name) : {})),
});
