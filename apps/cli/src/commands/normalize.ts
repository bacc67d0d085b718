import { normalize } from "@medpunct/normalize";
import { splitLines } from "@medpunct/transcripts/streams";
import { type Command, defineCommand } from "../command.js";
import { forEachInput } from "../inputs.js";
import { print, printJson } from "../terminal.js";

export const command: Command = defineCommand({
  usage: "medpunct normalize [FILE...] [--to text|json]",
  about: "Prints the normal form of each word, line by line: what a model sees before reduction.",
  flags: { to: { choices: ["text", "json"], help: "json gives each word with its offsets" } },
  examples: ['echo "BP 120/80 on 3/14/2024, L4-L5, q.6h. prn" | medpunct normalize'],
  run: (paths, { to }) =>
    forEachInput(paths, async (chunks): Promise<void> => {
      if (to === "json") {
        let text = "";
        for await (const chunk of chunks) text += chunk;
        return printJson(normalize(text));
      }
      for await (const line of splitLines(chunks))
        await print(
          `${normalize(line)
            .flatMap(({ forms }) => forms)
            .join(" ")}\n`,
        );
    }),
});
